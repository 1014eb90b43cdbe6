"""Clues of a user's own, each for a word or for a crossword's slot."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.files.reading import Source, Text
from ladderdb.formats.lines import share
from ladderdb.formats.records import Records, Row, has_headings, small_file
from ladderdb.formats.tables.delimited import DELIMITERS

_NUMBER, _DIRECTION = "[0-9]{1,4}", "across|down|ac|dn|a|d"
_SLOT = rf"{_NUMBER}[ -]*(?:{_DIRECTION})|(?:{_DIRECTION})[ -]*{_NUMBER}"
_MARK = r" *[,;:=|\t]| +[-–—] "
_MARK_AFTER_NUMBER = rf"{_MARK}|[.)]| |$"


def _line_of(key: str, mark: str) -> re.Pattern[str]:
    line = rf'(?P<quote>"?)(?P<key>{key})(?P=quote)(?P<mark>{mark})\s*(?P<clue>.*)'
    return re.compile(line, re.IGNORECASE | re.DOTALL)


_SLOT_LINE = _line_of(_SLOT, _MARK_AFTER_NUMBER)
# Under a heading, "5 Down in the dumps" is a number and its clue, unlike "5 Down: Sad".
_NUMBER_LINE = _line_of(rf"{_NUMBER}(?! (?:{_DIRECTION}):)", _MARK_AFTER_NUMBER)
_WORD_LINE = _line_of(r'[^\W\d][^,;:=|\t"]{0,99}?', _MARK)
_SPACED_LINE = _line_of(r'[^\W\d][^\s,;:=|"]*', " +(?![-–—=:] )")
_DIRECTION_LINE = re.compile(r"\W*(across|down)(?: clues)?\W*", re.IGNORECASE)
# In a clue, a space follows a comma.
_THIRD_COLUMN = re.compile(r"[,;|\t](?![\"”’']?(?:\s|$))")
_CLUE_BEFORE_WORD = re.compile(r'"?[A-Z][a-z]* [^\t]+[,;|\t]"?(?:[a-z]+|[A-Z]+)"?')
_SLOT_HEADINGS = {"slot", "number", "no", "num", "cluenumber", ""}
_WORD_HEADINGS = {"word", "words", "answer", "entry", "solution", "term", "spelling"}
CLUE_HEADINGS = {"clue", "clues", "cluetext", "hint"}
CLUE_HEADINGS |= {"definition", "definitions", "meaning", "meanings"}

# A row, the word or slot that it is for, and its clue. A row that cannot be read has neither.
_Clue = tuple[Row, str, str]


class ClueFile(NamedTuple):
    """Clues by word or by slot, and notes on the lines that were left out."""

    clues: dict[str, str]
    notes: list[str]


def slot_name(text: str) -> str | None:
    """The usual name of a slot, or None if the text names none.

    >>> slot_name("17 Across"), slot_name("d3"), slot_name("down")
    ('17A', '3D', None)
    """
    if not re.fullmatch(_SLOT, text.strip(), re.IGNORECASE):
        return None
    number, direction = re.sub("[^0-9]", "", text), re.sub("[^A-Z]", "", text.upper())
    return f"{int(number)}{direction[0]}"


def read_clues(source: Source) -> ClueFile:
    """The clues in a file. Where two are for one word or slot, the first is kept."""
    return _clues_in(small_file(source))


def parse_clues(text: str) -> ClueFile:
    """The clues in some text, as `read_clues` gives them."""
    return _clues_in(Text("the clues", "\n".join(text.splitlines())))


def _clues_in(text: Text) -> ClueFile:
    records = Records(text, is_header=_is_header, is_row=_is_clue_or_direction)
    first: dict[str, tuple[str, str]] = {}
    for row, key, clue in _headed_clues(records) if records.header else _typed_clues(records):
        key, clue = slot_name(key) or key.strip(), " ".join(clue.split())
        if not (key and clue):
            reason = "which has no clue" if key else "which is not a word or a slot with its clue"
            records.leave_out(row, reason)
        elif first.setdefault(key.lower(), (key, clue))[1] != clue:
            records.leave_out(row, f"since {quoted(key)} has a clue already")
    if not first:
        hint = "Write a word and its clue on each line, such as cat,A pet."
        raise InputError(f"Found no clues in {records.name}.", hint=hint)
    return ClueFile(dict(first.values()), records.notes())


def _is_header(row: Row) -> bool:
    return has_headings(row, CLUE_HEADINGS, _SLOT_HEADINGS | _WORD_HEADINGS)


def _is_clue_or_direction(row: Row) -> bool:
    patterns = _DIRECTION_LINE, _SLOT_LINE, _NUMBER_LINE, _WORD_LINE
    return bool(_first_match(patterns, row.text)) or _is_spaced(row)


def _headed_clues(records: Records) -> Iterator[_Clue]:
    """The clue of each row of a table whose header names its columns."""
    for row in records:
        slot, clue = records.cell(row, _SLOT_HEADINGS), records.prose(row, CLUE_HEADINGS)
        key = slot_name(slot + records.cell(row, {"direction", "dir"})) or slot_name(slot)
        yield row, key or records.cell(row, _WORD_HEADINGS), clue


def _typed_clues(records: Records) -> list[_Clue]:
    """The clue of each line. Under the heading Across or Down, a number names a slot."""
    rows = list(records)
    if len(rows) > 1 and share(rows, lambda row: _CLUE_BEFORE_WORD.fullmatch(row.text)) > 0.5:
        hint = "Name its columns in a first line, as clue,answer or answer,clue."
        raise InputError(f"{records.name} may have its clues first.", code="ambiguous", hint=hint)
    # In "ladder You climb it, one rung at a time", the comma is the clue's own.
    marked = share(rows, lambda row: _WORD_LINE.fullmatch(row.text) and not _is_spaced(row))
    word_lines = (_WORD_LINE, _SPACED_LINE) if marked >= 0.5 else (_SPACED_LINE, _WORD_LINE)
    clues, direction = [], ""
    for row in rows:
        numbered = row.marker + row.text if row.marker[:1].isdigit() else row.text
        if heading := _DIRECTION_LINE.fullmatch(row.text):
            direction = heading[1]
        elif direction and (found := _NUMBER_LINE.fullmatch(numbered)):
            clues.append((row, f"{found['key']} {direction}", _clue_in(found)))
        elif found := _SLOT_LINE.fullmatch(numbered) or _first_match(word_lines, row.text):
            clues.append((row, found["key"], _clue_in(found)))
        else:
            clues.append((row, "", ""))
    texts = [text for _, _, text in clues if text]
    if share(texts, _THIRD_COLUMN.search) > 0.6 and any(map(_THIRD_COLUMN.search, texts[1:])):
        hint = "Name them in a first line, such as slot,answer,clue."
        raise InputError(f"{records.name} has more than two columns.", code="ambiguous", hint=hint)
    return clues


def _is_spaced(row: Row) -> bool:
    """Whether a line is a word and then a sentence, to judge by its capitals."""
    first, second, *_ = *row.text.split(None, 2), "", ""
    return first.isalpha() and not first.istitle() and second.strip(",").istitle()


def _first_match(patterns: tuple[re.Pattern[str], ...], text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)


def _clue_in(line: re.Match[str]) -> str:
    """A line's clue. Quotes are CSV's only where CSV would need them, so "Help!" keeps its own."""
    clue, mark = line["clue"], line["mark"].strip(" ")
    if mark not in DELIMITERS:
        return clue
    clue = re.sub(rf'(?<![ {mark}])(?: *[{mark}](?:"")?)+$', "", clue).lstrip(mark)  # empty cells
    cell = re.fullmatch(r'"((?:[^"]|"")*)"', clue)
    if cell and (line["quote"] or any(sign in cell[1] for sign in (mark, '"', "\n"))):
        return cell[1].replace('""', '"')
    return clue
