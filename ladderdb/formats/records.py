"""Any small file as numbered rows, with its header, its title and the lines left out.

Pairs, submissions, clues, calendars, spelling lists and lists to avoid are all read through this.
A reader says only what its header and its rows look like. It then uses each row or hands it to
`Records.leave_out`, so that every line of a user's file is used or is named in a note.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ladderdb.core.messages import first_few, quoted
from ladderdb.core.school_terms import is_heading
from ladderdb.files.encoding import visible
from ladderdb.files.reading import Source, Text, decoded, read_raw
from ladderdb.formats.lines import COMMENT, MARKER, Lines, plain_lines, share, unruled
from ladderdb.formats.printed import printed_table
from ladderdb.formats.size import check_lines
from ladderdb.formats.tables.cells import Cells, CellTable, cell_at, heading_key
from ladderdb.formats.tables.delimited import DELIMITERS, find_delimiter, split_row, split_rows

_EMPTY_CELLS = re.compile(r'^[ \t,;"]+$', re.MULTILINE)
_REMARK = re.compile(r"(?<=\s)#(?: .*|$)")
_LINES_ABOVE_HEADER = 20
_LINES_QUOTED = 5


class Row(NamedTuple):
    """A line, or several where a quoted cell runs on.

    `text` and `cells` are without the `marker`, which is the number or bullet of a list's item.
    """

    line: int
    marker: str
    text: str
    cells: Cells


def small_file(
    source: Source, encoding: str | None = None, member: str | None = None, sheet: str | None = None
) -> Text:
    """A file's text, ready for `Records`."""
    return decoded(read_raw(source, member, sheet), encoding, check_lines)


class Records:
    """A file's rows. `is_header` and `is_row` say whether a line looks like one of those.

    `has_header` is the user's word on the first row. `asides` has the title and the comments,
    which count as left out unless a reader takes them away. Where most items are numbered or
    bulleted, `is_list` is set. A line that `is_row` refuses is still a row if it stands among them.

    >>> text = Text("a.csv", "Club puzzles\\nid,word\\n#1,cat\\n# to do\\n2,dog")
    >>> records = Records(text, is_header=lambda row: "word" in row.cells, is_row=lambda row: False)
    >>> [(row.line, records.cell(row, {"word"})) for row in records]
    [(3, 'cat'), (5, 'dog')]
    >>> records.notes()
    ["Left out line 1 of a.csv, 'Club puzzles'; line 4, '# to do'."]
    """

    def __init__(
        self,
        text: Text,
        *,
        is_header: Callable[[Row], object],
        is_row: Callable[[Row], object],
        has_header: bool | None = None,
    ) -> None:
        self.name, self._file_notes, self._is_row = text.name, text.notes, is_row
        self.header: Row | None = None
        self._left_out: list[tuple[int, str, str]] = []
        self._has_markers = True

        written = visible(text.text).replace("\xa0", " ")
        bare = unruled(written)
        printed = printed_table(bare, self.name, lambda keys: is_header(Row(0, "", "", keys)))
        self.lines = printed or plain_lines(_EMPTY_CELLS.sub("", bare), self.name)
        self.delimiter = "," if printed else self._likeliest_delimiter()
        header_line = None if has_header is False else self._find_header(is_header)
        if not printed:
            _make_whole_rows(self.lines, written, self.delimiter)
        if header_line and header_line in self.lines.numbers:
            self._take_header(self.lines.numbers.index(header_line))
        self._leave_out_comments()
        self.is_list = self._has_markers and share(self._sample(), MARKER.match) >= 0.5
        if self.is_list:
            self.lines.part_items()
        if self.header is None and not printed:
            self.lines.drop_title(self._could_be_data)
        if self.header is None and has_header and len(self):
            self._take_header(0)
        self.asides = [self.row(*aside) for aside in sorted(self.lines.asides)]

    def __len__(self) -> int:
        return len(self.lines.texts)

    def __iter__(self) -> Iterator[Row]:
        return map(self.row, self.lines.numbers, self.lines.texts)

    def columns(self, headings: Collection[str]) -> list[int]:
        """The columns that have one of these headings, which are in lower case and only letters."""
        return CellTable([], self.header.cells if self.header else None).columns_headed(headings)

    def cell(self, row: Row, headings: Collection[str]) -> str:
        """A row's first filled cell under one of these headings, or nothing."""
        return next(filter(None, (cell_at(row.cells, at) for at in self.columns(headings))), "")

    def prose(self, row: Row, headings: Collection[str]) -> str:
        """As `cell`, for text that may hold the delimiter. Unquoted, a last column splits there."""
        last = len(self.header.cells) - 1 if self.header else -1
        if not self.delimiter or self.columns(headings) != [last] or len(row.cells) <= last + 1:
            return self.cell(row, headings)
        before = last + "".join(row.cells[:last]).count(self.delimiter)
        return row.text.split(self.delimiter, before)[-1].rstrip(self.delimiter)

    def drop_first_row(self, reason: str = "") -> None:
        """Leave out a first row that a reader, having seen the rest, can tell is not data."""
        self.leave_out(self.row(self.lines.numbers.pop(0), self.lines.texts.pop(0)), reason)

    def leave_out(self, row: Row, reason: str = "") -> None:
        """Record that a row was not used. A reason reads on from it: "which has no clue"."""
        self._left_out.append((row.line, row.marker + row.text, reason))

    def without_remark(self, row: Row, words: str) -> str:
        """Some words of a row, less a remark after them: `cord # too easy`. It is left out."""
        if "#" not in words or not (remark := _REMARK.search(words)):
            return words
        self._left_out.append((row.line, remark[0], "which is a remark at its end"))
        return words[: remark.start()].rstrip()

    def notes(self) -> list[str]:
        """One note that names every line left out, and any notes on the file as a whole."""
        asides = [(row.line, row.marker + row.text, "") for row in self.asides]
        left_out = sorted({*asides, *self._left_out})
        of_file = f" of {self.name}"
        named = [
            f"line {line}{'' if at else of_file}, {quoted(text)}{why and ', '}{why}"
            for at, (line, text, why) in enumerate(left_out[:_LINES_QUOTED])
        ]
        if others := sorted({line for line, _, _ in left_out[_LINES_QUOTED:]}):
            lines = "line" if len(others) == 1 else "lines"
            named.append(f"also {lines} {first_few(_runs(others), 100)}")
        notes = [f"Left out {'; '.join(named)}."] if named else []
        return [*notes, *self._file_notes]

    def row(self, line: int, written: str) -> Row:
        """One of the `lines`, taken apart."""
        marker = found[0] if self._has_markers and (found := MARKER.match(written)) else ""
        text = written[len(marker) :]
        return Row(line, marker, text, split_row(text, self.delimiter))

    def _sample(self) -> list[str]:
        return [text for text in self.lines.body() if not COMMENT.match(text)]

    def _likeliest_delimiter(self) -> str | None:
        return find_delimiter(self._sample() or self.lines.body())

    def _find_header(self, is_header: Callable[[Row], object]) -> int | None:
        """The line of the header, unless a row like it stands above. It sets the delimiter."""
        likeliest, opening = self.delimiter, self.lines.texts[:_LINES_ABOVE_HEADER]
        for at, text in enumerate(opening):
            for self.delimiter in [*(mark for mark in DELIMITERS if mark in text), likeliest]:
                header = self.row(0, text.removeprefix("# "))
                above = (self.row(0, one) for one in opening[:at] if not COMMENT.match(one))
                as_wide = (row for row in above if len(row.cells) >= len(header.cells))
                if is_header(header) and not any(map(self._is_row, as_wide)):
                    return self.lines.numbers[at]
        return None

    def _take_header(self, at: int) -> None:
        self.lines.set_aside_first(at)
        line, text = self.lines.numbers.pop(0), self.lines.texts.pop(0)
        self.header = self.row(line, text.removeprefix("# "))
        # Under a plain header, a cell such as "1. Ann" is whole as it stands.
        self._has_markers = bool(self.header.marker) or len(self.header.cells) < 2

    def _leave_out_comments(self) -> None:
        """A line that starts with # is a comment, unless it is a row of the file's table."""
        if not (marked := self.lines.marked_as_comments()):
            return
        usual = [self.header] if self.header else [self.row(0, one) for one in self._sample()]
        width = CellTable([row.cells for row in usual]).width()
        comments = set()
        for at in marked:
            row = self.row(0, self.lines.texts[at])
            if re.match(r'"?#+[^ #]', row.text):  # #1 and #N/A
                is_in_table = len(row.cells) > 1 or self._is_row(row)
            else:
                is_in_table = 1 < len(row.cells) == width and self._is_row(row)
            if not is_in_table:
                comments.add(at)
        self.lines.set_aside(comments)

    def _could_be_data(self, text: str) -> object:
        row = self.row(0, text)
        return (self.is_list and row.marker) or self._is_row(row)


