"""Files about ladders: a class's submissions, a teacher's clues and an earlier calendar."""

import io
import json
import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.files.reading import Source, decoded, read_raw
from ladderdb.formats import tables
from ladderdb.formats.forms import read_list
from ladderdb.formats.json_forms import looks_like_json
from ladderdb.formats.lines import split_lines
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.pairs import PairFile
from ladderdb.formats.size import check_lines
from ladderdb.formats.tables import Row, Table, cell_at

_BETWEEN_WORDS = re.compile(r"(?:--?>|=>|[→⟶➔>,;|\s]| [-–] )+")
_NAMES = {"name", "student", "pupil", "player", "team", "who", "id", "date", "email"}
_LADDERS = {"ladder", "answer", "submission", "solution", "words", "attempt"}
_STEP_HEADING = re.compile(r"(?:word|step|rung)\d+")
_CLUE_LINE = r'^"?(?P<word>[^\s,;:="#]+)"?\s*[,;:=\s-]\s*"?(?P<definition>.*?)"?$'


class Submission(NamedTuple):
    """A row of a file to mark. `start` and `end` are its own puzzle's, if the file gives them."""

    line: int
    name: str
    ladder: list[str]
    start: str | None = None
    end: str | None = None


def ladder_words(text: str) -> list[str]:
    """Words parted by spaces, commas or arrows.

    >>> ladder_words("dog -> dot,cot - cat")
    ['dog', 'dot', 'cot', 'cat']
    """
    return [word for word in _BETWEEN_WORDS.split(text) if word not in ("", "-", "–")]


def read_submissions(
    source: Source, options: ReadOptions, start: str | None
) -> tuple[list[Submission], list[str]]:
    """A ladder for each row, with any name before it; and notes on what was left out."""
    text = decoded(read_raw(source, options.member, options.sheet), options.encoding, check_lines)
    lines = split_lines(text.text, text.name)
    lines.drop_markers()
    above = [*takewhile(lambda line: not _holds_a_ladder(line, start), lines.texts)]
    headers = [at for at, line in enumerate(above) if _is_header(ladder_words(line))]
    if headers and options.header is not False:
        lines.set_aside_first(headers[-1])
    lines.drop_title(lambda line: _is_header(ladder_words(line)) or _holds_a_ladder(line, start))
    records = list(tables.records(lines.texts, tables.find_delimiter(lines.body()) or "\t"))
    table, numbers = Table([row for _, row in records]), [lines.numbers[at] for at, _ in records]
    if table.take_header(options.header, (), _is_header, lambda row: True, may_stand_out=False):
        lines.asides.append((numbers.pop(0), lines.texts[0]))
    found = [
        _submission(number, row, table, start)
        for number, row in zip(numbers, table.rows, strict=True)
    ]
    if not found:
        raise InputError(f"Found no ladders in {text.name}.")
    return found, [f"Left out line {n}, {quoted(line)}." for n, line in lines.asides]


def _is_header(row: Row) -> bool:
    titles = set(map(tables.heading, row))
    return bool(titles & _LADDERS and (len(row) == 1 or titles & {*_NAMES, "start"})) or any(
        map(_STEP_HEADING.fullmatch, titles)
    )


def _holds_a_ladder(line: str, start: str | None = None) -> bool:
    words = ladder_words(line.replace('"', " ").lower())
    return (start or "").lower() in words or any(
        len(a) == len(b) and len(spelling.changed_positions(a, b)) == 1 for a, b in pairwise(words)
    )


def _submission(line: int, row: Row, table: Table, start: str | None) -> Submission:
    def under(*titles: str) -> str:
        return next((cell_at(row, column) for column in table.named(titles)), "")

    if table.named(_LADDERS):
        column = table.named(_LADDERS)[0]
        # Without quotes, a last column has split at its commas.
        cells = row[column:] if column + 1 == len(table.header or ()) else row[column : column + 1]
        ladder = ladder_words(" ".join(cells))
        return Submission(
            line, under(*_NAMES), ladder, under("start") or None, under("end") or None
        )
    first, *rest = row
    if ":" in first:
        name, _, first = first.rpartition(":")
        return Submission(line, name.strip(), ladder_words(" ".join([first, *rest])))
    words = ladder_words(" ".join(rest))
    in_one_cell = any(len(ladder_words(cell)) > 1 for cell in rest)
    if not rest:
        first, *words = ladder_words(first) or [""]
    if table.named(_NAMES) == [0] or in_one_cell or _is_name(first, words, start):
        return Submission(line, first, words)
    return Submission(line, "", [*ladder_words(first), *words])


def _is_name(first: str, words: list[str], start: str | None) -> bool:
    """Whether what stands before some words is a label, and not the first of them."""
    if not words or first.lower() == (start or "").lower():
        return False
    if words[0].lower() == (start or "").lower() or not spelling.is_word(first):
        return True
    return first.istitle() and not words[0].istitle() and not _holds_a_ladder(f"{first} {words[0]}")


def read_clues(source: Source) -> dict[str, str]:
    """Each word's clue, from a list with definitions or from lines such as `cat,pet`."""
    text = decoded(read_raw(source), None, check_lines)
    for options in (ReadOptions(), ReadOptions(extract=_CLUE_LINE)):
        try:
            listed = read_list(text, options)
        except InputError as error:
            if error.code != "ambiguous":
                raise
            continue
        pairs = zip(listed.entries, listed.definitions, strict=False)
        given = ((word, said.partition("\n")[0]) for word, said in pairs)
        if clues := {word: clue for word, clue in given if clue and clue.lower() != "clue"}:
            return clues
    raise InputError(f"Found no clues in {text.name}.")


def read_calendar(source: Source) -> list[tuple[str, str]]:
    """The pairs of ends in a calendar of any format, or in a pair file."""
    text = decoded(read_raw(source), None, check_lines)
    if looks_like_json(text.text):
        try:
            return [(str(day["start"]), str(day["end"])) for day in json.loads(text.text)]
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise InputError(f"{text.name} is not a calendar's JSON.") from error
    rows = re.findall(r"^\d{4}-\d\d-\d\d (?:\w{3}  )?(\w+) (?:to )?(\w+)", text.text, re.MULTILINE)
    rows = rows or list(PairFile(io.BytesIO(text.text.encode())))
    if not rows or any(len(row) != 2 for row in rows):
        raise InputError(f"Cannot find a start and an end on each line of {text.name}.")
    return [(start, end) for start, end in rows]
