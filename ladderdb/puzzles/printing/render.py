"""Worksheets as self-contained pages that print in black and white, on A4 or Letter."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateRuntimeError

from ladderdb.core import spelling
from ladderdb.core.arguments import checked
from ladderdb.core.messages import counted, printable
from ladderdb.puzzles import kinds
from ladderdb.puzzles.catalogue import sheet_named
from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document, banked_words, whole_documents
from ladderdb.puzzles.printing.pages import pages_of
from ladderdb.puzzles.printing.style import Paper, sheet_style


class Page(NamedTuple):
    """The puzzles under one heading. `first` is the place of the first among all the sheet's."""

    kind: SheetKind
    heading: str
    first: int
    puzzles: list[Document]


@checked
def sheet(
    documents: Sequence[Document], *, title: str | None = None, paper: Paper | None = None
) -> str:
    """The HTML of some puzzles from `Database.worksheet`, with their keys at the end."""
    template = environment().get_template("printing/page.html")
    with whole_documents(documents, TemplateRuntimeError):
        pages = _pages(documents)
        titles = {page.kind.title for page in pages}
        if title is None:
            title = titles.pop() if len(titles) == 1 else "Word puzzles"
        return template.render(
            title=title,
            style=sheet_style(paper),
            pages=pages,
            quotes_dictionary=any(one.get("quotes_dictionary") for one in documents),
        )


def _pages(documents: Sequence[Document]) -> list[Page]:
    """The documents in pages. Several pages of one kind are numbered, to match their keys."""
    pages, at = [], 0
    for puzzles in pages_of(documents):
        kind = sheet_named(puzzles[0]["kind"])
        pages.append(Page(kind, kind.title, at, puzzles))
        at += len(puzzles)
    of_kind = Counter(page.kind for page in pages)
    numbers: Counter[SheetKind] = Counter()
    for at, page in enumerate(pages):
        numbers[page.kind] += 1
        if of_kind[page.kind] > 1:
            pages[at] = page._replace(heading=f"{page.heading} {numbers[page.kind]}")
    return pages


@cache
def environment() -> Environment:
    """The templates of every page to print, which escape all that they show."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        finalize=_fit_to_print,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(
        counted=counted,
        capitalised=_capitalised,
        enumeration=_enumeration,
        is_hole=_is_hole,
        banked=banked_words,
        with_gaps=_with_gaps,
    )
    # A kind's macros may use its own Python, as `kind_module("scramble.layout")`.
    templates.globals["kind_module"] = lambda name: import_module(f"{kinds.__name__}.{name}")
    return templates


def _capitalised(tile: str) -> str:
    """A tile as a die shows it. A letter with no capital of its own stays as it is.

    >>> _capitalised("qu"), _capitalised("ß")
    ('Qu', 'ß')
    """
    capitalised = tile.capitalize()
    return capitalised if len(capitalised) == len(tile) else tile


def _enumeration(display: str) -> str:
    """The lengths of an answer's parts.

    >>> _enumeration("ice cream"), _enumeration("don't")
    ('3, 5', '4')
    """
    return ", ".join(str(len(spelling.squash(part))) for part in spelling.parts(display) if part)


def _with_gaps(word: str) -> str:
    """Every other letter of a word, as a hint for one that has no clue.

    >>> _with_gaps("zorble"), _with_gaps("a")
    ('z _ r _ l _', '_')
    """
    return " ".join("_" if at % 2 or len(word) == 1 else letter for at, letter in enumerate(word))


def _is_hole(rows: Sequence[str], row: int, column: int) -> bool:
    """Whether a block has letters on all four sides, so that left white it would look like a box.

    >>> _is_hole(["cat", "u#o", "pop"], 1, 1), _is_hole(["cat", "u#o", "p#p"], 1, 1)
    (True, False)
    """
    if not (0 < row < len(rows) - 1 and 0 < column < len(rows[row]) - 1):
        return False
    above, level, below = rows[row - 1 : row + 2]
    return "#" not in (above[column], level[column - 1], level[column + 1], below[column])


def _fit_to_print(value: object) -> object:
    r"""Any value that a template shows, just before it is escaped.

    Control characters are written out. A lone surrogate, which UTF-8 cannot hold, becomes "?".

    >>> print(_fit_to_print("bell\a \ud800"))
    bell\x07 ?
    """
    is_html = hasattr(value, "__html__")  # a macro's output, or a value marked `safe`
    if is_html or not isinstance(value, str):
        return value
    return printable(value).encode(errors="replace").decode()
