"""A week's spelling words, as a teacher types them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import dropwhile
from statistics import multimode

from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import first_few, quoted
from ladderdb.core.school_terms import MORE_WORDS, is_heading, signs_of_a_subject
from ladderdb.files.reading import Source, Text
from ladderdb.formats import spelling_lines as lines
from ladderdb.formats.clues import CLUE_HEADINGS
from ladderdb.formats.lines import COMMENT, share
from ladderdb.formats.lists.any_form import is_json, read_list
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.records import Records, Row, has_headings, is_title
from ladderdb.formats.sources import every_part
from ladderdb.formats.tables.cells import cell_at, heading_key

_WORD_HEADINGS = {"word", "words", "spelling", "spellings", "spellingword", "spellingwords"}
_WORD_HEADINGS |= {"term", "vocabulary", "answer"}
_OTHER_HEADINGS = {"", "no", "number", "partofspeech", "sentence", "example", "notes", "score"}
# `Records` leaves these on a row, since in other files they may be data: "3 cat" and "-cat".
_BARE_MARKER = re.compile(r'"?\d{1,3}[.)]?"?[\s,;|]+|[-–*+>](?=\w+$)')
_NEXT_ITEM = re.compile(r"(?<=[^\s,;|])[\s,;|]++\(?\d{1,3}[.)]\s*(?=[^\W\d])")
_PARTING = re.compile(r"[,;|\t→⟶➔>]|  ")
_FORM_FIELD = re.compile(r"(?=[A-Z])(?i:name|date|score|teacher|due)\s*[:_]")
_SPACES_NOTE = "Spaces were taken to part the words. For phrases, put commas between entries."

# A row, and what it holds.
_Item = tuple[Row, lines.Line]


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


def _list_in(parts: list[Text]) -> SpellingList:
    """The words of all the parts of a file, such as the sheets of a workbook."""
    heading = None
    words: list[str] = []
    notes: list[str] = []
    clues: dict[str, str] = {}
    for text in parts:
        records = _records_of(text)
        has_columns = records.header and len(records.header.cells) > 1
        items, guesses = _table(records) if has_columns else _typed_list(records)
        if not (words or heading):
            heading = _take_heading(records, items, guesses)
        for row, line in items:
            words += line.entries
            for word in line.entries if line.meaning else ():
                clue = _with_blank_for(word, line.meaning)
                if clues.setdefault(word, clue) != clue:
                    records.leave_out(row, f"since {quoted(word)} has a clue already")
            for aside in filter(None, (line.label, *line.asides)):
                records.leave_out(Row(row.line, "", aside, []), "but not the words beside it")
        notes += records.notes() + guesses
    if not words:
        raise InputError(f"Found no words in {parts[0].name}.", hint="Write one word on each line.")
    return SpellingList(tuple(words), heading, tuple(dict.fromkeys(notes)), clues)


def _with_blank_for(word: str, meaning: str) -> str:
    """A clue that does not give its word away, as a sentence for dictation would."""
    return re.sub(rf"(?<!\w){re.escape(word)}(?=(?:e?s|e?d|ing)?\b)", "___", meaning, flags=re.I)


def _records_of(text: Text) -> Records:
    written = text.text.replace("**", "")
    if is_json(written, ReadOptions()):
        written = ",\n".join(read_list(text, ReadOptions()).entries)
    initials = re.findall(r"^[\W\d]*(\w)", written, re.MULTILINE)
    return Records(
        replace(text, text=written),
        is_header=partial(_is_header, among_small_letters=share(initials[1:], str.islower) >= 0.5),
        is_row=lambda row: not is_heading(row.text),
    )


def _is_header(row: Row, *, among_small_letters: bool) -> bool:
    """Whether a row names a table's columns. "word" may also begin word, work, world."""
    if row.marker or not has_headings(row, _WORD_HEADINGS):
        return False
    if len(row.cells) == 1:
        return among_small_letters and row.cells[0] in ("Word", "WORD")
    has_capitals = among_small_letters and not any(map(str.islower, row.cells))
    all_are_known = set(map(heading_key, row.cells)) <= _WORD_HEADINGS | _OTHER_HEADINGS
    is_dated = re.search(r"\d", row.text)  # "Spellings, 4 January" is a title
    return has_headings(row, CLUE_HEADINGS) or (not is_dated and (has_capitals or all_are_known))


def _table(records: Records) -> tuple[list[_Item], list[str]]:
    """The rows under a header that names the column of words, and a note on other columns."""
    assert records.header
    items, columns = [], records.columns(_WORD_HEADINGS)
    for row in records:
        line = lines.words_in(",".join(cell_at(row.cells, at) for at in columns))
        meaning = " ".join(records.prose(row, CLUE_HEADINGS).split())
        if line.entries and not is_heading(line.entries[0]):
            items.append((row, line._replace(meaning=meaning)))
        else:
            records.leave_out(row, "which has no word")
    used = records.columns(_WORD_HEADINGS | CLUE_HEADINGS)
    others = (name for at, name in enumerate(records.header.cells) if at not in used)
    if unused := [quoted(name) for name in others if lines.has_letters(name)]:
        return items, [f"Left out these columns of {records.name}: {first_few(unused)}."]
    return items, []


