"""`play`. The server keeps no game: a request has the moves so far, to be played again."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import (
    REQUIRED_ON_ROUTE,
    USUAL_LENGTH,
    Daily,
    PuzzleLength,
    Seed,
    Steps,
)
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.ladder_puzzles import one_puzzle
from ladderdb.commands.shared.lists import game_opening
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import chosen_seed, typed_words
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, LadderRules
from ladderdb.commands.text import ladder_game
from ladderdb.commands.text.ladders import solution_summary
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.filters import at_least, chosen_by_us
from ladderdb.ladders.rules import moves_in_words

_LADDERS_SHOWN = 12
_SET_A_PUZZLE = ("length", "steps", "seed", "daily")


@dataclass(frozen=True)
class NewGame:
    """A game for the prompts to play, with its answer if ladderdb set it."""

    game: ladderdb.LadderGame
    rules: ladderdb.Rules
    answer: ladderdb.Ladder | None


@command(
    "play",
    default_list="english",
    standard_options=("db",),
    continues_in="ladder_prompts",
    changes=LIBRARYS_AUDIENCE | {keyword: {"only": "command line"} for keyword in _SET_A_PUZZLE},
)
def play(
    request: Request,
    *,
    start: Annotated[
        str | None,
        Parameter("The first word.", label="From", positional=True, on_route=REQUIRED_ON_ROUTE),
    ] = None,
    end: Annotated[
        str | None,
        Parameter("The last word.", label="To", positional=True, on_route=REQUIRED_ON_ROUTE),
    ] = None,
    rules: LadderRules,
    length: PuzzleLength = None,
    steps: Steps = 4,
    puzzle_score: Annotated[
        int | None,
        Parameter(
            "The lowest score of the puzzle's own words and of hints. You may type any word.",
            library_name="hint_score",
            lowest=0,
            highest=100,
            only="command line",
        ),
    ] = None,
    seed: Seed = None,
    daily: Daily = False,
    ladder: Annotated[
        list[str] | None, Parameter("The words after the start, so far.", only="route")
    ] = None,
    hint: Annotated[bool, Parameter("Ask for a hint.", only="route")] = False,
    hints: Annotated[int, Parameter("How many hints have been taken.", only="route")] = 0,
    give_up: Annotated[bool, Parameter("End the game.", only="route")] = False,
) -> View | NewGame:
    """Play a ladder, between your own words or on a new puzzle.

    Example: ladderdb play cold warm
    """
    if start is not None and end is None:
        raise InputError("Give both a start and an end, or neither for a new puzzle.")
    shapes_a_puzzle = length not in (None, USUAL_LENGTH) or steps != 4
    if start is not None and (daily or seed is not None or shapes_a_puzzle):
        raise InputError("--length, --steps, --seed and --daily set a puzzle, so give no words.")

    db, answer = request.db, None
    if start is None or end is None:
        setting = rules
        if puzzle_score is not None:
            setting = replace(rules, words=at_least(rules.words, puzzle_score))
        chosen = chosen_seed(seed, daily=daily)
        try:
            puzzle = one_puzzle(request, length=length, steps=steps, seed=chosen, rules=setting)
        except NoPuzzleError as error:
            return View(answered=False, notes=[error.cause])
        start, end, answer = puzzle.start, puzzle.end, puzzle.ladder

    game = db.play(start, end, rules, hint_score=puzzle_score)
    if game.par is None:
        reason = solution_summary(db.solve(start, end, rules))
        if request.is_route:
            raise InputError(reason)
        return View(text=[game_opening(db), reason], answered=False)
    if not request.is_route:
        return NewGame(game, rules, answer)

    fault = _replay(game, typed_words(ladder or ()))
    is_over = give_up or game.won
    return View(
        json={
            "start": game.start,
            "end": game.end,
            "par": game.par,
            "rule": moves_in_words(rules),
            "alphabet": db.meta.get("alphabet", ""),
            "ladder": game.ladder,
            "won": game.won,
            "fault": fault,
            "warning": None if is_over else ladder_game.dead_end(game),
            "hint": ladder_game.hint(game) if hint and not is_over else None,
            "ending": _ending(request, game, rules, hints) if is_over else None,
        }
    )


def _replay(game: ladderdb.LadderGame, words: list[str]) -> ladderdb.Fault | None:
    """Play some words as far as they are legal, and give the fault of the first that is not."""
    for word in words:
        if fault := game.move(word):
            return fault
    return None


def _ending(
    request: Request, game: ladderdb.LadderGame, rules: ladderdb.Rules, hints: int
) -> dict[str, object]:
    from ladderdb.core.us_uk import respelled_clue

    db = request.db
    shown = replace(chosen_by_us(rules.words, "family"), spelling=game.spelling)

    def meaning_of(word: str) -> str | None:
        meaning = db.meaning(word)
        if meaning and game.spelling:
            return respelled_clue(meaning, word, game.spelling)
        return meaning

    found = db.shortest_ladders(
        game.start, game.end, replace(rules, words=shown), budget=request.budget
    )
    ladders = list(islice(found, _LADDERS_SHOWN))
    words = {word for ladder in (game.ladder, *ladders) for word in ladder}
    return {
        "summary": ladder_game.victory(game, hints) if game.won else f"Par is {game.par}.",
        "share": ladder_game.spoiler_free(game, hints),
        "count": found.solution.count,
        "ladders": ladders,
        "meanings": {word: meaning_of(word) for word in sorted(words)},
    }
