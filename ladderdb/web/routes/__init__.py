"""The routes under /api/. Each reads its parameters, makes one call and gives a view."""

from collections.abc import Callable

from ladderdb.views.view import View
from ladderdb.web.asked import Asked
from ladderdb.web.routes import data, games, grids, ladders, setting, words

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
    "puzzle": setting.puzzle,
    "calendar": setting.calendar,
    "hardest": setting.hardest,
    "worksheet/ladders": setting.ladder_worksheet,
    "worksheet/boggle": setting.boggle_worksheet,
    "fill": grids.fill,
    "grid": grids.grid,
    "stats": data.stats,
    "schema": data.schema,
    "sql": data.sql,
    "cookbook": data.cookbook,
}
