"""Reading a list by a regular expression: the user's, or that of a published layout."""

import re
from typing import NamedTuple

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option
from ladderdb.formats import tables
from ladderdb.formats.lines import Lines
from ladderdb.formats.options import Form, ReadOptions
from ladderdb.formats.word_list import WordList

_KNUTH_MARKS = {"*": 100, "+": 10}


class Layout(NamedTuple):
    """A pattern with the group `word`, and perhaps `score` and `definition`."""

    form: Form
    description: str
    pattern: re.Pattern[str]
    has_counts: bool = False


KEYBOARD = Layout(
    "counts", "a keyboard's list", re.compile(r"^word=(?P<word>[^,]*),f=(?P<score>\d+)"), True
)
KNUTH = re.compile(r"(?P<word>[a-z]{5})(?:(?P<mark>[*+ ])(?P<counts>[0-9,]{0,99}))?")


def own_layout(source: str) -> Layout:
    """The user's layout, or an error."""
    example = Message("Try one such as {}.", Option("extract", r"^(?P<word>\w+)"))
    try:
        pattern = re.compile(source)
    except (re.error, RecursionError, OverflowError) as error:
        cause = Message("{} is not a regular expression: {}.", Option("extract"), error)
        raise InputError(cause, parameter="extract", hint=example) from error
    if "word" not in pattern.groupindex:
        cause = Message("{} needs a group called word.", Option("extract"))
        raise InputError(cause, parameter="extract", hint=example)
    return Layout("lines", "what the expression matches", pattern)


def read_layout(lines: Lines, layout: Layout, options: ReadOptions) -> WordList:
    """An entry for the first match on each line. A line without one is set aside."""
    if options.header:
        lines.set_aside_first()
    found = [layout.pattern.search(line) for line in lines.texts]
    lines.set_aside({at for at, match in enumerate(found) if not match})
    columns = {
        group: [(match[group] or "").strip() for match in found if match]
        for group in layout.pattern.groupindex
    }
    listed = WordList(layout.form, layout.description, columns["word"], lines.numbers)
    listed.definitions = columns.get("definition", ())
    if "score" in columns:
        listed.values = tables.numbers(columns["score"])
        small = max(filter(None, listed.values), default=0) <= 100 and not layout.has_counts
        listed.scored = options.form == "scored" or (small and options.form != "counts")
        listed.form = "scored" if listed.scored else "counts"
    return listed


def read_knuth(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """The Stanford GraphBase's words.dat: a word, a mark of commonness and counts in corpora."""
    entries, numbers, counts = [], [], []
    for number, line in zip(lines.numbers, lines.texts, strict=True):
        if not line.startswith("* "):
            match = KNUTH.fullmatch(line)
            found = match.groupdict("") if match else {"word": line, "mark": "", "counts": ""}
            entries.append(found["word"])
            numbers.append(number)
            corpora = sum(int(count or 0) for count in found["counts"].split(","))
            counts.append(corpora + _KNUTH_MARKS.get(found["mark"], 0))
    return WordList("knuth", "Knuth's words.dat", entries, numbers, counts)
