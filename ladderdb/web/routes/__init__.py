"""The routes under /api/. Each reads its parameters, makes one call and gives a view."""

from collections.abc import Callable

from ladderdb.views.view import View
from ladderdb.web.asked import Asked
from ladderdb.web.routes import data, games, grids, ladders, puzzles, words

ROUTES: dict[str, Callable[[Asked], View]] = {
    "solve": ladders.solve,
    "neighbours": ladders.neighbours,
    "check": ladders.check,
    "batch": ladders.batch,
    "find": words.find,
    "crossword": words.crossword,
    "anagram": words.anagram,
    "builder": words.builder,
    "wordle": words.wordle,
    "define": words.define,
    "play": games.play,
    "boggle/play": games.boggle_play,
    "boggle/solve": games.boggle_solve,
    "boggle/shake": games.boggle_shake,
    "puzzle": puzzles.puzzle,
    "calendar": puzzles.calendar,
    "hardest": puzzles.hardest,
    "worksheet/ladders": puzzles.ladder_worksheet,
    "worksheet/boggle": puzzles.boggle_worksheet,
    "fill": grids.fill,
    "grid": grids.grid,
    "stats": data.stats,
    "schema": data.schema,
    "sql": data.sql,
    "cookbook": data.cookbook,
}
