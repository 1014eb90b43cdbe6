"""The games. The server keeps none: a request has the moves so far, and they are played again."""

from dataclasses import replace
from itertools import islice
from operator import attrgetter

import ladderdb
from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.filters import chosen_by_us
from ladderdb.core.listing import Listing
from ladderdb.ladders.rules import moves_in_words
from ladderdb.views import boggle, ladder_game
from ladderdb.views.ladders import solution_summary
from ladderdb.views.view import View, json_view
from ladderdb.web.asked import Asked

_LADDERS_SHOWN = 12


def play(ask: Asked) -> View:
    """The ladder game after the words of `ladder`, as far as they are legal."""
    rules, hints = ask.rules(clean=None), ask.number("hints", 0)
    game = ask.db.play(ask.text("start"), ask.text("end"), rules)
    if game.par is None:
        raise InputError(solution_summary(ask.db.solve(game.start, game.end, rules)))
    fault = next(filter(None, map(game.move, ask.words("ladder"))), None)
    wants_hint, over = ask.flag("hint"), ask.flag("give_up") or game.won
    return json_view(
        start=game.start,
        end=game.end,
        par=game.par,
        rule=moves_in_words(rules),
        alphabet=ask.db.meta.get("alphabet", ""),
        ladder=game.ladder,
        won=game.won,
        fault=fault,
        warning=None if over else ladder_game.dead_end(game),
        hint=ladder_game.hint(game) if wants_hint and not over else None,
        ending=_ending(ask, game, rules, hints) if over else None,
    )


def _ending(
    ask: Asked, game: ladderdb.LadderGame, rules: ladderdb.Rules, hints: int
) -> dict[str, object]:
    clean = replace(rules, words=chosen_by_us(rules.words))
    found = ask.db.shortest_ladders(game.start, game.end, clean, budget=ask.budget)
    ladders = list(islice(found, _LADDERS_SHOWN))
    words = {word for ladder in (game.ladder, *ladders) for word in ladder}
    return {
        "summary": ladder_game.victory(game, hints) if game.won else f"Par is {game.par}.",
        "share": ladder_game.spoiler_free(game, hints),
        "count": found.solution.count,
        "ladders": ladders,
        "meanings": {word: ask.db.meaning(word) for word in sorted(words)},
    }


def _board(ask: Asked) -> ladderdb.Board:
    language = ask.db.meta.get("language")
    return ladderdb.Board.parse(ask.text("board"), plain_q=ask.flag("plain_q"), language=language)


def boggle_play(ask: Asked) -> View:
    """A game of Boggle after `words`. `refusal` is that of the last."""
    rules = ask.text("rules", "classic")
    game = ask.db.boggle_game(_board(ask), rules, words=ask.filter())
    entered = [game.enter(word) for word in ask.words("words")]
    result = game.result() if ask.flag("finish") else None
    return json_view(
        board=str(game.board),
        rows=game.board.rows,
        instructions=boggle.instructions(rules),
        found=game.found,
        points=game.points,
        refusal=next((one for one in entered[-1:] if isinstance(one, ladderdb.Refusal)), None),
        ending=result and {"summary": boggle.result_lines(result), "computer": result.computer},
    )


def boggle_solve(ask: Asked) -> View:
    """Every word on a board."""
    rules = ask.text("rules", "classic")
    solution = ask.db.boggle(_board(ask), rules, words=ask.filter(), budget=ask.budget)
    words = attrgetter("words")
    return boggle.board_words_view(
        Listing(lambda: solution, limits.WEB_LISTING, "word", part=words)
    )


def boggle_shake(ask: Asked) -> View:
    """One board, or a list of `count`."""
    count = ask.maybe_number("count")
    boards = ask.db.boards(
        count=1 if count is None else count,
        size=ask.number("size", 4),
        min_words=ask.number("min_words", 0),
        seed=ask.maybe_number("seed"),
        words=ask.filter(),
        budget=ask.budget,
    )
    if count is None:
        return boggle.board_view(boards[0].board)
    return boggle.solved_boards_view(Listing(lambda: boards, 0, "board"))