def has_headings(row: Row, *wanted: Collection[str]) -> bool:
    """Whether a row has one of each collection of headings."""
    keys = set(map(heading_key, row.cells))
    return not any(map(keys.isdisjoint, wanted))


def is_title(first: str, below: list[str], *, signs: int) -> bool:
    """Whether a first line of words is a title, given the `signs` of one in the file's layout."""
    short = [text for text in below if len(text.split()) < 3]
    is_long = len(first.split()) > 2 and len(short) >= 0.7 * len(below)
    cases = (case for case in (str.islower, str.isupper, str.istitle) if not case(first))
    signs += is_heading(first) + any(share(short, case) >= 0.5 for case in cases)
    # A phone gives any first line a capital, so one sign is not enough.
    return first.lower() == "word list" or (first[:1].isupper() and (is_long or signs > 1))


def _make_whole_rows(lines: Lines, written: str, delimiter: str | None) -> None:
    """Join the lines that a quoted cell runs over, and take off a table's edges."""
    has_open_quotes = '"' in written and any(text.count('"') % 2 for text in lines.texts)
    if delimiter and (has_open_quotes or (delimiter == "\t" and re.search(r"(?m)^ *\t", written))):
        typed = written.split("\n")
        starts = [at for at, _ in split_rows(typed, delimiter)]
        spans = pairwise([*starts, len(typed)])
        rows = {start + 1: "\n".join(typed[start:end]) for start, end in spans}
        indent = " " if delimiter == "\t" else None  # a tab at the start is then an empty cell
        lines.rewrite([rows.get(line, "").rstrip().lstrip(indent) for line in lines.numbers])
    if delimiter == "|":  # Markdown
        lines.texts = [text.removeprefix("|").removesuffix("|").strip() for text in lines.texts]


def _runs(numbers: list[int]) -> list[str]:
    """Rising numbers, with those that follow one another as a range.

    >>> _runs([2, 4, 5, 6])
    ['2', '4 to 6']
    """
    runs = [list(run) for _, run in groupby(enumerate(numbers), lambda one: one[1] - one[0])]
    return [f"{run[0][1]} to {run[-1][1]}" if len(run) > 1 else str(run[0][1]) for run in runs]
