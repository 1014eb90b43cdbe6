"""What one line of a spelling list holds: some words, a word and its meaning, or neither."""

import re
from typing import NamedTuple

from ladderdb.formats.tables.delimited import split_row

_SEPARATOR = re.compile(r"[,;|/\t→]|\s{2,}|_{2,}")
_MARK_BEFORE_MEANING = re.compile(r"([^,;|\t]+?)(:|\s[-–—=]\s|—)(.*)", re.DOTALL)
_CELL_BEFORE_MEANING = re.compile(r"(.+?)([,;|\t]|\s\s)[,;|\s]*(.+)", re.DOTALL)
_CELL_AFTER_MEANING = re.compile(r"""("[^"]+"|[^,;|\t]+)([,;|\t]) ?([\w'’-]+)""")
_NEXT_CELL = re.compile(r"[,;|](?=[^\W\d])|\t(?=\S)")
_SPACE_BEFORE_MEANING = re.compile(
    r"((?:\w[\w'’-]* ){1,3}?)((?:[A-Z][a-z'’]*|an?|the|to),? .*[a-z].*)", re.DOTALL
)
_ASIDE = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\])(?=\s*(?:$|[-–—=:,;|\t]))")
_WRAPPING = re.compile(r"^[\s\"“[(*`]+|[\s\"”\])*`.!?]+$")
_SINGLE_QUOTES = re.compile(r"^['‘](.+)['’]$")
_LAST_TWO = re.compile(r"(?:(\S+) )?(?:and|&) (\S+)")
_PART_OF_SPEECH = re.compile(r"(?:n|v|adj|adv|noun|verb|adjective|adverb)\.?", re.IGNORECASE)
_ABOUT_WORDS = re.compile(r"\b(?:spellings?|words|wordlist|vocabulary)\b", re.IGNORECASE)
_ABOUT_SCHOOL = re.compile(
    r"\b(?:word|week|list|homework|term|unit|lesson|year|grade|class|level|challenge|bonus|dictation"
    r"|(?:set|group) \w)\b",
    re.IGNORECASE,
)
_WORDS_IN_A_SENTENCE = 4


class Line(NamedTuple):
    """A line taken apart.

    mark: what stands between the entry and its `meaning`.
    label: what introduces the entries, as in "Bonus: cat, dog".
    asides: remarks in brackets, and parts of speech.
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
    text = _unquoted(text.replace("**", ""))
    found = _MARK_BEFORE_MEANING.fullmatch(text)
    if not found:
        return words_in(text)
    head, mark, rest = (part.strip() for part in found.groups())
    after = words_in(rest)
    is_a_run = len(after.entries) > 1 and after.longest <= 2 and " " not in after.entries[0]
    if mark == ":" and (not rest or (is_a_run and (not head.islower() or " " in head))):
        return after._replace(label=head)
    if is_heading(head) or (_ABOUT_SCHOOL.fullmatch(head) and after.longest == 1 and mark == ":"):
        return after._replace(label=head)
    return with_meaning(head, rest, mark)


def words_in(text: str) -> Line:
    """A line that is only entries and the marks between them."""
    asides = tuple(_ASIDE.findall(text))
    pieces = map(_unwrapped, _SEPARATOR.split(_ASIDE.sub("", text)))
    entries = [piece for piece in pieces if has_letters(piece)]
    if len(entries) > 1 and (last_two := _LAST_TWO.fullmatch(entries[-1])):
        entries[-1:] = filter(None, last_two.groups())
    return Line(tuple(entries), asides=asides)


def with_meaning(head: str, meaning: str, mark: str) -> Line:
    """An entry and what follows it, unless that is only another form of it, as in hop - hopping."""
    line, meaning = words_in(head), " ".join(_unquoted(meaning).split())
    if not has_letters(meaning):
        return line._replace(mark=mark)
    if _PART_OF_SPEECH.fullmatch(meaning):
        return line._replace(mark=mark, asides=(*line.asides, meaning))
    forms = words_in(re.sub(r"\s[-–—]\s", ",", meaning))
    if forms.longest == 1 and all(form[:3] == head.strip()[:3] for form in forms.entries):
        return line._replace(entries=line.entries + forms.entries, mark=mark)
    return line._replace(meaning=meaning, mark=mark)


def as_two_columns(text: str) -> Line | None:
    """A line such as "cat, a pet" as a word and its meaning, or None if it has one cell."""
    found = _CELL_BEFORE_MEANING.fullmatch(text.rstrip(",;"))
    if not found:
        return None
    head, mark, rest = found.groups()
    # In a meaning, a space follows a comma. Without one, it starts a third column.
    meaning, *later = [rest] if rest.startswith('"') else _NEXT_CELL.split(rest)
    line = with_meaning(head, meaning, mark)
    return line._replace(asides=(*line.asides, *later))


def as_meaning_then_word(text: str) -> Line | None:
    """A line such as "It has two wheels,bike", whose columns are the other way round."""
    found = _CELL_AFTER_MEANING.fullmatch(text)
    if not found or len(found[1].split()) < 3 or read_line(found[1]).meaning:
        return None
    return with_meaning(found[3], found[1], found[2])


def has_a_meaning_cell(text: str) -> bool:
    """Whether the second cell explains the first. In a longer row, two words are a phrase."""
    found = _CELL_BEFORE_MEANING.fullmatch(text)
    if not found or _MARK_BEFORE_MEANING.fullmatch(found[1]):
        return False
    mark = found[2]
    second, *later = split_row(found[3], mark) if len(mark) == 1 else found[3].split(mark)
    if text[found.end(2)] != " ":  # a spreadsheet wrote it, so ", " is within a cell
        second, *later = _NEXT_CELL.split(found[3])
    words = len(second.split())
    return words > 2 or (words == 2 and not later) or bool(_PART_OF_SPEECH.fullmatch(second))


def as_word_then_meaning(text: str) -> Line | None:
    """A line such as "parrot A bird that talks", in which a sentence begins after the word."""
    found = _SPACE_BEFORE_MEANING.fullmatch(text.replace("**", ""))
    if not found or (text[0].isupper() and found[2][0].islower() and not found[1].isupper()):
        return None
    return with_meaning(found[1], found[2], " ")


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
    if line.meaning:
        return line.longest >= _WORDS_IN_A_SENTENCE and text[0].isupper()
    if len(line.entries) == 1 and line.longest > 1 and is_punctuated(text):
        return True
    shortest_sentence = _WORDS_IN_A_SENTENCE if text[0].isupper() else _WORDS_IN_A_SENTENCE + 1
    return line.longest >= max(shortest_sentence, len(line.entries))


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


def _unwrapped(entry: str) -> str:
    return _SINGLE_QUOTES.sub(r"\1", _WRAPPING.sub("", entry))
