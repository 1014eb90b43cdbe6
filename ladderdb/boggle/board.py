"""A Boggle board, and the ways people type one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import isqrt
from typing import Self

from ladderdb.core import limits, spelling
from ladderdb.core.arguments import check_fields, checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Option, advice, counted, joined, quoted
from ladderdb.core.speller import Speller
from ladderdb.files.reading import Source

BLOCKED = "."
_FLAT_SIZES = (9, 16, 25, 36)
_LONGEST_TILE = 4
_BETWEEN_TILES = re.compile(r"[\s,;|]+")
_SHAPE = re.compile(r'"?([0-9]{1,6})"?[\s,;x×]+"?([0-9]{1,6})"?')
_FOR_A_PLAIN_Q = advice("For a plain Q, use {}.", Option("plain_q", True))
_Q_IS_QU = joined("The q was read as the Qu tile, and the u as one more U.", _FOR_A_PLAIN_Q)

TileRow = tuple[str, ...]


@dataclass(frozen=True)
class Board:
    """Rows of tiles. A tile is one or more lower-case letters, or "." for a blocked cell.

    `notes` say where its text may have been read otherwise than it was meant.
    """

    rows: tuple[TileRow, ...]
    notes: tuple[str, ...] = field(default=(), kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_fields(self)
        rows = tuple(tuple(map(spelling.normalise, row)) for row in self.rows)
        object.__setattr__(self, "rows", rows)
        if not any(rows):
            raise InputError("The board is empty. Try one such as pers/latg/sine/ters.")
        _check_size(len(rows), max(map(len, rows)))
        _common_width([{len(row)} for row in rows], ["".join(row) for row in rows])
        for number, row in enumerate(rows, 1):
            for tile in row:
                if tile != BLOCKED and not (spelling.is_word(tile) and len(tile) <= _LONGEST_TILE):
                    raise InputError(
                        f"Row {number} has {quoted(tile)}, but a tile is 1 to {_LONGEST_TILE}"
                        " letters, or . for a blocked cell."
                    )

    @classmethod
    @checked
    def parse(cls, text: str, *, plain_q: bool = False, language: str | None = None) -> Self:
        """A board from rows parted by / or new lines, or from a flat string of a square board."""
        text = Speller(language).normalise(text)
        lines = [line.strip() for line in re.split(r"[/\r\n]", text.replace('"', ""))]
        lines = [line for line in lines if _parts(line)]
        shape = _SHAPE.fullmatch(lines[0]) if lines else None
        size = (int(shape[1]), int(shape[2])) if shape else None
        if size:
            del lines[0]
        _check_size(len(lines), 0)
        if len(lines) == 1 and "/" not in text and not (size and size[0] == 1):
            rows = _one_line(lines[0], size, plain_q)
        else:
            rows = _rows(lines, size[1] if size else None, plain_q)
        if size and len(rows) != size[0]:
            raise InputError(f"The first line promises {counted(size[0], 'row')}, not {len(rows)}.")
        if plain_q:
            return cls(tuple(rows))
        return cls(
            tuple(tuple("qu" if tile == "q" else tile for tile in row) for row in rows),
            notes=(_Q_IS_QU,) if _has_u_after_q(rows) else (),
        )

    @classmethod
    @checked
    def read(
        cls,
        source: Source,
        *,
        plain_q: bool = False,
        encoding: str | None = None,
        language: str | None = None,
    ) -> Self:
        """A board from a file: one row a line, after an optional `rows columns` line."""
        from ladderdb.files.reading import decoded, read_raw
        from ladderdb.formats.lines import split_lines, without_remarks
        from ladderdb.formats.size import check_lines

        text = decoded(read_raw(source, most=limits.GRID_BYTES), encoding, check_lines)
        lines = split_lines(text.text, text.name)
        lines.texts = without_remarks(lines.texts)
        lines.drop_title(_could_be_a_row)
        gaps = [0, *filter(lines.follows_gap, range(len(lines.texts))), len(lines.texts)]
        block_sizes = [end - start for start, end in pairwise(gaps)]
        if len(block_sizes) > 1 and min(block_sizes) > 1:
            raise InputError(f"{text.name} has a second board at line {lines.numbers[gaps[1]]}.")
        return cls.parse("\n".join(lines.texts), plain_q=plain_q, language=language)

    def __str__(self) -> str:
        """The board as it can be typed."""
        tiles = [tile for row in self.rows for tile in row]
        between = "" if all(len(tile) == 1 for tile in tiles) else ","
        # A lone tile or row still needs its separator, or it would read as letters of a longer one.
        rows = [row[0] + between if len(row) == 1 else between.join(row) for row in self.rows]
        if len(rows) == 1:
            return rows[0] + "/"
        return "/".join(rows)


def square_board(tiles: Sequence[str]) -> Board:
    """The square board that has some tiles in reading order."""
    return Board(tuple(_in_rows(tiles, isqrt(len(tiles)))))


def _in_rows(tiles: Sequence[str], width: int) -> list[TileRow]:
    return [tuple(tiles[at : at + width]) for at in range(0, len(tiles), width)]


def _parts(line: str) -> TileRow:
    return tuple(filter(None, _BETWEEN_TILES.split(line)))


def _has_u_after_q(rows: list[TileRow]) -> bool:
    """Whether a u follows a lone q, either in the typing or on a path across the board."""
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    touching = (
        tiles.get((r + down, c + across))
        for (r, c), tile in tiles.items()
        if tile == "q"
        for down, across in product((-1, 0, 1), repeat=2)
    )
    return ("q", "u") in pairwise(tiles.values()) or "u" in touching


def _could_be_a_row(line: str) -> bool:
    tiles = _parts(line.replace('"', ""))
    return not line.endswith(":") and bool(
        len(tiles) <= 1 or "/" in line or _SHAPE.fullmatch(line) or max(map(len, tiles)) <= 3
    )


def _check_size(rows: int, columns: int) -> None:
    if max(rows, columns) > limits.BOARD_SIDE:
        raise limits.over_limit("The board", f"{limits.BOARD_SIDE} by {limits.BOARD_SIDE}")


def _readings(text: str, plain_q: bool) -> dict[int, TileRow | None]:
    """Each number of tiles that some text could be, with the tiles, or None if that is unsure.

    In unspaced text, each `qu` is either one tile or two.
    """
    if _BETWEEN_TILES.search(text):
        return {len(_parts(text)): _parts(text)}
    pairs = 0 if plain_q else text.count("qu")
    readings: dict[int, TileRow | None] = dict.fromkeys(range(len(text) - pairs, len(text)))
    readings[len(text) - pairs] = tuple(text if plain_q else re.findall("qu|.", text))
    readings[len(text)] = tuple(text)
    return readings


def _unsure(text: str) -> InputError:
    hint = joined(
        "Type a lone q for the Qu tile and put commas between that row's tiles.", _FOR_A_PLAIN_Q
    )
    return InputError(f"In {quoted(text)}, qu could be one tile or two.", hint=hint)


def _common_width(widths: list[set[int]], texts: list[str], promised: int | None = None) -> int:
    """The width that every row can have, or an error that names the odd row."""
    votes = Counter(width for options in widths for width in sorted(options))
    width = promised or votes.most_common(1)[0][0]
    for number, (options, text) in enumerate(zip(widths, texts, strict=True), 1):
        if width not in options:
            expected = "the first line promises" if promised else "other rows have"
            tiles = counted(min(options, key=lambda option: abs(option - width)), "tile")
            raise InputError(f"Row {number} ({quoted(text)}) has {tiles}, but {expected} {width}.")
    if not promised and list(votes.values()).count(len(widths)) > 1:
        raise _unsure(texts[0])
    return width


def _rows(lines: list[str], promised: int | None, plain_q: bool) -> list[TileRow]:
    if not lines:
        return []
    readings = [_readings(line, plain_q) for line in lines]
    _check_size(0, max(map(min, readings)))
    width = _common_width(list(map(set, readings)), lines, promised)
    rows = []
    for line, reading in zip(lines, readings, strict=True):
        if (row := reading[width]) is None:
            raise _unsure(line)
        rows.append(row)
    return rows


def _one_line(line: str, size: tuple[int, int] | None, plain_q: bool) -> list[TileRow]:
    """The rows of a board typed without slashes."""
    parts = _parts(line)
    if len(parts) > 1 and min(map(len, parts)) >= 3:
        return _rows(list(parts), size[1] if size else None, plain_q)  # pers latg sine ters
    readings = _readings(line, plain_q)
    possible_counts = [size[0] * size[1]] if size else _FLAT_SIZES
    fitting = [count for count in readings if count in possible_counts]
    if not fitting and (len(parts) > 1 or size):
        return _rows([line], size[1] if size else None, plain_q)
    if not fitting:
        raise InputError(
            f"A flat board has 9, 16, 25 or 36 letters, not {len(line)}."
            " For another shape, put / after each row."
        )
    tiles = readings[fitting[0]]
    if tiles is None or len(fitting) > 1:
        raise _unsure(line)
    return _in_rows(tiles, size[1] if size else isqrt(len(tiles)))
