"""An .ipuz file's JSON, and the many ways in which it may write a cell."""

import json
import re
from typing import Any, Self

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.grids.cells import BLOCK, EMPTY, Bar, Cell, by_cell
from ladderdb.grids.formats.contents import damaged

VERSION, CROSSWORD = "http://ipuz.org/v2", "http://ipuz.org/crossword#1"


class Document:
    """`fields` is the JSON. `labels` and `solution` are its two tables, by cell."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields
        self.block = fields["block"] if as_text(fields.get("block")) else BLOCK
        self.empty = fields["empty"] if type(fields.get("empty")) in (str, int) else 0
        self.labels = by_cell(fields["puzzle"])
        self.solution = by_cell(fields.get("solution") or [])

    @classmethod
    def blank(cls) -> Self:
        """A crossword of no cells, from which a new file starts."""
        return cls({"version": VERSION, "kind": [CROSSWORD], "origin": "ladderdb", "puzzle": []})

    @classmethod
    def parse(cls, text: str) -> Self:
        """The crossword in a file's text, which version 1 wraps in `ipuz(...)`."""
        wrapped = re.fullmatch(r"ipuz\s*\((.*)\)\s*;?", text, re.DOTALL)
        try:
            fields = json.loads(wrapped[1] if wrapped else text, strict=False)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise damaged(".ipuz", f"its JSON breaks off or goes wrong at {place}") from error
        except (ValueError, RecursionError) as error:
            raise damaged(".ipuz", "its JSON has too long a number, or nests too deeply") from error
        _check_kind(as_dict(fields))
        _check_tables(fields)
        return cls(fields)

    def label(self, cell: Cell) -> str:
        """The number that the file prints in a cell, or nothing."""
        label = as_text(part(self.labels.get(cell), "cell"))
        return "" if label in (as_text(self.block), as_text(self.empty)) else label

    def is_void(self, cell: Cell) -> bool:
        """Whether a cell is outside the grid's shape."""
        label = self.labels[cell]
        return (label.get("cell", self.empty) if isinstance(label, dict) else label) is None

    def style(self, cell: Cell) -> dict[str, Any]:
        """A cell's style, which the file may give by name."""
        style = as_dict(self.labels.get(cell)).get("style")
        if isinstance(style, str):
            style = as_dict(self.fields.get("styles")).get(style)
        return as_dict(style)

    def sides(self, cell: Cell) -> str:
        """The sides of a cell that have a bar, from T, R, B and L."""
        return as_text(self.style(cell).get("barred")).upper()

    def given(self, cell: Cell) -> str:
        """The letters that the puzzle shows in a cell from the start."""
        return self._letters(as_dict(self.labels.get(cell)).get("value"))

    def answers(self, cell: Cell) -> list[str]:
        """What the solution has in a cell. It may allow several, or one for each direction."""
        value = self.solution.get(cell)
        if isinstance(value, dict):
            value = value.get("value", [value.get("Across"), value.get("Down")])
        answers = (self._letters(part(one, "value")) for one in as_list(value))
        return list(dict.fromkeys(filter(None, answers)))

    def texts(self) -> list[list[str]]:
        """A table of what each cell holds: a block, nothing, or its letters."""
        block = as_text(self.block)
        answers = {cell: next(iter(self.answers(cell)), "") for cell in self.labels}
        # For an empty grid, some programs repeat the cells' numbers as its solution.
        if all(answer in ("", block, self.label(cell)) for cell, answer in answers.items()):
            answers = {cell: block if answer == block else "" for cell, answer in answers.items()}
        texts: list[list[str]] = [[] for _ in self.fields["puzzle"]]
        for cell, label in self.labels.items():
            if self.is_void(cell) or block in (as_text(part(label, "cell")), answers[cell]):
                texts[cell[0]].append(BLOCK)
            else:
                texts[cell[0]].append(answers[cell] or self.given(cell) or EMPTY)
        return texts

    def _letters(self, value: object) -> str:
        """A cell's value, unless it is a sign for an empty one. A number is never an answer."""
        text = as_text(value) if isinstance(value, str) or value == self.block else ""
        is_blank = text in (as_text(self.empty), "?", "-") and text != as_text(self.block)
        return "" if is_blank else text


def bar_at(cell: Cell, side: str) -> Bar | None:
    """The bar on one side of a cell. A `Grid` has none on its top edge or its left one."""
    row, column = cell
    bars: dict[str, Bar] = {
        "T": (row - 1, column, "down"),
        "R": (row, column, "across"),
        "B": (row, column, "down"),
        "L": (row, column - 1, "across"),
    }
    return bars[side] if side in bars and min(bars[side][:2]) >= 0 else None


def part(value: Any, key: str) -> Any:
    """A value that may stand alone, or under a key beside others."""
    return value.get(key) if isinstance(value, dict) else value


def as_dict(value: object) -> dict[str, Any]:
    """A JSON object, or an empty one for anything else."""
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    """A JSON array, or one of a single value, or an empty one for null."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def as_text(value: object) -> str:
    """A JSON string or whole number as text, since files write 1 and "1" alike."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip() if type(value) in (str, int) else ""


def _check_kind(fields: dict[str, Any]) -> None:
    kinds = [as_text(kind) for kind in as_list(fields.get("kind"))]
    if not any(kinds):
        raise damaged(".ipuz", "it does not say what kind of puzzle it is")
    # An acrostic may also call itself a crossword, for the sake of solving programs.
    others = [kind for kind in kinds if kind_name(kind) == "acrostic"]
    if others or not any("crossword" in kind.lower() for kind in kinds):
        name = quoted(kind_name((others or kinds)[0]))
        raise InputError(f"It is no crossword: its kind of puzzle is {name}.")


def kind_name(kind: str) -> str:
    """The last word of a kind's address, such as "sudoku" for http://ipuz.org/sudoku#1."""
    return kind.partition("#")[0].rstrip("/").rpartition("/")[2]


def _check_tables(fields: dict[str, Any]) -> None:
    shape = _shape(fields.get("puzzle"))
    if not shape or len(set(shape)) > 1:
        raise damaged(".ipuz", "its puzzle is not rows of one length")
    if max(len(shape), shape[0]) > limits.GRID_SIDE:
        raise limits.over_limit("The grid", f"{limits.GRID_SIDE} by {limits.GRID_SIDE}", "grid")
    if fields.get("solution") and _shape(fields["solution"]) != shape:
        raise damaged(".ipuz", "its solution is not the size of its puzzle")


def _shape(table: object) -> list[int]:
    """The length of each row, or nothing if this is no table."""
    if isinstance(table, list) and all(isinstance(row, list) for row in table):
        return [len(row) for row in table]
    return []
