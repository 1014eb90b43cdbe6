"""Word ladders, crosswords, anagrams and Boggle on one SQLite file.

>>> import ladderdb
>>> with ladderdb.open("web2") as db:
...     db.solve("dog", "cat").ladder
('dog', 'dot', 'cot', 'cat')

The names exported here are the public API; the modules behind them are not.
"""

from functools import cache, partial
from typing import TYPE_CHECKING

from ladderdb.core.late_imports import late_imports
from ladderdb.core.version import VERSION

__version__ = VERSION

# Each name is imported on first use, so that a query never waits for NumPy or SQLAlchemy.
if TYPE_CHECKING:
    from ladderdb.boggle.board import Board as Board
    from ladderdb.boggle.boards import SolvedBoard as SolvedBoard
    from ladderdb.boggle.dice import shake as shake
    from ladderdb.boggle.game import BoggleGame as BoggleGame
    from ladderdb.boggle.game import BoggleHint as BoggleHint
    from ladderdb.boggle.game import BoggleResult as BoggleResult
    from ladderdb.boggle.game import Refusal as Refusal
    from ladderdb.boggle.rules import RulesName as RulesName
    from ladderdb.boggle.solver import BoardSolution as BoardSolution
    from ladderdb.boggle.solver import BoardWord as BoardWord
    from ladderdb.boggle.solver import BoggleSolver as BoggleSolver
    from ladderdb.core.audiences import Audience as Audience
    from ladderdb.core.budget import Budget as Budget
    from ladderdb.core.budget import Progress as Progress
    from ladderdb.core.english import offensive_words as offensive_words
    from ladderdb.core.errors import DatabaseError as DatabaseError
    from ladderdb.core.errors import ErrorCode as ErrorCode
    from ladderdb.core.errors import InputError as InputError
    from ladderdb.core.errors import LadderdbError as LadderdbError
    from ladderdb.core.errors import NoPuzzleError as NoPuzzleError
    from ladderdb.core.errors import StoppedError as StoppedError
    from ladderdb.core.errors import UnknownWordError as UnknownWordError
    from ladderdb.core.filters import Spelling as Spelling
    from ladderdb.core.filters import WordFilter as WordFilter
    from ladderdb.core.word_book import topics as topics
    from ladderdb.database import Database as Database
    from ladderdb.database import analyse as analyse
    from ladderdb.database import edit_list as edit_list
    from ladderdb.database import open as open
    from ladderdb.formats.options import Form as Form
    from ladderdb.formats.options import Scores as Scores
    from ladderdb.formats.pairs import PairFile as PairFile
    from ladderdb.formats.spelling_lists import SpellingList as SpellingList
    from ladderdb.grids.checking.report import GridProblem as GridProblem
    from ladderdb.grids.checking.report import GridReport as GridReport
    from ladderdb.grids.cluing import CluedGrid as CluedGrid
    from ladderdb.grids.cluing import UncluedEntry as UncluedEntry
    from ladderdb.grids.fill_result import Fill as Fill
    from ladderdb.grids.fill_result import FillEntry as FillEntry
    from ladderdb.grids.fill_result import FillStatus as FillStatus
    from ladderdb.grids.grid import Grid as Grid
    from ladderdb.grids.grid import GridFormat as GridFormat
    from ladderdb.grids.slots import SlotState as SlotState
    from ladderdb.grids.slots import SlotWord as SlotWord
    from ladderdb.ingest.edits import EditReport as EditReport
    from ladderdb.ingest.pipeline import ingest_list as ingest_list
    from ladderdb.ingest.report import IngestReport as IngestReport
    from ladderdb.ingest.report import Reject as Reject
    from ladderdb.ingest.report import SourceReport as SourceReport
    from ladderdb.ladders.batch.results import BatchResult as BatchResult
    from ladderdb.ladders.batch.results import Status as Status
    from ladderdb.ladders.playing.game import LadderGame as LadderGame
    from ladderdb.ladders.playing.judge import Fault as Fault
    from ladderdb.ladders.playing.marking import Verdict as Verdict
    from ladderdb.ladders.rules import Ladder as Ladder
    from ladderdb.ladders.rules import Rules as Rules
    from ladderdb.ladders.setting.calendar import DailyPuzzle as DailyPuzzle
    from ladderdb.ladders.setting.puzzles import Puzzle as Puzzle
    from ladderdb.ladders.solving.explain import Frontier as Frontier
    from ladderdb.ladders.solving.explain import SearchCost as SearchCost
    from ladderdb.ladders.solving.solve import ShortestLadders as ShortestLadders
    from ladderdb.ladders.solving.solve import Solution as Solution
    from ladderdb.ladders.solving.trace import Expansion as Expansion
    from ladderdb.ladders.study.analysis import Analysis as Analysis
    from ladderdb.ladders.study.distances import Distances as Distances
    from ladderdb.ladders.study.distances import Nearby as Nearby
    from ladderdb.ladders.study.distances import PairCount as PairCount
    from ladderdb.ladders.study.export import GraphFormat as GraphFormat
    from ladderdb.ladders.study.hardest import Hardest as Hardest
    from ladderdb.puzzles.printing.crossword.sheet import crossword_sheet as crossword_sheet
    from ladderdb.puzzles.printing.pdf.printer import pdf as pdf
    from ladderdb.puzzles.printing.render import sheet as sheet
    from ladderdb.puzzles.printing.style import Paper as Paper
    from ladderdb.puzzles.site.building import Site as Site
    from ladderdb.puzzles.slips import SpellingCheck as SpellingCheck
    from ladderdb.search.letters.anagram import Anagram as Anagram
    from ladderdb.search.letters.builder import Points as Points
    from ladderdb.search.letters.builder import RackSort as RackSort
    from ladderdb.search.letters.builder import RackWord as RackWord
    from ladderdb.search.meanings.define import Definition as Definition
    from ladderdb.search.meanings.define import Hooks as Hooks
    from ladderdb.search.ordering import Sort as Sort
    from ladderdb.search.queries.crossword import Match as Match
    from ladderdb.search.queries.find import Found as Found
    from ladderdb.search.wordle.advice import Guess as Guess
    from ladderdb.search.wordle.advice import WordleAdvice as WordleAdvice
    from ladderdb.store.edits import Edit as Edit
    from ladderdb.store.functions import add_functions as add_functions
    from ladderdb.store.lexicon import Word as Word
    from ladderdb.store.location import database_path as database_path
    from ladderdb.store.migrate import upgrade as upgrade
    from ladderdb.store.query import Rows as Rows
    from ladderdb.store.senses import Sense as Sense
    from ladderdb.store.stats import LengthStats as LengthStats
    from ladderdb.store.stats import SchemaItem as SchemaItem
    from ladderdb.store.stats import Stats as Stats
    from ladderdb.store.stats import Structure as Structure
else:
    # The block is read only when a name is wanted, which most commands never do.
    _exports = cache(partial(late_imports, __file__))

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return sorted(_exports().keys() - {"open"})  # a star import must not hide the built-in
        if name not in _exports():
            raise AttributeError(f"module 'ladderdb' has no attribute {name!r}")
        return _exports()[name]()

    def __dir__() -> list[str]:
        return [*_exports(), "__version__"]
