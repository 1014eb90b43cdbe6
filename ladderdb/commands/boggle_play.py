"""`boggle play`. The server keeps no game: a request has the words so far, to be played again."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.boards import BoardChoice, BoggleRules, GivenBoard, Size
from ladderdb.commands.shared.common_options import Seed
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import typed_words
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, Filter
from ladderdb.commands.text.boggle import instructions, result_lines


@dataclass(frozen=True)
class BoggleSettings:
    """What the prompts need to play one game after another."""

    first: BoardChoice
    rules: ladderdb.RulesName
    words: ladderdb.WordFilter
    size: int
    seed: int | None


@command(
    "boggle play",
    default_list="english",
    standard_options=("db",),
    continues_in="boggle_prompts",
    changes=LIBRARYS_AUDIENCE
    | {
        "rules": {"on_route": {"default": "classic"}},
        "min_score": {"label": "The computer’s words"},
        "board": {"label": "Or your own board"},
        "size": {"only": "command line"},
        "seed": {"only": "command line"},
    },
)
def boggle_play(
    request: Request,
    *,
    allowed: Filter,
    given: GivenBoard,
    rules: BoggleRules = "linear",
    size: Size = 4,
    seed: Seed = None,
    words: Annotated[list[str] | None, Parameter("The words so far.", only="route")] = None,
    finish: Annotated[bool, Parameter("Let the computer take its turn.", only="route")] = False,
) -> View | BoggleSettings:
    """Play against the computer.

    Example: ladderdb boggle play --min-score 90
    """
    if not request.is_route or given.board is None:
        return BoggleSettings(given, rules, allowed, size, seed)
    game = request.db.boggle_game(given.board, rules, words=allowed)
    last = None
    for word in typed_words(words or ()):
        last = game.enter(word)
    return View(
        json={
            "board": str(game.board),
            "rows": game.board.rows,
            "instructions": instructions(rules),
            "found": game.found,
            "points": game.points,
            "refusal": last if isinstance(last, ladderdb.Refusal) else None,
            "ending": _ending(game.result()) if finish else None,
        },
        notes=list(game.board.notes),
    )


def _ending(result: ladderdb.BoggleResult) -> dict[str, object]:
    return {"summary": result_lines(result), "computer": result.computer}
