"""A week's spelling words, as a teacher types them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import first_few, quoted
from ladderdb.files.reading import Source, Text
from ladderdb.formats import spelling_lines as lines
from ladderdb.formats.clues import CLUE_HEADINGS
from ladderdb.formats.lines import share
from ladderdb.formats.lists.any_form import is_json, read_list
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.records import Records, Row, has_headings
from ladderdb.formats.sources import every_part
from ladderdb.formats.tables.cells import cell_at, heading_key

_WORD_HEADINGS = {"word", "words", "spelling", "spellings", "spellingword", "spellingwords"}
_WORD_HEADINGS |= {"term", "vocabulary", "answer"}
_HEADINGS = _WORD_HEADINGS | {
    "",
    "no",
    "number",
    "partofspeech",
    "sentence",
    "example",
    "notes",
    "score",
}
_MARKDOWN_TITLE = re.compile(r"\A(\W*?)^#+ +(.*)", re.MULTILINE)
# `Records` leaves these on a row, since in other files they may be data: "3 cat" and "-cat".
_BARE_MARKER = re.compile(r'"?\d{1,3}[.)]?"?[\s,;|]+|[-–*+>](?=\w+$)')
_NEXT_ITEM = re.compile(r"(?<=[^\s,;|])[\s,;|]++\(?\d{1,3}[.)]\s*(?=[^\W\d])")
_FORM_FIELD = re.compile(r"(?=[A-Z])(?i:name|date|score|teacher|due)\s*[:_]")


@dataclass(frozen=True)
class SpellingList:
    """A list's entries as they were typed, its heading if it has one, and notes on the rest.

    `clues` has the definitions that the list gives, by their words.
    """

    words: tuple[str, ...]
    heading: str | None = None
    notes: tuple[str, ...] = ()
    clues: Mapping[str, str] = field(default_factory=dict, hash=False, repr=False)

    @classmethod
    @checked
    def read(cls, source: Source, encoding: str | None = None) -> "SpellingList":
        """The list in a file."""
        return _list_in([text for text, _ in every_part(source, ReadOptions(encoding=encoding))])

    @classmethod
    @checked
    def parse(cls, text: str) -> "SpellingList":
        """The list in some text.

        >>> SpellingList.parse("Week 6: magic e\\n\\n1. Cake\\n2. Ice cream")
        SpellingList(words=('Cake', 'Ice cream'), heading='Week 6: magic e', notes=())
        """
        return _list_in([Text("the spelling list", "\n".join(text.splitlines()))])


class _Item(NamedTuple):
    """A row, and what it holds."""

    row: Row
    line: lines.Line


def _list_in(parts: list[Text]) -> SpellingList:
    """The words of all the parts of a file, such as the sheets of a workbook."""
    heading = None
    words: list[str] = []
    notes: list[str] = []
    clues: dict[str, str] = {}
    for text in parts:
        part = _Part(text, may_have_title=not words and not heading)
        heading = heading or part.title
        for row, line in part.items:
            words += line.entries
            if line.meaning:
                for word in line.entries:
                    clue = _with_blank_for(word, line.meaning)
                    if clues.setdefault(word, clue) != clue:
                        part.records.leave_out(row, f"since {quoted(word)} has a clue already")
        notes += [*part.records.notes(), *part.notes]
    if not words:
        raise InputError(f"Found no words in {parts[0].name}.", hint="Write one word on each line.")
    return SpellingList(tuple(words), heading, tuple(dict.fromkeys(notes)), clues)


def _with_blank_for(word: str, meaning: str) -> str:
    """A clue that does not give its word away, as a sentence for dictation would."""
    return re.sub(rf"(?<!\w){re.escape(word)}(?=(?:e?s|e?d|ing)?\b)", "___", meaning, flags=re.I)


class _Part:
    """One text, as its `title`, the `items` that have words, and `notes` on how it was read."""

    def __init__(self, text: Text, *, may_have_title: bool) -> None:
        self.title: str | None = None
        self.notes: list[str] = []
        self._may_have_title = may_have_title
        written = text.text
        if is_json(written, ReadOptions()):
            written = ",\n".join(read_list(text, ReadOptions()).entries)
        elif may_have_title and (found := _MARKDOWN_TITLE.match(written)):
            self.title, written = _as_title(found[2]), found[1] + written[found.end() :]
        self.records = Records(
            replace(text, text=written),
            is_header=partial(_is_header, is_in_small_letters=_is_in_small_letters(written)),
            is_row=lambda row: not lines.is_heading(row.text),
        )
        above, self.records.title = self.records.title, []
        if self.records.header:
            others, self.items = above, self._table()
        else:
            others, self.items = self._typed_list([*above, *self.records])
        self._account_for(others)

    def _table(self) -> list[_Item]:
        """The rows under a header that names the column of words."""
        records, items = self.records, []
        assert records.header
        columns = records.columns(_WORD_HEADINGS)
        used = [*columns, *records.columns(CLUE_HEADINGS)]
        for row in records:
            line = lines.words_in(",".join(cell_at(row.cells, at) for at in columns))
            meaning = records.prose(row, CLUE_HEADINGS)
            if line.entries and not lines.is_heading(line.entries[0]):
                items.append(_Item(row, line._replace(meaning=" ".join(meaning.split()))))
            else:
                records.leave_out(row, "which has no word")
        named = (name for at, name in enumerate(records.header.cells) if at not in used)
        if unused := [quoted(name) for name in named if lines.has_letters(name)]:
            self.notes.append(f"Left out these columns of {records.name}: {first_few(unused)}.")
        return items

    def _typed_list(self, rows: list[Row]) -> tuple[list[Row], list[_Item]]:
        """The rows that have no words, and the items of those that have."""
        rows = [piece for row in rows for piece in _numbered_pieces(row)]
        items = [_Item(row, lines.read_line(row.text)) for row in rows]
        items = [item for item in items if item.line.entries and not _is_aside(item.row)]
        items = _with_meanings(_numbered_items(items) or items)
        if _spaces_part_words(items):
            items = [_parted_at_spaces(item) for item in items if not _is_prose(item.row)]
            if len(items) > 1:
                self.notes.append(
                    "Spaces were taken to part the list's words. "
                    "For phrases, put commas between entries."
                )
        else:
            style = _Style(rows, items)
            items = [item for item in items if style.fits(item)]
        used = {(row.line, row.text) for row, _ in items}
        return [row for row in rows if (row.line, row.text) not in used], items

    def _account_for(self, others: list[Row]) -> None:
        """Take the title from above the words, and name all else that is no word or meaning."""
        start = self.items[0].row.line if self.items else 0
        for row in others:
            could_be_title = row.line < start and not row.marker and not _is_aside(row)
            if not (could_be_title and self._take_title(row.text)):
                self.records.leave_out(row)
        for at, (row, line) in enumerate(self.items):
            is_title = at == 0 and not line.label.islower() and self._take_title(line.label)
            label = "" if is_title else line.label
            for aside in filter(None, (label, *line.asides)):
                piece = row._replace(marker="", text=aside)
                self.records.leave_out(piece, "but not the words beside it")

    def _take_title(self, text: str) -> bool:
        is_instruction = lines.is_punctuated(text) and text.endswith(".")
        if self.title or not self._may_have_title or is_instruction or not lines.has_letters(text):
            return False
        self.title = _as_title(text)
        could_be_a_word = text.replace(" ", "").isalpha() and not lines.is_heading(text)
        if could_be_a_word and not self.items[0].row.marker:
            note = f"{quoted(text)} is taken as the heading. To practise it, move it down."
            self.notes.append(note)
        return True


class _Style:
    """How most of a list's items are written, by which a line that is no item stands out."""

    def __init__(self, rows: list[Row], items: list[_Item]) -> None:
        self._first = rows[0].line if rows else 0
        self._filled = {row.line for row in rows}
        others = items[1:]
        short = [row.text for row, line in others if line.longest < 3]
        self._is_in_small_letters = share(short, lambda text: text[0].islower()) >= 0.5
        self._has_colons = share(others, lambda one: one.line.mark == ":") > 0.5
        self._has_long_phrases = share(others, lambda one: one.line.longest > 2) > 0.3
        self._has_gaps = share(others, lambda one: self._is_apart(one.row)) > 0.5
        self._is_alone = not others
        numbering = Counter(_kind_of(row.marker) for row, line in items if line.longest == 1)
        self._numbering = max(numbering, key=numbering.__getitem__, default=None)

    def fits(self, item: _Item) -> bool:
        """Whether an item has words, and is no heading, instruction or sentence."""
        row, line = item
        if lines.is_sentence(row.text, line):
            return False
        if self._is_in_small_letters and len(line.entries) == 1 and _is_remark(line.entries[0]):
            return False
        if row.marker:  # a phrase with another kind of marker is a remark under an item
            return line.longest == 1 or self._numbering in (None, _kind_of(row.marker))
        if line.label:  # but "Week 6: magic e" is a heading as a whole
            return len(line.entries) > 2 or row.line != self._first or self._is_alone
        if lines.is_heading(line.entries[0]):
            return False
        return self._is_alone or not (row.text[0].isupper() and self._stands_out(item))

    def _stands_out(self, item: _Item) -> bool:
        """Whether a line that starts with a capital is unlike a name among the words."""
        row, line = item
        if line.mark == ":" and not self._has_colons:
            return True
        if len(line.entries) > 1:
            return False
        if row.line == self._first and line.longest > 2 and not self._has_long_phrases:
            return True
        could_be_a_heading = row.line == self._first or (line.longest > 1 and not line.meaning)
        is_apart = self._is_apart(row) and not self._has_gaps
        return could_be_a_heading and is_apart and self._is_in_small_letters

    def _is_apart(self, row: Row) -> bool:
        return self._filled.isdisjoint((row.line - 1, row.line + 1))


