"""Boggle: boards, their words, and what a game says."""

from __future__ import annotations

from collections.abc import Iterable

import ladderdb
from ladderdb.boggle.rules import SCORING, RulesName
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.view import Table, View, fields_of

_VERDICTS = {"player": "You win!", "computer": "The computer wins.", None: "It is a draw."}


def board_view(board: ladderdb.Board) -> View:
    """A board's tiles."""
    cells = ((r, c, tile) for r, row in enumerate(board.rows) for c, tile in enumerate(row))
    table = Table(("row", "column", "tile"), cells)
    return View({"board": str(board), "rows": board.rows}, table, [str(board)])


def solved_boards_view(found: Listing[ladderdb.SolvedBoard]) -> View:
    """Boards with their words."""
    json = ({"board": str(one.board), "rows": one.board.rows, "words": one.words} for one in found)
    table = Table(("board", "words"), ((str(one.board), " ".join(one.words)) for one in found))
    return View(json, table, (str(one.board) for one in found), not found.empty, found)


def board_words_view(found: Listing[ladderdb.BoardWord]) -> View:
    """The words of a `BoardSolution`."""
    json = fields_of(found.result) | {"words": found}
    return View(json, word_table(found), (one.word for one in found), not found.empty, found)


def word_table(found: Iterable[ladderdb.BoardWord]) -> Table:
    """Words with their points and paths."""
    rows = ((one.word, one.points, " ".join(f"{r},{c}" for r, c in one.path)) for one in found)
    return Table(("word", "points", "path"), rows)


def instructions(rules: RulesName) -> list[str]:
    """How words are made and scored."""
    scoring = SCORING[rules]
    return [
        f"Make words of {scoring.shortest} or more letters from tiles that touch,"
        " diagonals included.",
        "A word uses each tile once, and counts once.",
        scoring.description,
    ]


def hint_line(hint: ladderdb.BoggleHint | None) -> str:
    """A hint in words."""
    if hint is None:
        return "There is no word left to hint at."
    return f"Try a word of {hint.length} letters that starts {hint.start.upper()}."


def result_lines(result: ladderdb.BoggleResult) -> list[str]:
    """Each side's score, then who won."""
    scores = [
        f"{name}: {counted(side.points, 'point')} from {counted(len(side.words), 'word')}."
        for name, side in (("You", result.player), ("Computer", result.computer))
    ]
    return [*scores, _VERDICTS[result.winner]]
