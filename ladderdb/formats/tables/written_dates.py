"""Reading a column of dates in whichever way a person or a spreadsheet has written them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta

from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted

_PLAIN_FORMS = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_DAY_FIRST = ("%d %m %Y", "%d %m %y")
_MONTH_FIRST = ("%m %d %Y", "%m %d %y")
_BESIDE_A_DATE = re.compile(
    r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[T ]\d\d?:\d\d.*|(?<=\d)(?:st|nd|rd|th)\b",
    re.IGNORECASE,
)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_ADVICE = "Write dates with the year first, as in 2027-01-31."


def read_dates(cells: Sequence[tuple[str, str]]) -> list[date]:
    """The date in each (place, text). It is an error if days cannot be told from months.

    >>> read_dates([("line 2", "1/12/2027"), ("line 3", "1/13/2027")])
    [datetime.date(2027, 1, 12), datetime.date(2027, 1, 13)]
    """
    orders = [[_date_in(text, forms) for _, text in cells] for forms in (_DAY_FIRST, _MONTH_FIRST)]
    whole = [list(filter(None, dates)) for dates in orders if None not in dates]
    if not whole:
        nearest = min(orders, key=lambda dates: dates.count(None))
        place, text = cells[nearest.index(None)]
        raise InputError(f"{place}: {quoted(text)} is not a date.", hint=_ADVICE)
    for (place, text), one, other in zip(cells, whole[0], whole[-1], strict=True):
        if one != other:
            cause = f"{place}: {quoted(text)} may be {one} or {other}."
            raise InputError(cause, code="ambiguous", hint=_ADVICE)
    return whole[0]


def _date_in(text: str, forms: Sequence[str]) -> date | None:
    parts = " ".join(re.findall(r"\w+", _BESIDE_A_DATE.sub("", text)))
    if re.fullmatch("[4-9][0-9]{4}", parts):  # a spreadsheet's own count of days
        return _SPREADSHEET_EPOCH + timedelta(int(parts))
    with suppress(ValueError):
        return date.fromisoformat(parts)  # 20270131
    for form in (*_PLAIN_FORMS, *forms):
        with suppress(ValueError):
            return datetime.strptime(parts, form).date()
    return None