def _is_remark(entry: str) -> bool:
    """Whether an entry is written as "Test on Friday" is, and not as a name like Bill of Rights."""
    words = entry.split()
    is_name = all(word[0].isupper() or word in ("of", "the", "and") for word in words)
    return len(words) > 2 and entry[0].isupper() and not is_name


def _is_in_small_letters(text: str) -> bool:
    return share(re.findall(r"^[\W\d]*(\w)", text, re.MULTILINE)[1:], str.islower) >= 0.5


def _is_header(row: Row, *, is_in_small_letters: bool) -> bool:
    """Whether a row names a table's columns. "word" may also begin word, work, world."""
    if row.marker or not has_headings(row, _WORD_HEADINGS):
        return False
    if len(row.cells) == 1:
        return is_in_small_letters and row.cells[0] in ("Word", "WORD")
    if has_headings(row, CLUE_HEADINGS):
        return True
    if re.search(r"\d", row.text):  # "Spellings, 4 January" is a title
        return False
    has_capitals = is_in_small_letters and not any(map(str.islower, row.cells))
    return has_capitals or all(heading_key(cell) in _HEADINGS for cell in row.cells)


def _numbered_pieces(row: Row) -> Iterator[Row]:
    """A row with its number apart, or several for a line such as "1. cat 2. dog"."""
    if not row.marker and (found := _BARE_MARKER.match(row.text)):
        row = row._replace(marker=found[0], text=row.text[found.end() :])
    pieces = _NEXT_ITEM.split(row.text) if _kind_of(row.marker) == "number" else [row.text]
    return (row._replace(text=piece.strip()) for piece in pieces)


