"""Reading a file of pairs, as people, spreadsheets and programs write them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, islice, pairwise

from ladderdb.core import limits, spelling
from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, advice, joined
from ladderdb.files.reading import Source
from ladderdb.formats.lines import share
from ladderdb.formats.records import Records, Row, has_headings, is_title, small_file
from ladderdb.formats.tables.cells import (
    Cells,
    CellTable,
    cell_at,
    chosen_headings,
    heading_key,
    which_column,
)

_SEPARATOR = re.compile(r"--?>|=>|[→⟶➔,;|\t]")
_JOINING_WORDS = {"to", "-", "–", "—", ">", "/"}
_JOINED_PAIR = re.compile(r"(\w+)[-–—/>](\w+)")
# Two tabs together, or a tab beside an arrow.
_ALIGNING_TAB = re.compile(r"\t\t|\t\s*[-=→]|>\s*\t")
_ROWS_TO_JUDGE_BY = 500


def _headings(names: str, labels: str) -> set[str]:
    """Each name alone, and each name or label beside `word`: start, startword, word1."""
    headings = set(names.split())
    for name in names.split() + labels.split():
        headings |= {f"{name}word", f"word{name}"}
    return headings


START_HEADINGS = _headings("start starting from source src first begin origin", "1 a")
END_HEADINGS = _headings("end ending to target dst dest destination second last goal finish", "2 b")
_LIKELIEST_HEADINGS = [[{"start"}, {"from"}, START_HEADINGS], [{"end"}, {"to"}, END_HEADINGS]]


class PairFile:
    """The rows of a pair file, ready for `Database.batch`. `notes` says what was left out.

    A row that is not two words is kept as it is, so that it gets its `bad_row` result.

    With `keep_columns`, `other_columns` names the columns that are not the start or the end, and
    `other_cells` has their text for each row.

    >>> import io
    >>> pairs = PairFile(io.BytesIO(b"id,from,to\\n7,dog,cat,easy"), keep_columns=True)
    >>> list(pairs), pairs.other_columns, pairs.other_cells
    ([('dog', 'cat')], ('id', 'column_4'), [('7', 'easy')])
    """

    @checked
    def __init__(
        self,
        source: Source,
        *,
        encoding: str | None = None,
        columns: Sequence[str | int] | None = None,
        header: bool | None = None,
        member: str | None = None,
        sheet: str | None = None,
        keep_columns: bool = False,
    ) -> None:
        text = small_file(source, encoding, member, sheet)
        is_header = partial(_is_header, chosen=chosen_headings(columns or ()))
        self._records = Records(
            text, is_header=is_header, is_row=_could_be_a_pair, has_header=header
        )
        opening = self._opening(has_header=header)
        # The two columns that hold the pairs, or None if a row is just a pair.
        self._columns = _named_columns(opening, columns, text.name)
        doubts: list[str] = []
        if not self._columns and opening.width() > 2:
            self._columns, doubts = _likeliest_columns(opening)
        if "#" in text.text:  # so that the notes have every remark before any pair is asked for
            for row in self._records:
                self._pair(row)
        self._kept = self._columns_to_keep(opening.header or []) if keep_columns else None
        self.other_columns = tuple(
            opening.heading_of(at) or f"column_{at + 1}" for at in self._kept or ()
        )
        self.notes = (*self._records.notes(), *doubts)

    def __length_hint__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[Sequence[str]]:
        records, delimiter = self._records, self._records.delimiter
        start, end = self._columns or (0, 1)
        # Most rows need only to be split, which is several times quicker.
        can_split = delimiter and not records.is_list and (self._is_wide or not self._columns)
        for line, text in records.lines.numbered():
            cells = text.split(delimiter) if can_split and '"' not in text else ()
            has_both = len(cells) > max(start, end) if self._columns else len(cells) == 2
            if has_both and cells[start].isalpha() and cells[end].isalpha():
                yield cells[start], cells[end]
            else:
                yield self._pair(records.row(line, text))

    @property
    def other_cells(self) -> list[tuple[str, ...]]:
        """The other cells of every row."""
        return list(self.each_rows_other_cells())

    def each_rows_other_cells(self) -> Iterator[tuple[str, ...]]:
        """The other cells of one row after another, so that they are never all in memory."""
        if self._kept is not None:
            for cells in map(self._cells, self._records):
                yield tuple([cell_at(cells, at) for at in self._kept])

    def _opening(self, *, has_header: bool | None) -> CellTable:
        """The header and the first rows. A title or a header that only they reveal is left out."""
        records = self._records
        rows = list(islice(records, _ROWS_TO_JUDGE_BY))
        if not records.header and _opens_with_a_title(rows):
            records.drop_first_row()
            del rows[0]
        # Two words a line may be parted in any way, but a wider table keeps to its delimiter.
        self._is_wide = CellTable([row.cells for row in rows]).width() > 2
        self._is_wide |= bool(records.header and len(records.header.cells) > 2)
        opening = CellTable(list(map(self._cells, rows)))
        if records.header:
            opening.header = self._cells(records.header)
        elif has_header is None and _opens_with_headings(opening):
            records.drop_first_row("which was taken for a header")
            opening.header = opening.rows.pop(0)
        return opening

    def _cells(self, row: Row) -> Cells:
        if len(row.cells) > 1 and (self._is_wide or '"' in row.text):
            return row.cells
        return _split_line(self._records.without_remark(row, row.text).strip())

    def _pair(self, row: Row) -> Sequence[str]:
        """A row's start and end, or else whatever it has."""
        cells = self._cells(row)
        if not self._columns:
            return cells
        ends = (cell_at(cells, at) for at in self._columns)
        return tuple([self._records.without_remark(row, end) for end in ends])

    def _columns_to_keep(self, header: Cells) -> list[int]:
        """Each other column that has a heading or a filled cell, however ragged the rows."""
        filled = {at for at, heading in enumerate(header) if heading}
        for row in self._records:
            filled.update(at for at, cell in enumerate(self._cells(row)) if cell)
            if len(filled) > limits.KEPT_COLUMNS:
                place = f"Line {row.line} of {self._records.name}"
                raise limits.over_limit(place, f"{limits.KEPT_COLUMNS:,} columns to keep")
        return sorted(filled.difference(self._columns or (0, 1)))


