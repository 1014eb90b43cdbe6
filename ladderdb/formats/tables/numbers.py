"""Numbers as the spreadsheets of different countries write them."""

import re
from collections.abc import Sequence

NUMBER = re.compile(r"[-+−]?(?:\d[\d.,'’ \xa0\u202f]*|[.,]\d+)(?:[eE][-+]?\d+)?%?")
# Any point or comma in such a number could be there to mark its thousands.
_WHOLE_NUMBER = re.compile(r"(?!0[.,])[-+−]?\d{1,3}(?:[.,'’ \xa0\u202f]\d{3})+|[-+−]?\d+")
_DECORATION = re.compile("['’ \xa0\u202f%]")
_ANY_MARK = re.compile("[.,]")
_MARK_BEFORE_THE_LAST = re.compile("[.,](?=.*[.,])")


def is_number(cell: str) -> bool:
    """Whether a cell is a number and nothing else."""
    return NUMBER.fullmatch(cell) is not None


def column_values(cells: Sequence[str]) -> list[float | None]:
    """A column's values, None where a cell has none. The whole column decides what 1.234 means.

    >>> column_values(["1.234", "56", "n/a"]), column_values(["1.234", "5.6"])
    ([1234.0, 56.0, None], [1.234, 5.6])
    """
    all_whole = all(map(_WHOLE_NUMBER.fullmatch, filter(NUMBER.fullmatch, cells)))
    # Of several points and commas, only the last can be the decimal one.
    thousands_mark = _ANY_MARK if all_whole else _MARK_BEFORE_THE_LAST
    return [_value(cell, thousands_mark) for cell in cells]


def known_values(values: Sequence[float | None]) -> list[float]:
    """The values of the cells that have one."""
    return [value for value in values if value is not None]


def _value(cell: str, thousands_mark: re.Pattern[str]) -> float | None:
    if cell.isdecimal():
        return float(cell)
    if not is_number(cell):
        return None
    bare = _DECORATION.sub("", cell).replace("−", "-")
    return float(thousands_mark.sub("", bare).replace(",", "."))
