"""Joining tables that stand one below another, each with a header of its own."""

from itertools import product

from ladderdb.formats.lines import Lines
from ladderdb.formats.tables.cells import Cells, CellTable, cell_at, heading_key
from ladderdb.formats.tables.headings import WORD_HEADINGS, is_header, only_headings, role

# Testing every cell of a long list is slow, so only rows with one of these are looked at closely.
_USUAL_HEADINGS = frozenset(
    spelled for title in WORD_HEADINGS for spelled in (title, title.title(), title.upper())
)


def join_tables(table: CellTable, starts: list[int], lines: Lines) -> list[int]:
    """Take out later headers and their titles, and put their columns under the first header's.

    `starts` has the place in `lines` of each row. The result has the numbers of the rows' lines.
    """
    header = table.header
    if header is None or not (headers := _later_headers(table, header, starts, lines)):
        return [lines.numbers[start] for start in starts]
    kept, line_numbers = [], []
    places: list[int] = []
    for at, (row, start) in enumerate(zip(table.rows, starts, strict=True)):
        if at in headers:
            places = _places_under(header, row)
        is_title = at + 1 in headers and len(row) == 1 and lines.follows_gap(start)
        if at in headers or is_title:
            lines.note_aside(start)
        else:
            kept.append(_moved(row, places))
            line_numbers.append(lines.numbers[start])
    table.rows = [row + [""] * (len(header) - len(row)) for row in kept]
    return line_numbers


def _later_headers(table: CellTable, first: Cells, starts: list[int], lines: Lines) -> set[int]:
    """The places of the rows that are headers. The word `word` with its own data is not one."""
    word_headings = {cell for cell in first if role(cell) == "words"}
    telltale_cells = _USUAL_HEADINGS | word_headings
    has_numbers = bool(table.number_columns())

    def heads_a_table(row: Cells, start: int) -> bool:
        if row == first or lines.texts[start] in lines.markdown_headers:
            return True
        if telltale_cells.isdisjoint(row) or not is_header(row):
            return False
        is_reordered = sorted(map(heading_key, row)) == sorted(map(heading_key, first))
        if is_reordered or (has_numbers and only_headings(row)):
            return True
        # Otherwise it takes two of three signs, since a row of data may show any one.
        opens_block = lines.follows_gap(start) and not lines.follows_gap(start + 1)
        has_other_heading = any(role(cell) not in (None, "words") for cell in row)
        is_full = len(row) >= len(first) and all(row[: len(first)])
        has_text_for_numbers = has_numbers and is_full
        repeats_heading = not word_headings.isdisjoint(row)
        repeats_capitals = repeats_heading and not "".join(word_headings).islower()
        signs = [opens_block, has_other_heading or has_text_for_numbers, repeats_capitals]
        return signs.count(True) >= 2

    return {at for at, row in enumerate(table.rows) if heads_a_table(row, starts[at])}


def _places_under(first: Cells, later: Cells) -> list[int]:
    """The column of the first header for each of a later one's. `first` gains those that it lacks.

    A column goes under the same heading, or one that means the same. Failing that it stays where
    it is, unless it would then be taken for scores, counts or definitions.
    """
    places: dict[int, int] = {}
    for meaning in (heading_key, role):
        pairs = product(enumerate(map(meaning, later)), enumerate(map(meaning, first)))
        for (column, own), (place, other) in pairs:
            if own and own == other and place not in places.values():
                places.setdefault(column, place)
    for column, cell in enumerate(later):
        if column in places:
            continue
        is_free = column < len(first) and column not in places.values()
        if is_free and role(cell) is None and role(first[column]) in (None, "words"):
            places[column] = column
        else:
            places[column] = len(first)
            first.append(cell)
    return [places[column] for column in range(len(later))]


def _moved(row: Cells, places: list[int]) -> Cells:
    """A row with each cell in its new place."""
    if places == list(range(len(places))):
        return row
    moved = [""] * (max(places) + 1)
    for column, place in enumerate(places):
        moved[place] = cell_at(row, column)
    # Without quotes, the last column has split wherever it holds the delimiter.
    moved[places[-1]] = ", ".join(filter(None, row[len(places) - 1 :]))
    return moved