def _kind_of(marker: str) -> str:
    if any(map(str.isdigit, marker)):
        return "number"
    return "bullet" if marker else ""


def _is_aside(row: Row) -> bool:
    """Whether a row is a comment, or a field for the child to fill in."""
    return row.text.startswith("# ") or (not row.marker and bool(_FORM_FIELD.match(row.text)))


def _numbered_items(items: list[_Item]) -> list[_Item]:
    """The items that have numbers or bullets, if those are the list and not its instructions."""
    marked = [item for item in items if item.row.marker]
    short = [row for row, line in _with_meanings(marked) if not lines.is_sentence(row.text, line)]
    plain = [row for row, line in items if not row.marker and line.longest == 1 and not line.label]
    return marked if len(short) >= max(2, len(plain)) else []


def _with_meanings(items: list[_Item]) -> list[_Item]:
    """The items read again, if most have a meaning after a mere space or in another column."""
    texts = [item.row.text for item in items]
    if share(texts, lines.as_word_then_meaning) > 0.5:
        reader = lines.as_word_then_meaning
    elif len(texts) > 1 and share(texts, lines.has_a_meaning_cell) > 0.5:
        reader = lines.as_two_columns
    elif len(texts) > 1 and share(texts, lines.as_meaning_then_word) > 0.5:
        reader = lines.as_meaning_then_word
    else:
        return items
    return [
        item if item.line.label else _Item(item.row, reader(item.row.text) or item.line)
        for item in items
    ]


def _spaces_part_words(items: list[_Item]) -> bool:
    """Whether spaces are all that the list has between its words."""
    plain = [item for item in items if item.line.mark or not _is_prose(item.row)]
    if any(row.marker or line.mark or re.search(r"[,;|\t]|  ", row.text) for row, line in plain):
        return False
    return share(plain, lambda item: item.line.longest > 1) > 0.6


def _is_prose(row: Row) -> bool:
    return lines.is_punctuated(row.text) or lines.is_heading(row.text.rpartition(":")[2].strip())


def _parted_at_spaces(item: _Item) -> _Item:
    return _Item(item.row, item.line._replace(entries=tuple(" ".join(item.line.entries).split())))


def _as_title(heading: str) -> str:
    return " ".join(heading.replace("**", "").strip('#*=_",;:| \t').split())
