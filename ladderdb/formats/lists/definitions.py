"""Reading a list that has a definition after each word, or indented below it."""

import re
from itertools import pairwise

from ladderdb.formats.lines import Lines, share
from ladderdb.formats.lists.text_lists import is_word_or_phrase, read_one_a_line
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList

INDENTED = re.compile(r"^(?:\t|  ).*", re.MULTILINE)
DEFINITION = re.compile(r"(?P<word>[^\s:=]++)(?P<gap>\s*+[:=]\s*+|\s++[-–—]\s++|\s*+)(?P<rest>.*)")
# A mark is the colon or dash that sets a headword off from its definition.
_WORD_AND_MARK = re.compile(r"[^\s:=]+(?::| [-–—=] )")
_PHRASE_BEFORE_MARK = re.compile(r"[^:=]{1,40}?(?=:| [-–—=] )")
_MARK = re.compile(":.| [-–—=] ")


def read_definitions(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """The entries of lines that have a word, then whatever is said about it."""
    body = lines.body()
    has_marks = share(body, _WORD_AND_MARK.match) > 0.5
    has_capitals = share(body, lambda line: line.split()[0].isupper()) > 0.8

    def starts_an_entry(line: str) -> bool:
        if has_capitals:
            return not any(map(str.islower, line.split()[0]))
        return not has_marks or bool(_MARK.search(line))

    def is_entry(line: str) -> bool:
        return starts_an_entry(line) and is_word_or_phrase(_headword(line, has_marks))

    lines.drop_title(is_entry)
    if options.header:
        lines.set_aside_first()
    starts = [at for at, line in enumerate(lines.texts) if starts_an_entry(line)]
    headwords, definitions = [], []
    for start, end in pairwise([*starts, len(lines.texts)]):
        headword = _headword(lines.texts[start], has_marks)
        _, _, rest = " ".join(lines.texts[start:end]).partition(headword)  # with lines that run on
        headwords.append(headword)
        definitions.append(rest.strip(' \t",:=-–—'))
    numbers = [lines.numbers[at] for at in starts]
    description = "words with definitions"
    return WordList("definitions", description, headwords, numbers, definitions=definitions)


def _headword(line: str, has_marks: bool) -> str:
    """The first word of a line, or in a list with marks the phrase before the mark."""
    line = line.removeprefix('"')
    parts = DEFINITION.fullmatch(line)
    if not parts:
        return line
    mark_follows_first_word = bool(parts["gap"].strip())
    if has_marks and not mark_follows_first_word and (phrase := _PHRASE_BEFORE_MARK.match(line)):
        return phrase[0]
    return parts["word"].rstrip(",")


def read_indented(margin: Lines, text: str, name: str, options: ReadOptions) -> WordList:
    """The entries at the margin of a text, each defined by the indented lines below it."""
    listed = read_one_a_line(margin, name, options)
    listed.form = "definitions"
    listed.description = "words with definitions indented below"
    lines = text.split("\n")
    spans = pairwise([*listed.lines, len(lines) + 1])
    below = (filter(INDENTED.match, lines[number : following - 1]) for number, following in spans)
    listed.definitions = [" ".join(map(str.strip, indented)) for indented in below]
    return listed