def _typed_list(records: Records) -> tuple[list[_Item], list[str]]:
    """The rows that have words, and a note on any guess. The others become the records' asides."""
    rows = [piece for row in sorted([*records.asides, *records]) for piece in _numbered_pieces(row)]
    worded = [row for row in rows if lines.read_line(row.text).entries and not _is_aside(row)]
    items, guesses = _numbered_items(worded) or _items_of(worded), []
    plain = [(row, line) for row, line in items if line.mark or not _is_prose(row.text)]
    are_parted = any(row.marker or line.mark or _PARTING.search(row.text) for row, line in plain)
    if not are_parted and share(plain, lambda item: item[1].longest > 1) > 0.6:
        items = [(row, line.parted_at_spaces()) for row, line in plain]
        guesses = [_SPACES_NOTE] if len(items) > 1 else []
    else:
        items = _fitting(items, [row.line for row in rows if not COMMENT.match(row.text)])
    marked = [line.meaning for _, line in items if line.mark]
    if any(marked) and share(marked, lambda meaning: " " not in meaning) > 0.5:
        clues = first_few([quoted(meaning) for meaning in marked if meaning])
        guesses.append(f"Took these as clues: {clues}. To practise them, part them with commas.")
    used = {(row.line, row.text) for row, _ in items}
    records.asides = [row for row in rows if (row.line, row.text) not in used]
    return items, guesses


def _numbered_pieces(row: Row) -> Iterator[Row]:
    """A row with its number apart, or several for a line such as "1. cat 2. dog"."""
    if not row.marker and (found := _BARE_MARKER.match(row.text)):
        row = row._replace(marker=found[0], text=row.text[found.end() :])
    pieces = _NEXT_ITEM.split(row.text) if _numbering(row) == "number" else [row.text]
    return (row._replace(text=piece.strip()) for piece in pieces)


def _numbering(row: Row) -> str:
    return "number" if re.search(r"\d", row.marker) else "bullet" if row.marker else ""


def _is_aside(row: Row) -> bool:
    """Whether a row is a comment, or a field for the child to fill in."""
    return bool(COMMENT.match(row.text) or (not row.marker and _FORM_FIELD.match(row.text)))


def _items_of(rows: list[Row]) -> list[_Item]:
    return list(zip(rows, lines.paired(lines.read_together([r.text for r in rows])), strict=True))


def _numbered_items(rows: list[Row]) -> list[_Item]:
    """The items that have numbers or bullets, if those are the list and not its instructions."""
    below = dropwhile(lambda row: not row.marker, rows)
    more = list(dropwhile(lambda row: row.marker or not MORE_WORDS.match(row.text), below))
    above = rows[: len(rows) - len(more)]
    marked = _items_of([row for row in above if row.marker] + more)
    short = [row for row, line in marked if row.marker and not lines.is_sentence(row.text, line)]
    unmarked = [lines.read_line(row.text) for row in above if not row.marker]
    words = [line for line in unmarked if line.longest == 1 and not line.label]
    return marked if len(short) >= max(2, len(words)) else []


def _is_prose(text: str) -> bool:
    return lines.is_punctuated(text) or is_heading(text.rpartition(":")[2].strip())


def _fitting(items: list[_Item], filled: list[int]) -> list[_Item]:
    """The items that are no heading, instruction or sentence. `filled` has the lines' numbers."""
    near = {line + step for line in filled for step in (-1, 1)}
    others = items[1:]
    initials = [row.text[0] for row, line in others if line.longest < 3]
    has_small_letters = share(initials, str.islower) >= 0.5
    below = [max(line.entries, key=len, default=row.text) for row, line in others]
    has_colons = share(others, lambda item: item[1].mark == ":") > 0.5
    has_gaps = share(others, lambda item: item[0].line not in near) > 0.5
    numberings = multimode(_numbering(row) for row, line in items if line.longest == 1)

    def is_no_item(row: Row, line: lines.Line) -> bool:
        if lines.is_sentence(row.text, line, among_small_letters=has_small_letters):
            return True
        if row.marker:  # a phrase that is not marked as the words are is a remark on them
            return line.longest > 1 and bool(numberings) and _numbering(row) not in numberings
        is_first = bool(others) and row.line == filled[0]
        if line.label:  # "Week 6: magic e" is a heading as a whole
            return is_first and len(line.entries) <= 2
        # A line with a capital may be a name, unless it is written as the others are not.
        is_odd = line.mark == ":" and not has_colons
        if len(line.entries) == 1:
            is_apart = not has_gaps and row.line not in near
            is_odd |= is_apart and has_small_letters and line.longest > 1 and not line.meaning
            subject = is_first and not line.meaning and signs_of_a_subject(row.text, below)
            is_odd |= is_first and is_title(line.entries[0], below, signs=is_apart + subject)
        is_odd &= bool(others) and row.text[0].isupper()
        return is_odd or is_heading(line.entries[0])

    return [item for item in items if not is_no_item(*item)]


def _take_heading(records: Records, items: list[_Item], guesses: list[str]) -> str | None:
    """Take the heading out of the asides above the first item, or else out of that item's label."""
    if not items:
        return None
    first, line = items[0]
    for row in records.asides:
        is_instruction = lines.is_punctuated(row.text) and row.text.endswith(".")
        is_markdown = row is records.asides[0] and re.match("#+ ", row.text)
        could_be_one = is_markdown or not (row.marker or is_instruction or _is_aside(row))
        if row.line < first.line and could_be_one and lines.has_letters(row.text):
            records.asides.remove(row)
            heading = row.text
            break
    else:
        if not line.label or line.label.islower():
            return None
        heading, items[0] = line.label, (first, line._replace(label=""))
    if heading.replace(" ", "").isalpha() and not (is_heading(heading) or first.marker):
        guesses.append(f"{quoted(heading)} is taken as the heading. To practise it, move it down.")
    return " ".join(heading.strip('#*=_",;:| \t').split())
