"""A file of ladders to mark: a row for each answer, perhaps with a name and its own puzzle."""

import re
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.files.reading import Text
from ladderdb.formats.claims import read_claim
from ladderdb.formats.pairs import END_HEADINGS, START_HEADINGS
from ladderdb.formats.printed import PRINTED_LIST, list_items
from ladderdb.formats.records import Records, Row, has_headings
from ladderdb.formats.tables.cells import Cells, heading_key

_BETWEEN_WORDS = re.compile(r"(?:--?>|=>|[→⟶➔>,;|\s]| [-–] )+")
_AROUND_WORDS = "[](){}\"'‘’“”"
_NAME_HEADINGS = {"name", "student", "pupil", "player", "team", "who", "id", "date", "email"}
_LADDER_HEADINGS = {"ladder", "answer", "submission", "solution", "words", "attempt"}
_STEP_HEADING = re.compile(r"(?:word|step|rung)\d+")
# First and Last are a pupil's names.
_STARTS, _ENDS = START_HEADINGS - {"first"}, END_HEADINGS - {"last", "second"}
_PIECE = re.compile(r"[^\s:,;|]+")
_MOST_WORDS_BEFORE_CLAIM = 8
# Two cells of a header, as in `No.,Ladder`.
_NUMBER_HEADING = re.compile(r'"?no\.?"?\s*[,;|\t]', re.IGNORECASE)


class Submission(NamedTuple):
    """A row of a file to mark. `start` and `end` are its own puzzle's, if the file gives them."""

    line: int
    name: str
    ladder: list[str]
    start: str | None = None
    end: str | None = None


def ladder_words(text: str) -> list[str]:
    """Words parted by spaces, commas or arrows, without the brackets and quotes around them.

    >>> ladder_words("dog -> dot,cot - cat")
    ['dog', 'dot', 'cot', 'cat']
    >>> ladder_words("['cat', 'cot']")
    ['cat', 'cot']
    """
    words = (piece.strip(_AROUND_WORDS) for piece in _BETWEEN_WORDS.split(text))
    return [word for word in words if word not in ("", "-", "–")]


def holds_a_ladder(line: str, start: str | None = None) -> bool:
    """Whether a line has the puzzle's start, or two words side by side that make a step."""
    words = ladder_words(line.replace('"', " ").lower())
    alike = (two for two in pairwise(words) if len(two[0]) == len(two[1]))
    has_a_step = any(len(spelling.changed_positions(*two)) == 1 for two in alike)
    return has_a_step or (start or "").lower() in words


def read_submissions(
    text: Text, *, start: str | None = None, end: str | None = None, header: bool | None = None
) -> tuple[list[Submission], list[str]]:
    """A ladder for each row, with any name before it; and notes on what was left out.

    The words of a row may instead claim that there is no ladder.
    """

    def is_answer(row: Row) -> bool:
        return holds_a_ladder(row.text, start) or bool(_name_and_claim(row.text, start, None))

    text = replace(text, text="\n".join(map(_with_lists_as_cells, text.text.split("\n"))))
    records = Records(text, is_header=_is_header, is_row=is_answer, has_header=header)
    if records.columns(_LADDER_HEADINGS):
        found = [_headed_submission(records, row) for row in records]
    else:
        found = [_plain_submission(records, row, start, end) for row in records]
    if not found:
        raise InputError(f"Found no ladders in {text.name}.")
    return found, records.notes()


def _with_lists_as_cells(line: str) -> str:
    """A line whose printed lists have lost the commas that would be taken for the table's own."""

    def as_one_cell(printed: re.Match[str]) -> str:
        is_a_remark = "," not in printed[1]  # as in `Ann (late)`
        return printed[0] if is_a_remark else f"[{' '.join(list_items(printed[1]))}]"

    is_json = '":' in line
    return line if is_json else PRINTED_LIST.sub(as_one_cell, line)


def _is_header(row: Row) -> bool:
    if _name_and_claim(row.text, None, None):  # no ladder from cold to warm
        return False
    if len(row.cells) == 1:
        row = row._replace(cells=ladder_words(row.text))
    if any(_STEP_HEADING.fullmatch(heading_key(cell)) for cell in row.cells):
        return True
    names_another_column = has_headings(row, _NAME_HEADINGS | _STARTS)
    return has_headings(row, _LADDER_HEADINGS) and (len(row.cells) == 1 or names_another_column)


