"""`boggle shake`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.boards import MinWords, Size
from ladderdb.commands.shared.common_options import Seed
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.boggle import drawn
from ladderdb.core import limits
from ladderdb.core.filters import audience_of
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted


@command(
    "boggle shake",
    default_list="english",
    timeout=limits.SHAKING_SECONDS,
    time_out_fails="route",
    changes={"db": {"help": "The list whose words count.", "variable": None}},
)
def boggle_shake(
    request: Request,
    *,
    size: Size = 4,
    seed: Seed = None,
    count: Annotated[int | None, Parameter("A list of this many boards.")] = None,
    min_words: MinWords = 0,
    words: Filter,
) -> View:
    """Roll a board, or several with enough words.

    Example: ladderdb boggle shake --size 5 --seed 7
    """
    needs_a_list = count is not None or min_words or audience_of(words) != "any"
    if not needs_a_list:
        board = ladderdb.shake(size, seed)
        return _board_view(board, [*drawn(board), str(board)])
    db = request.db
    found: Listing[ladderdb.SolvedBoard] = Listing(
        lambda: db.boards(
            count=1 if count is None else count,
            size=size,
            min_words=min_words,
            seed=seed,
            words=words,
            budget=request.budget,
        ),
        0,
        "board",
    )
    if count is None and not found.empty:
        return _board_view(found.result[0].board, _text(found))
    return View(
        json=({"board": str(o.board), "rows": o.board.rows, "words": o.words} for o in found),
        table=Table(("board", "words"), ((str(one.board), " ".join(one.words)) for one in found)),
        plain=(str(one.board) for one in found),
        text=_text(found),
        answered=not found.empty,
        listing=found,
    )


def _board_view(board: ladderdb.Board, text: Iterable[str]) -> View:
    cells = ((r, c, tile) for r, row in enumerate(board.rows) for c, tile in enumerate(row))
    return View(
        json={"board": str(board), "rows": board.rows},
        table=Table(("row", "column", "tile"), cells),
        plain=[str(board)],
        text=text,
    )


def _text(found: Listing[ladderdb.SolvedBoard]) -> Iterator[str]:
    for one in found:
        yield from drawn(one.board)
        yield f"{one.board}: {counted(len(one.words), 'word')}"
