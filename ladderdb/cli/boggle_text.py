"""A Boggle board as a grid."""

from collections.abc import Iterator

from ladderdb.boggle.board import BLOCKED, Board
from ladderdb.boggle.search import Path
from ladderdb.cli.terminal import paint, width


def drawn(board: Board, path: Path = ()) -> Iterator[str]:
    """The board's lines. A path's tiles are lit, and numbered so that it shows without colour."""
    order = {cell: str(number) for number, cell in enumerate(path, 1)}
    room = max(width(tile) for row in board.rows for tile in row) + max(
        map(len, order.values()), default=0
    )

    def shown(cell: tuple[int, int], tile: str) -> str:
        capital = tile.capitalize() if len(tile.capitalize()) == len(tile) else tile  # ß has none
        text = ("·" if tile == BLOCKED else capital) + order.get(cell, "")
        return paint(f" {text}{' ' * (room - width(text))} ", "lit" if cell in order else "plain")

    edge = "─" * ((room + 2) * len(board.rows[0]))
    yield f"┌{edge}┐"
    for r, row in enumerate(board.rows):
        yield f"│{''.join(shown((r, c), tile) for c, tile in enumerate(row))}│"
    yield f"└{edge}┘"
