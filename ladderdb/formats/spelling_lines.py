"""What the lines of a spelling list hold: some words, a word and its meaning, or neither."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ladderdb.formats.lines import share
from ladderdb.formats.tables.delimited import split_row

_SEPARATOR = re.compile(r"[,;|/\t→]|\s{2,}|_{2,}")
_MARK_BEFORE_MEANING = re.compile(r"([^,;|\t]+?)(:|\s[-–—=]\s|—)(.*)", re.DOTALL)
_SPACE_BEFORE_MEANING = re.compile(
    r"((?:\w[\w'’-]* ){1,3}?)((?:[A-Z][a-z'’]*|an?|the|to),? .*[a-z].*)", re.DOTALL
)
# In a meaning, a space follows a comma. Without one, the comma starts a third column.
_COLUMNS = re.compile(
    r'("[^"]+"|.+?)((?:[,;|\t]|\s\s)[,;|\s]*+)(".*"|.+?)(?:(?:[,;|](?=[^\W\d])|\t)(.+))?', re.DOTALL
)
_ASIDE = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\])(?=\s*(?:$|[-–—=:,;|\t]))")
_WRAPPED = re.compile(r"""[\s"“[(*`]*+(['‘])?(?P<entry>.*?)(?(1)['’])[\s"”\])*`.!?]*""", re.DOTALL)
_LAST_TWO = re.compile(r"(?:(\S+) )?(?:and|&) (\S+)")
_PART_OF_SPEECH = re.compile(r"(?:n|v|adj|adv|noun|verb|adjective|adverb)\.?", re.IGNORECASE)
_ABOUT_WORDS = re.compile(r"\b(?:spellings?|words|wordlist|vocabulary)\b", re.IGNORECASE)
_ABOUT_SCHOOL = re.compile(
    r"\b(?:word|week|list|homework|term|unit|lesson|year|grade|class|level|challenge|bonus|dictation"
    r"|(?:set|group) \w)\b",
    re.IGNORECASE,
)


class Line(NamedTuple):
    """A line taken apart.

    mark: what stands between the entry and its `meaning`.
    label: what introduces the entries, as in "Bonus: cat, dog".
    asides: remarks in brackets, parts of speech and further columns.
    """

    entries: tuple[str, ...] = ()
    meaning: str = ""
    mark: str = ""
    label: str = ""
    asides: tuple[str, ...] = ()

    @property
    def longest(self) -> int:
        """The number of words in its longest entry."""
        return max((len(entry.split()) for entry in self.entries), default=0)


def read_line(text: str) -> Line:
    """A line as it reads alone, without the other lines to judge by.

    >>> read_line("Bonus: emu, ice cream").entries, read_line("cat - A pet, with fur").meaning
    (('emu', 'ice cream'), 'A pet, with fur')
    """
    text = _unquoted(text)
    found = _MARK_BEFORE_MEANING.fullmatch(text)
    if not found:
        return words_in(text)
    head, mark, rest = (part.strip() for part in found.groups())
    after = words_in(rest)
    is_a_run = len(after.entries) > 1 and after.longest <= 2 and " " not in after.entries[0]
    heads_a_run = is_a_run and (not head.islower() or " " in head)
    heads_a_word = after.longest == 1 and _ABOUT_SCHOOL.fullmatch(head)
    if is_heading(head) or (mark == ":" and (not rest or heads_a_run or heads_a_word)):
        return after._replace(label=head)
    return _with_meaning(head, rest, mark)


def read_together(texts: list[str]) -> list[Line]:
    """Some lines, of which most may have a meaning after a mere space or in another column."""
    reader: Callable[[str], Line | None] = read_line
    if share(texts, _as_word_then_meaning) > 0.5:
        reader = _as_word_then_meaning
    elif len(texts) > 1 and share(texts, _has_a_meaning_cell) > 0.5:
        reader = _as_columns
    alone = zip(texts, map(read_line, texts), strict=True)
    return [line if line.label else reader(text) or line for text, line in alone]


def words_in(text: str) -> Line:
    """A line that is only entries and the marks between them."""
    pieces = map(_WRAPPED.fullmatch, _SEPARATOR.split(_ASIDE.sub("", text)))
    entries = [piece["entry"] for piece in pieces if piece and has_letters(piece["entry"])]
    if len(entries) > 1 and (last_two := _LAST_TWO.fullmatch(entries[-1])):
        entries[-1:] = filter(None, last_two.groups())
    return Line(tuple(entries), asides=tuple(_ASIDE.findall(text)))


def _with_meaning(head: str, meaning: str, mark: str, *asides: str) -> Line:
    """An entry and what follows it, unless that is only another form of it, as in hop - hopping."""
    line, meaning = words_in(head), " ".join(_unquoted(meaning).split())
    forms = words_in(re.sub(r"\s[-–—]\s", ",", meaning))
    if _PART_OF_SPEECH.fullmatch(meaning):
        asides = (meaning, *asides)
    elif forms.longest == 1 and all(form[:3] == head.strip()[:3] for form in forms.entries):
        line = line._replace(entries=line.entries + forms.entries)
    elif has_letters(meaning):
        line = line._replace(meaning=meaning)
    return line._replace(mark=mark, asides=line.asides + asides)


def _as_word_then_meaning(text: str) -> Line | None:
    """A line such as "parrot A bird that talks", in which a sentence begins after the word."""
    found = _SPACE_BEFORE_MEANING.fullmatch(text)
    if not found or (text[0].isupper() and found[2][0].islower() and not found[1].isupper()):
        return None
    return _with_meaning(found[1], found[2], " ")


def _as_columns(text: str) -> Line | None:
    """A line such as "cat, a pet", or the other way round, as in "It has two wheels,bike"."""
    if not (found := _COLUMNS.fullmatch(text.rstrip(",;"))):
        return None
    word, mark, meaning, later = found.groups("")
    if len(word.split()) > 2 and " " not in meaning and not _PART_OF_SPEECH.fullmatch(meaning):
        word, meaning = meaning, word
    return _with_meaning(word, meaning, mark, later)


def _has_a_meaning_cell(text: str) -> bool:
    """Whether one cell explains another. In a longer row, two words are only a phrase."""
    line = _as_columns(text)
    if not line or _MARK_BEFORE_MEANING.fullmatch(text):
        return False
    cell, *others = line.meaning.split(line.mark) if " " in line.mark else [line.meaning]
    words, is_last = len(cell.split()), not others and not line.asides[-1]
    return words > 2 or (words == 2 and is_last) or any(map(_PART_OF_SPEECH.fullmatch, line.asides))


def is_heading(text: str) -> bool:
    """Whether some text is about the list, as "Week 6" is. The words leap year are not.

    >>> is_heading("Challenge words"), is_heading("unit 4"), is_heading("leap year")
    (True, True, False)
    """
    if " " not in text:
        return text.istitle() and bool(_ABOUT_WORDS.fullmatch(text))
    if re.search(r"\b\d|\b(?:words|spellings|(?:word|spelling) list)$", text):
        return True
    return text[0].isupper() and bool(_ABOUT_SCHOOL.search(text) or _ABOUT_WORDS.search(text))


def is_sentence(text: str, line: Line) -> bool:
    """Whether a line's entries are really the clauses of a sentence."""
    fewest_words = 4 if text[0].isupper() else 5
    if line.meaning:
        return line.longest >= fewest_words and text[0].isupper()
    if len(line.entries) == 1 and is_punctuated(text):
        fewest_words = 2
    return line.longest >= max(fewest_words, len(line.entries))


def is_punctuated(text: str) -> bool:
    """Whether some text begins and ends as a sentence does."""
    text = text.strip('*_"“” ')
    return text[:1].isupper() and text.endswith((".", "!", "?"))


def has_letters(text: str) -> bool:
    """Whether some text is more than numbers and marks."""
    return any(map(str.isalpha, text))


def _unquoted(text: str) -> str:
    """Text without the quotes that a spreadsheet puts round a lone cell."""
    cells = split_row(text.strip(), ",")
    return cells[0] if len(cells) == 1 else text
