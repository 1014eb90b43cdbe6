"""Reading a list by a regular expression: the user's, or that of a published layout."""

import re

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option
from ladderdb.formats.lines import Lines
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.numbers import column_values, known_values
from ladderdb.formats.word_list import WordList

KEYBOARD = re.compile(r"^word=(?P<word>[^,]*),f=(?P<score>\d+)")
KNUTH = re.compile(r"(?P<word>[a-z]{5})(?:(?P<mark>[*+ ])(?P<counts>[0-9,]{0,99}))?")
_KNUTH_MARKS = {"*": 100, "+": 10}


def own_layout(source: str) -> re.Pattern[str]:
    """The user's pattern, with the group `word`, and perhaps `score` and `definition`."""
    example = Message("Try one such as {}.", Option("extract", r"^(?P<word>\w+)"))
    try:
        pattern = re.compile(source)
    except (re.error, RecursionError, OverflowError) as error:
        cause = Message("{} is not a regular expression: {}.", Option("extract"), error)
        raise InputError(cause, parameter="extract", hint=example) from error
    if "word" not in pattern.groupindex:
        cause = Message("{} needs a group called word.", Option("extract"))
        raise InputError(cause, parameter="extract", hint=example)
    return pattern


def read_layout(lines: Lines, pattern: re.Pattern[str], options: ReadOptions) -> WordList:
    """An entry for the first match on each line. A line without one is set aside."""
    if options.header:
        lines.set_aside_first()
    matches = [pattern.search(line) for line in lines.texts]
    lines.set_aside({at for at, match in enumerate(matches) if not match})

    def captured(group: str) -> list[str]:
        return [(match[group] or "").strip() for match in matches if match]

    description = "a keyboard's list" if pattern is KEYBOARD else "what the expression matches"
    listed = WordList("lines", description, captured("word"), lines.numbers)
    if "definition" in pattern.groupindex:
        listed.definitions = captured("definition")
    if "score" in pattern.groupindex:
        listed.values = column_values(captured("score"))
        are_low = max(known_values(listed.values), default=0) <= 100
        listed.scored = options.form == "scored" or (are_low and options.form != "counts")
        listed.form = "scored" if listed.scored else "counts"
    return listed


def read_knuth(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """The Stanford GraphBase's words.dat: a word, a mark of commonness and counts in corpora."""
    lines.rewrite(["" if line.startswith("* ") else line for line in lines.texts])  # its comments
    entries, counts = [], []
    for line in lines.texts:
        match = KNUTH.fullmatch(line)
        word, mark, in_corpora = match.groups("") if match else (line, "", "")
        entries.append(word)
        counts.append(_KNUTH_MARKS.get(mark, 0) + sum(map(int, re.findall(r"\d+", in_corpora))))
    return WordList("knuth", "Knuth's words.dat", entries, lines.numbers, counts)
