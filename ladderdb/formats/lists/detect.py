"""Telling a list's form from a sample of its lines. Where two readings are likely, it stops."""

import re
from itertools import chain, pairwise, zip_longest

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Alternatives, Message, Option, quoted
from ladderdb.formats.hunspell.dic import FLAGGED
from ladderdb.formats.lines import Lines, share, variety, without_remarks
from ladderdb.formats.lists.definitions import DEFINITION, INDENTED
from ladderdb.formats.lists.layouts import KNUTH
from ladderdb.formats.lists.text_lists import SPACE, in_order
from ladderdb.formats.options import Form, ReadOptions
from ladderdb.formats.tables.cells import Cells
from ladderdb.formats.tables.delimited import DELIMITERS, find_delimiter
from ladderdb.formats.tables.headings import is_header, only_headings
from ladderdb.formats.tables.numbers import is_number
from ladderdb.formats.tables.word_tables import NUMBER_AT_AN_END

_VARIED = 0.75
_MOST_CELLS = 2_000
_LITTLE_WORD = re.compile(r"(?<!\S)(?:a|an|the|of|to|or|and|in|is|that|with)(?!\S)")
_KNUTH_MARK = re.compile(".{5}[*+]")
_AFTER_LABEL = re.compile(r"[:=]| [-–—] ")


def detect_form(lines: Lines, name: str, options: ReadOptions) -> Form:
    """The form of some lines, from the most distinctive to the plainest."""
    body = without_remarks(lines.body())
    if _is_knuth(body):
        return "knuth"
    if _is_hunspell(lines, body):
        return "hunspell"
    if share(body, _is_marked_definition) >= 0.55:
        if share(body, _is_labelled_list) > 0.6:
            raise _ambiguous(name, next(filter(_is_labelled_list, body)))
        return "definitions"
    if delimiter := find_delimiter(body):
        rows = [line.split(delimiter, _MOST_CELLS) for line in body]
        if not _is_page_of_words(rows, delimiter):
            return "table"
        if _only_first_words_in_order(rows):
            raise _ambiguous(name, body[0])
        return "words"
    if share(body, NUMBER_AT_AN_END.search) >= 0.5:
        return "table"
    full_lines = body[:-1] or body  # the last line may always be short
    if share(full_lines, SPACE.search) < 0.5:
        return "lines"
    return _spaced_form(body, name, options)


def has_indented_definitions(text: str) -> bool:
    """Whether nearly every line at the margin has indented prose below it."""
    lines = [line for line in text[:65536].splitlines() if line.strip()]
    below_margin = [below for line, below in pairwise(lines) if not INDENTED.match(line)]
    return (
        len(below_margin) > 2
        and share(below_margin, INDENTED.match) > 0.8
        and share(below_margin, _LITTLE_WORD.search) > 0.3
    )


def _ambiguous(name: str, example: str) -> InputError:
    hint = Message(
        "Add {}.",
        Alternatives(
            Message("{} (several words a line)", Option("form", "words")),
            Message("{} (the first word)", Option("form", "definitions")),
            Message("{} (phrases)", Option("squash", True)),
        ),
    )
    cause = f"Cannot tell how to read the lines of {name}, such as {quoted(example)}."
    return InputError(cause, code="ambiguous", parameter="form", hint=hint)


def _is_knuth(body: list[str]) -> bool:
    uncommented = [line for line in body if not line.startswith("* ")]
    has_marks = share(uncommented, _KNUTH_MARK.match) > 0.2
    return has_marks and share(uncommented, KNUTH.fullmatch) > 0.95


def _is_hunspell(lines: Lines, body: list[str]) -> bool:
    """Whether many lines have flags, or any do below a count of the lines."""
    # A dictionary opens with about the number of its lines. A list may open with any number.
    first = lines.texts[0][:9] if lines.texts else ""
    opens_with_count = first.isdecimal() and 0.7 < int(first) / len(lines.texts) < 1.5
    flagged = share(body, FLAGGED.match)
    return flagged > 0 if opens_with_count else flagged > 0.3


