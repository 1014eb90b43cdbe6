"""What the lines of a spelling list hold: some words, a word and its meaning, or neither."""

import re
from typing import NamedTuple

from ladderdb.core.school_terms import ABOUT_SCHOOL, are_akin, is_english, is_heading
from ladderdb.formats.lines import share
from ladderdb.formats.tables.delimited import split_row

_SEPARATOR = re.compile(r"[,;|/\t→⟶➔]|[-=–]{0,2}>|\s{2,}|_{2,}")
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
# "Test on Friday", but not a name such as Bill of Rights.
_REMARK = re.compile(r"[A-Z].* (?!(?:of|the|and) )[a-z]")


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

    def parted_at_spaces(self) -> "Line":
        """The line with each word as an entry."""
        return self._replace(entries=tuple(" ".join(self.entries).split()))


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
    heads_a_word = after.longest == 1 and ABOUT_SCHOOL.fullmatch(head)
    if is_heading(head) or (mark == ":" and (not rest or heads_a_run or heads_a_word)):
        return after._replace(label=head)
    return _with_meaning(head, rest, mark)


def read_together(texts: list[str]) -> list[Line]:
    """Some lines, of which most may have a meaning after a mere space or in another column."""
    alone = list(map(read_line, texts))
    if share(texts, _as_word_then_meaning) > 0.5:
        laid_out = list(map(_as_word_then_meaning, texts))
    else:
        are_swapped = share(texts, _opens_with_its_meaning) > 0.5
        laid_out = [_as_columns(text, are_swapped=are_swapped) for text in texts]
        if len(texts) < 2 or share(laid_out, _explains_its_word) <= 0.5:
            return alone
    return [one if one.label else other or one for one, other in zip(alone, laid_out, strict=True)]


def paired(lines: list[Line]) -> list[Line]:
    """Some lines, all read as pairs of words if enough of them are akin, as see - sea are."""
    pairs = {line: _as_pair(line) for line in lines}
    found = list(filter(None, pairs.values()))
    defined = [line for line, pair in pairs.items() if line.meaning and not pair]
    akin = share(found, lambda pair: are_akin(pair.entries[0], pair.entries[-1]))
    are_pairs = akin > 0.3 and len(found) > len(defined)
    return [pairs[line] or line for line in lines] if are_pairs else lines


def _as_pair(line: Line) -> Line | None:
    """A line such as hop - hopping or see and sea, read as words, if it is short enough."""
    whole = ", ".join(line.entries)
    if (both := _LAST_TWO.fullmatch(whole)) and both[1] and not (line.meaning or is_english(whole)):
        return line._replace(entries=both.groups())
    forms = words_in(re.sub(r"\s[-–—]\s", ",", line.meaning))
    if not 0 < forms.longest <= line.longest + bool(re.search("['’]", whole)):  # can't - can not
        return None
    return Line(line.entries + forms.entries, mark=line.mark, asides=line.asides + forms.asides)


def words_in(text: str) -> Line:
    """A line that is only entries and the marks between them."""
    pieces = map(_WRAPPED.fullmatch, _SEPARATOR.split(_ASIDE.sub("", text)))
    entries = [piece["entry"] for piece in pieces if piece and has_letters(piece["entry"])]
    if len(entries) > 1 and (last_two := _LAST_TWO.fullmatch(entries[-1])):
        entries[-1:] = filter(None, last_two.groups())
    return Line(tuple(entries), asides=tuple(_ASIDE.findall(text)))


def _with_meaning(head: str, meaning: str, mark: str, *asides: str) -> Line:
    """An entry and what follows it. Of a sum, such as swim + ing = swimming, the result counts."""
    line, meaning = words_in(head), " ".join(_unquoted(meaning).split())
    if _PART_OF_SPEECH.fullmatch(meaning):
        asides = (meaning, *asides)
    elif "+" in head and mark == "=":
        line, asides = words_in(meaning), (head, *asides)
    elif has_letters(meaning):
        line = line._replace(meaning=meaning)
    return line._replace(mark=mark, asides=line.asides + asides)


def _as_word_then_meaning(text: str) -> Line | None:
    """A line such as "parrot A bird that talks", in which a sentence begins after the word."""
    found = _SPACE_BEFORE_MEANING.fullmatch(text)
    if not found or (text[0].isupper() and found[2][0].islower() and not found[1].isupper()):
        return None
    return _with_meaning(found[1], found[2], " ")


def _as_columns(text: str, *, are_swapped: bool) -> Line | None:
    """A line such as "cat, a pet", or if they `are_swapped`, "It has two wheels,bike"."""
    found = _COLUMNS.fullmatch(text.rstrip(",;"))
    if not found or _MARK_BEFORE_MEANING.fullmatch(found[1].split(",")[0]):
        return None
    word, mark, meaning, later = found.groups("")
    if are_swapped:
        word, meaning = meaning, word
    return _with_meaning(word, meaning, mark, later)


def _opens_with_its_meaning(text: str) -> bool:
    """Whether a line is two cells, of which the first is three words or more, and is the longer."""
    found = _COLUMNS.fullmatch(text)
    if not found or found[4] or "," in found[3] or _PART_OF_SPEECH.fullmatch(found[3]):
        return False
    return len(found[1].split()) > max(2, len(found[3].split()))


def _explains_its_word(line: Line | None) -> bool:
    """Whether a line has a part of speech or a meaning. Two words in a longer row are a phrase."""
    if not line:
        return False
    cell, *others = line.meaning.split(line.mark) if len(line.mark) > 1 else [line.meaning]
    fewest_words = 3 if others or any(line.asides[-1:]) else 2
    return len(cell.split()) >= fewest_words or any(map(_PART_OF_SPEECH.fullmatch, line.asides))


def is_sentence(text: str, line: Line, *, among_small_letters: bool = False) -> bool:
    """Whether a line's entries are really clauses. The more it looks like one, the fewer words."""
    is_one_entry, has_capital = len(line.entries) == 1, text[0].isupper()
    if is_one_entry and is_punctuated(text) and not line.meaning:
        return line.longest >= 2
    if is_one_entry and among_small_letters and _REMARK.match(line.entries[0]):
        return line.longest >= 3
    fewest_words = max(4 if has_capital else 5, len(line.entries))
    return line.longest >= fewest_words and (has_capital or not line.meaning)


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
