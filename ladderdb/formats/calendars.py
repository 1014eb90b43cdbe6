"""A calendar of ladders, as `calendar` wrote it in any of its formats or as a host edited it."""

import re
from datetime import date
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.files.reading import Source
from ladderdb.formats.pairs import END_HEADINGS, START_HEADINGS
from ladderdb.formats.records import Records, Row, has_headings, small_file
from ladderdb.formats.submissions import holds_a_ladder, ladder_words
from ladderdb.formats.tables.written_dates import read_dates

_DATE = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d{1,4}")
_WORD = r"([^\W\d_][^\s\d,;:|\"–→>/-]*+)"
_BETWEEN_ENDS = r"(?: to | ?(?:->|[-–→,;|/]) ?| )"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_CAPITALISED = "(?=(?-i:[A-Z][a-z]))"  # Sun is a day, but sun may be an end
_DATED = rf"^\W*{_DATE.pattern}[:,;|]? ?"
# A day's ends, from their fullest wording to their barest.
_WORDINGS = [
    re.compile(wording, re.IGNORECASE)
    for wording in (
        rf"(?<!\S){_WORD} to {_WORD} in \d+ step",  # sock to wins in 4 steps
        rf"{_DATED}(?:{_WEEKDAY}:? )?{_WORD} (?:to|->|[-–→]) {_WORD}",  # ... Mon sock to wins
        rf"{_DATED}(?:{_CAPITALISED}{_WEEKDAY}[:,]? )?{_WORD}{_BETWEEN_ENDS}{_WORD}",
        rf"^{_WORD}{_BETWEEN_ENDS}{_WORD}$",  # as in a file of pairs
    )
]
_STEPS = re.compile(r" in (\d+) step", re.IGNORECASE)
_RELATION = re.compile(r"\((.*)\)")
_COLUMNS = {
    "date": {"date", "day"},
    "start": START_HEADINGS,
    "end": END_HEADINGS,
    "steps": {"steps", "par"},
    "ladder": {"ladder"},
    "difficulty": {"difficulty"},
    "relation": {"relation"},
}
_ADVICE = "A day is written as 2027-02-14 love to hate, or in columns headed date, start and end."

# A row, and what it says by the names of `_COLUMNS`.
_Puzzle = tuple[Row, dict[str, str]]


class CalendarDay(NamedTuple):
    """A day's ladder as the host gave it. `place` says where, for messages."""

    place: str
    day: date
    start: str
    end: str
    steps: str = ""
    relation: str = ""
    answer: tuple[str, ...] = ()


def read_ends(source: Source) -> tuple[list[tuple[str, str]], list[str]]:
    """The ends of a calendar's puzzles, which need no dates; and notes on what was left out."""
    records, puzzles = _read(source, old_answers=False)
    ends = []
    for row, said in puzzles:
        start, end = said.get("start", ""), said.get("end", "")
        if spelling.is_word(spelling.squash(start)) and spelling.is_word(spelling.squash(end)):
            ends.append((start, end))
        else:
            records.leave_out(row, "which has no start and end")
    if not any(len(start) == len(end) for start, end in ends):
        raise InputError(f"Found no puzzles in {records.name}.")
    return ends, records.notes()


def read_days(source: Source) -> tuple[list[CalendarDay], list[str]]:
    """A calendar's days, each of which must have its date; and notes on what was left out."""
    records, puzzles = _read(source, old_answers=True)
    days = []
    for row, said in puzzles:
        place = f"{records.name}, line {row.line}"
        lacking = [key for key in ("date", "start", "end") if not said.get(key)]
        if not lacking:
            days.append((place, said))
        elif records.header and ("start" not in lacking or "end" not in lacking):
            raise InputError(f"{place}: the {lacking[0]} is missing.", hint=_ADVICE)
        elif not records.header and (said.get("date") or _STEPS.search(row.text)):
            cause = f"{place}: {quoted(row.text)} is not a date and two words."
            raise InputError(cause, hint=_ADVICE)
        else:
            records.leave_out(row)
    if not days:
        raise InputError(f"Found no dated ladders in {records.name}.", hint=_ADVICE)
    dates = read_dates([(place, said["date"]) for place, said in days])
    return [_day(*one, day) for one, day in zip(days, dates, strict=True)], records.notes()


def _day(place: str, said: dict[str, str], day: date) -> CalendarDay:
    return CalendarDay(
        place=place,
        day=day,
        start=said["start"],
        end=said["end"],
        steps=re.sub(r"[.,]0+$", "", said.get("steps", "")),
        relation=" ".join(said.get("relation", "").split()),
        answer=tuple(ladder_words(said.get("ladder", ""))),
    )


def _read(source: Source, *, old_answers: bool) -> tuple[Records, list[_Puzzle]]:
    """What each row says. A day's ladder is below it. With `old_answers`, its ends may differ."""
    records = Records(
        small_file(source),
        is_header=lambda row: has_headings(row, START_HEADINGS, END_HEADINGS),
        is_row=lambda row: _DATE.match(row.text) or "start" in _written(row.text),
    )
    puzzles: list[_Puzzle] = []
    for row in records:
        if records.header:
            said = {key: records.cell(row, headings) for key, headings in _COLUMNS.items()}
        elif len(row.cells) > 2 and _DATE.fullmatch(row.cells[0]):
            said = dict(zip(_COLUMNS, row.cells, strict=False))
        else:
            said = _written(records.without_remark(row, row.text))
        above = puzzles[-1][1] if puzzles else {}
        may_answer = "date" in above and "ladder" not in above and "date" not in said
        if may_answer and holds_a_ladder(row.text) and (old_answers or _has_ends(row.text, above)):
            above["ladder"] = row.text
        else:
            puzzles.append((row, said))
    return records, puzzles


def _has_ends(line: str, day: dict[str, str]) -> bool:
    words = ladder_words(re.sub("[*_`|]", " ", line).lower())
    return all(day.get(key, "").lower() in words for key in ("start", "end"))


def _written(line: str) -> dict[str, str]:
    """What a line of text says of a day, whatever emphasis it has been given."""
    bare = " ".join(re.sub("[*_`]", "", line).split())
    dated = re.match(rf"\W*({_DATE.pattern})", bare)
    said = {"date": dated[1]} if dated else {}
    if ends := next(filter(None, (wording.search(bare) for wording in _WORDINGS)), None):
        said["start"], said["end"] = ends.groups()
    for key, pattern in (("steps", _STEPS), ("relation", _RELATION)):
        if found := pattern.search(bare):
            said[key] = found[1]
    return said
