"""Reading a file of pairs, as people and spreadsheets write them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter, methodcaller

from ladderdb.core import spelling
from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.files.reading import Source, decoded, read_raw, unused_parts
from ladderdb.formats import tables
from ladderdb.formats.lines import sample, split_lines
from ladderdb.formats.size import check_lines
from ladderdb.formats.tables import Row, Table, cell_at

_SEPARATOR = re.compile(r"--?>|=>|[→⟶➔,;|\t]")
_JOINING_WORDS = {"to", "-", "–", "—", ">"}


def _headings(names: str) -> set[str]:
    return {form for n in names.split() for form in (n, f"{n}word", f"word{n}")} - set("12ab")


_START = _headings("start starting from source src first begin origin 1 a")
_END = _headings("end ending to target dst dest destination second last goal finish 2 b")


class PairFile:
    """The rows of a pair file, ready for `Database.batch`. `notes` says what was left out.

    A row that is not two words is kept as it is, so that it gets its `bad_row` result.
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
    ) -> None:
        raw = read_raw(source, member, sheet)
        text = decoded(raw, encoding, check_lines)
        lines = split_lines(text.text, text.name)
        lines.drop_markers()
        delimiter = tables.find_delimiter(lines.body())
        lines.drop_title(lambda line: _is_row(line, delimiter))
        self._texts = lines.texts
        self._delimiter = delimiter or ","
        # Two words a line may be separated in any way; a wider table keeps to its delimiter.
        wide = Table([row for _, row in tables.records(sample(lines.texts), self._delimiter)])
        self._split = (
            None if sum(bool(wide.cells(c)) for c in range(wide.width())) > 2 else _split_line
        )
        head = list(islice(self._records(), 2_000))
        table = Table([row for _, row in head])
        if count := _take_header(table, columns or (), header):
            lines.set_aside_first(head[count - 1][0] + 1)
        self._columns = _choose_columns(table, columns, text.name)
        self.notes = tuple(f"Left out line {n}, {quoted(line)}." for n, line in lines.asides)
        self.notes += tuple(unused_parts(raw, member, sheet))
        if not self._columns and table.width() > 2:
            unsure = "Cannot tell which two columns hold the words: give {}."
            self.notes += (Message(unsure, Option("columns")),)

    def _records(self) -> Iterator[tuple[int, Row]]:
        return tables.records(self._texts, self._delimiter, self._split)

    def __length_hint__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[Sequence[str]]:
        rows: Iterator[Row] = map(itemgetter(1), self._records())
        if self._delimiter != "\t" and "".join(self._texts).replace(self._delimiter, "").isalpha():
            rows = map(methodcaller("split", self._delimiter), self._texts)  # the same, quicker
        if not self._columns:
            return rows
        start, end = self._columns
        return ((cell_at(row, start), cell_at(row, end)) for row in rows)


def _split_line(line: str) -> Row:
    """The cells of a line on its own, whichever separator it uses."""
    cells = _SEPARATOR.split(line, 100)
    if len(cells) == 2 and cells[0].isalpha() and cells[1].isalpha():
        return cells
    if len(cells) == 1:
        cells = line.split(None, 100)
        if len(cells) == 3 and cells[1].lower() in _JOINING_WORDS:
            del cells[1]
    elif len(cells) > 2 and cells[0] and ("\t\t" in line or re.search(r"\t\s*[-=→]|>\s*\t", line)):
        cells = [cell for cell in cells if cell.strip()]  # tabs that only line things up
    return [cell.strip(" \xa0\"'") for cell in cells]


def _is_row(line: str, delimiter: str | None) -> bool:
    cells = _split_line(line)
    if _SEPARATOR.search(line):
        return " " not in cells[0] or (delimiter is not None and f"{delimiter} " not in line)
    if len(cells) == 2 and all(map(spelling.is_word, cells)):
        sentence = cells[0].istitle() and (cells[1].islower() or delimiter is not None)
        return not sentence and (delimiter is None or len(cells[0]) == len(cells[1]))
    return delimiter is None and line.islower()


def _take_header(table: Table, columns: Sequence[str | int], header: bool | None) -> int:
    def is_header(row: Row) -> object:
        return all(names & set(map(tables.heading, row)) for names in (_START, _END))

    def could_be_pair(row: Row) -> bool:
        sentence = row[0].istitle() and all(map(str.islower, row[1:]))
        return sum(map(spelling.is_word, row)) >= 2 and len(row) >= table.width() and not sentence

    # Headings are not words of one length, as a pair is.
    lengths = [len(cell) for row in table.rows[:1] for cell in row if spelling.is_word(cell)][:2]
    unlike = len(set(lengths)) == len(lengths)
    return table.take_header(header, columns, is_header, could_be_pair, unlike)


def _choose_columns(
    table: Table, chosen: Sequence[str | int] | None, name: str
) -> tuple[int, int] | None:
    """The columns of the start and the end, or None if a row should be just those two."""
    if chosen is not None:
        if len(chosen) != 2 or isinstance(chosen, str):
            examples = Option("columns", ("from", "to")), Option("columns", (2, 3))
            cause = Message("Give two columns, such as {} or {}.", *examples)
            raise InputError(cause, parameter="columns")
        return table.column(chosen[0], name), table.column(chosen[1], name)
    starts, ends = table.named(_START), table.named(_END)
    words = table.word_columns()
    if starts and ends:
        if len({*starts, *ends} & {*words}) > 3:
            raise tables.which_column(f"{name} has several columns of starts and ends.", "columns")
        found = [min(columns, key=lambda column: column not in words) for columns in (starts, ends)]
    elif table.width() > 2:
        varied = [column for column in words if len(set(table.cells(column))) > 1]
        found = words if len(words) == 2 else varied  # not the `to` and `in` of a sentence
    else:
        found = []
    if len(found) != 2 or (found == [0, 1] and len(table.header or table.rows[0]) == 2):
        return None
    return found[0], found[1]