@lru_cache  # a stream of JSON has the same keys on every line
def end_keys(keys: tuple[str, ...], chosen: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The keys of the start and the end, or none if the keys alone leave a doubt.

    >>> end_keys(("id", "To", "From")), end_keys(("source", "start", "end"))
    (('From', 'To'), ('start', 'end'))
    """
    found = []
    for choices in [[{heading_key(one)}] for one in chosen] or _LIKELIEST_HEADINGS:
        named = ([key for key in keys if heading_key(key) in names] for names in choices)
        found.append(next(filter(None, named), []))
    return (found[0][0], found[1][0]) if list(map(len, found)) == [1, 1] else ()


def _is_header(row: Row, *, chosen: set[str]) -> bool:
    row = row._replace(cells=row.cells if len(row.cells) > 1 else _split_line(row.text))
    return has_headings(row, START_HEADINGS, END_HEADINGS) or has_headings(row, chosen)


def _could_be_ends(start: str, end: str) -> bool:
    """Whether two texts are words of one length, as the ends of most puzzles are."""
    return len(start) == len(end) and spelling.is_word(start) and spelling.is_word(end)


def _split_line(line: str) -> Cells:
    """The cells of a line on its own, whichever separator it uses."""
    cells = _SEPARATOR.split(line.rstrip(",;\t "))
    if len(cells) == 1:
        cells = line.rstrip(",;\t ").split() or [line]
        if len(cells) == 3 and cells[1].lower() in _JOINING_WORDS:
            del cells[1]
        elif joined := _JOINED_PAIR.fullmatch(line):
            cells = list(joined.groups())
    elif len(cells) > 2 and cells[0] and _ALIGNING_TAB.search(line):
        cells = [cell for cell in cells if cell.strip()]  # tabs that only line things up
    return [cell.strip(" \"'") for cell in cells]


def _could_be_a_pair(row: Row) -> bool:
    """Whether a line could be a row, rather than a title or a comment."""
    cells = [cell for cell in _split_line(row.text) if cell.lower() not in _JOINING_WORDS]
    if _SEPARATOR.search(row.text):
        return " " not in cell_at(cells, 0) or sum(map(spelling.is_word, cells)) > 1
    return any(_could_be_ends(*two) for two in pairwise(cells)) or row.text[:1].islower()


def _opens_with_a_title(rows: list[Row]) -> bool:
    """Whether a first line such as `Word list` is a title, though it looks like a pair."""
    if len(rows) < 2 or _SEPARATOR.search(rows[0].text) or rows[0].marker:
        return False
    gaps = [below.line - row.line > 1 for row, below in pairwise(rows[:3])]
    stands_apart = gaps == [True, False] or bool(_SEPARATOR.search(rows[1].text))
    cells = (_split_line(row.text.partition(" #")[0]) for row in rows)
    first, *below = (" ".join(filter(spelling.is_word, some)) for some in cells)
    return is_title(first, below, signs=stands_apart + (not _could_be_a_pair(rows[0])))


def _opens_with_headings(table: CellTable) -> bool:
    """Whether the first row stands out from its columns. Headings are not words of one length."""
    words = [cell for row in table.rows[:1] for cell in row if spelling.is_word(cell)]
    return not (len(words) > 1 and _could_be_ends(*words[:2])) and table.first_row_stands_out()


def _named_columns(
    table: CellTable, chosen: Sequence[str | int] | None, name: str
) -> tuple[int, int] | None:
    """The columns that were chosen, or else are headed, as the start and the end."""
    if chosen is not None:
        if len(chosen) != 2 or isinstance(chosen, str):
            examples = Option("columns", ("from", "to")), Option("columns", (2, 3))
            cause = Message("Give two columns, such as {} or {}.", *examples)
            raise InputError(cause, parameter="columns")
        return table.chosen_column(chosen[0], name), table.chosen_column(chosen[1], name)
    starts, ends = table.columns_headed(START_HEADINGS), table.columns_headed(END_HEADINGS)
    if not starts or not ends or (starts, ends, len(table.header or ())) == ([0], [1], 2):
        return None
    of_words = set(table.word_columns()).intersection(starts + ends)  # preferred among several
    if len(of_words) > 3:
        raise which_column(f"{name} has several columns of starts and ends.", "columns")
    return min(of_words.intersection(starts) or starts), min(of_words.intersection(ends) or ends)


def _likeliest_columns(table: CellTable) -> tuple[tuple[int, int] | None, list[str]]:
    """The only two columns of words, or else those that most often match in length, and a note."""
    columns = table.word_columns()
    # Some never change, as the `to` and `in` of a sentence do not.
    varied = [column for column in columns if len(set(table.column_sample(column))) > 1]
    for only in (columns, varied):
        if len(only) == 2:
            return (only[0], only[1]), []

    def matching(columns: tuple[int, int]) -> float:
        start, end = columns
        return share(table.rows, lambda row: _could_be_ends(cell_at(row, start), cell_at(row, end)))

    best = max(combinations(columns[:10], 2), key=matching, default=None)
    if not best or matching(best) <= 0.5:
        give = advice(": give {}", Option("columns"))
        return None, [Message("Cannot tell which two columns hold the words{}.", give)]
    took = f"Took columns {best[0] + 1} and {best[1] + 1} as the start and the end."
    return best, [joined(took, advice("To choose others, give {}.", Option("columns")))]