def _headed_submission(records: Records, row: Row) -> Submission:
    """A row of a table that has a heading for its ladders."""
    return Submission(
        line=row.line,
        name=records.cell(row, _NAME_HEADINGS - {"id", "date"})
        or records.cell(row, _NAME_HEADINGS),
        ladder=ladder_words(records.without_remark(row, records.prose(row, _LADDER_HEADINGS))),
        start=records.cell(row, _STARTS) or None,
        end=records.cell(row, _ENDS) or None,
    )


def _plain_submission(records: Records, row: Row, start: str | None, end: str | None) -> Submission:
    """A row whose name, if it has one, must be told from its words."""
    *cells, last = row.cells
    label, colon, words = last.rpartition(": ")
    cells.append(label + colon + records.without_remark(row, words))
    while len(cells) > 1 and not cells[0] and not records.header:  # an indent or an empty column
        del cells[0]
    names_come_first = records.columns(_NAME_HEADINGS) == [0]
    claim = _name_and_claim(", ".join(filter(None, cells)), start, end)
    return Submission(row.line, *(claim or _name_and_ladder(cells, start, names_come_first)))


def _name_and_claim(line: str, start: str | None, end: str | None) -> tuple[str, list[str]] | None:
    """The name, if there is one, and the words of a line that says there is no ladder."""
    for piece in islice(_PIECE.finditer(line), _MOST_WORDS_BEFORE_CLAIM + 1):
        before, said = line[: piece.start()], line[piece.start() :]
        claim = read_claim(said)
        if not claim or _NUMBER_HEADING.match(said):
            continue
        label, colon, unlabelled = before.rpartition(":")
        words = [word for word in ladder_words(unlabelled.lower()) if word != "to"]
        repeats_puzzle = start and end and words[-2:] == [start.lower(), end.lower()]
        may_end_a_ladder = claim.is_lone_word and (colon or not _is_name_of(before, said, start))
        if words and not repeats_puzzle and (may_end_a_ladder or holds_a_ladder(unlabelled)):
            return None
        return (label if colon else before).strip(" \t,;|-–"), ladder_words(said)
    return None


def _is_name_of(before: str, word: str, start: str | None) -> bool:
    """Whether a text is a name before a word such as `none`, and not a ladder that ends there."""
    words = ladder_words(before)
    makes_a_step = holds_a_ladder(f"{before} {word}")
    has_capitals = all(name.istitle() or not spelling.is_word(name) for name in words)
    if not start:
        return has_capitals and not makes_a_step
    is_one_cell = len(words) == 1 or re.fullmatch("[^,]*, *", before)
    is_name = has_capitals or (is_one_cell and not makes_a_step)
    return bool(is_name) and not holds_a_ladder(before, start)


def _name_and_ladder(
    row: Cells, start: str | None, names_come_first: bool
) -> tuple[str, list[str]]:
    """The name, if there is one, and the words of a row that no heading explains."""
    first, *rest = row
    if ":" in first:  # Ann: cat cot
        name, _, after_name = first.rpartition(":")
        return name.strip(), ladder_words(" ".join([after_name, *rest]))
    name, bracket, listed = first.partition("[")  # Ann [cat cot]
    if bracket and not rest and holds_a_ladder(listed) and not holds_a_ladder(name):
        return name.strip(), ladder_words(listed)
    if rest:
        words = ladder_words(" ".join(rest))
    else:
        first, *words = ladder_words(first) or [""]
    has_ladder_in_one_cell = any(len(ladder_words(cell)) > 1 for cell in rest)
    if names_come_first or has_ladder_in_one_cell or _is_name(first, words, start):
        return first, words
    return "", [*ladder_words(first), *words]


def _is_name(first: str, words: list[str], start: str | None) -> bool:
    """Whether what stands before some words is a label, and not the first of them."""
    first = first.strip(_AROUND_WORDS)
    start = (start or "").lower()
    if not words or first.lower() == start:
        return False
    second = words[0]
    if second.lower() == start or not spelling.is_word(first):
        return True
    has_the_only_capital = first.istitle() and not second.istitle()
    return has_the_only_capital and not holds_a_ladder(f"{first} {second}")