def _is_marked_definition(line: str) -> bool:
    """Whether a capitalised word or a colon or dash sets a headword off from some prose."""
    parts = DEFINITION.fullmatch(line)
    if not parts:
        return False
    word, gap, rest = parts["word"], parts["gap"], parts["rest"]
    is_table_row = "\t" in gap or rest[:1] in ",;|" or any(mark in word for mark in DELIMITERS)
    if not rest or is_number(rest) or word.isdigit() or is_table_row:
        return False
    if gap.strip():
        return True
    in_capitals = word.isupper() and len(word) > 1
    return in_capitals and (rest.split()[0].islower() or rest[0] in "[(<{")


def _is_labelled_list(line: str) -> bool:
    """Whether what follows a colon could be the words themselves, as in `Pets: cat, dog`."""
    label, _, rest = _AFTER_LABEL.sub(":", line, count=1).partition(":")
    items = [item.strip("\"'[]") for item in rest.replace(",", " ").split(None, 200)]
    are_several = len(items) > 2 or (len(items) == 2 and "," in rest)
    is_prose = any(map(_LITTLE_WORD.match, items))
    are_bare_words = share(items, spelling.is_word) > 0.9 and not is_prose
    return are_several and are_bare_words and " " not in label.strip()


def _is_page_of_words(rows: list[Cells], delimiter: str) -> bool:
    """Whether delimited rows are all words, laid out to fill the page rather than in columns."""
    cells = [cell.strip(" \"'") for cell in chain.from_iterable(rows)]
    if share(cells, spelling.is_word) < 0.8 or any(map(is_number, cells)):
        return False
    first = rows[0]
    has_header = is_header(first) and len(rows) > 1 and not in_order(cells)
    if has_header or only_headings(first):
        return False
    if len(rows) == 1:
        return True
    widths = {len(row) for row in rows}
    is_flowing = delimiter == "," and all(cell.startswith(" ") for cell in first[1:])
    fills_lines = max(widths) > 2 and (is_flowing or len(widths) > 1)
    return (fills_lines or in_order(cells)) and variety(cells) >= _VARIED


def _spaced_form(body: list[str], name: str, options: ReadOptions) -> Form:
    """The form of lines that mostly have spaces: words, definitions or phrases."""
    rows = [line.split(None, _MOST_CELLS) for line in body]
    words = list(chain.from_iterable(rows))
    words_a_line = len(words) / len(rows)
    sentences = [row for row in rows if any(map(_LITTLE_WORD.match, row[1:]))]
    is_prose = len(sentences) >= max(2, len(rows) / 4) or share(words, spelling.is_word) < 0.7
    first_words = [row[0] for row in rows]
    has_headwords = len(rows) > 4 and in_order(first_words) and variety(first_words) >= _VARIED
    if is_prose and words_a_line >= 4 and has_headwords:
        return "definitions"
    lone_words = share(rows[:-1], lambda row: len(row) == 1)  # the last line may always be short
    if options.squash or (lone_words >= 0.2 and words_a_line < 2.6):
        return "lines"
    fills_lines = (words_a_line >= 2.6 or in_order(words)) and not _only_first_words_in_order(rows)
    if fills_lines and not is_prose and variety(words) >= _VARIED:
        return "words"
    raise _ambiguous(name, next(filter(SPACE.search, body), body[0]))


def _only_first_words_in_order(rows: list[Cells]) -> bool:
    """Whether rows look like headwords with their synonyms: sorted neither across nor down."""
    if len(rows) <= 5 or not in_order([row[0] for row in rows]):
        return False
    across = [cell.strip() for row in rows for cell in row]
    down = [cell.strip() for column in zip_longest(*rows) for cell in column if cell]
    return not in_order(across) and not in_order(down)
