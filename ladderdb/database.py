"""The open database: one method for each thing that ladderdb can answer.

A method imports its feature when it is called, because start-up is most of a command's time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from ladderdb.core import limits
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules
from ladderdb.store.connection import explained
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.location import Location, database_path, first_use_list
from ladderdb.store.lookup import look_up

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from datetime import date
    from pathlib import Path
    from typing import TextIO

    from sqlalchemy import Engine

    import ladderdb
    from ladderdb.boggle.rules import RulesName
    from ladderdb.ingest.report import Progress
    from ladderdb.ladders.export import GraphFormat
    from ladderdb.search.crossword import Length
    from ladderdb.search.ordering import Sort
    from ladderdb.store.query import Params


def open(db: Location = None, *, progress: Progress | None = None) -> Database:
    """Open a database by name or path. `default`, `web2` and `modern` are built on first use."""
    path = database_path(db)
    with explained(path):
        missing = not path.exists()
    if missing and (name := first_use_list(db)):
        from ladderdb.ingest.pipeline import build_if_missing

        build_if_missing(name, path, progress)
    return Database(path)


class Database:
    """A word list and its graph, read-only. Get one from `ladderdb.open`, in a `with` block."""

    def __init__(self, path: Path) -> None:
        self._lexicon = Lexicon(database_path(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Release the file."""
        self._lexicon.connection.close()

    # The list

    @property
    def path(self) -> Path:
        """The SQLite file."""
        return self._lexicon.path

    @property
    def meta(self) -> dict[str, str]:
        """The `meta` table: the source's name and checksum, the ingest options and so on."""
        return dict(self._lexicon.meta)

    @property
    def scored(self) -> bool:
        """Whether the list has scores. If not, every word has 0."""
        return self._lexicon.scored

    def spell(self, text: str) -> str:
        """Typed text normalised as the list's entries were."""
        return self._lexicon.spell(text)

    def __contains__(self, word: str) -> bool:
        return bool(self._lexicon.find([self.spell(word)]))

    def word(self, word: str) -> Word:
        """A listed word's facts, or an UnknownWordError with near spellings."""
        return look_up(self._lexicon, word)

    def entries(self, length: int) -> list[str]:
        """The entries of one length in source order, in lower case, duplicates included."""
        return self._lexicon.entries(length)

    def stats(self) -> ladderdb.Stats:
        """The totals, and the graph's figures for each length."""
        from ladderdb.store.stats import stats

        return stats(self._lexicon)

    def schema(self) -> list[ladderdb.SchemaItem]:
        """The file's tables, views and indexes."""
        from ladderdb.store.stats import schema_items

        return schema_items(self._lexicon)

    def sql(
        self, query: str, params: Params = (), *, timeout: float = limits.SQL_SECONDS
    ) -> ladderdb.Rows:
        """Run one read-only query. The time-out, 0 for none, runs until the last row is read."""
        from ladderdb.store.query import Rows

        return Rows(self.path, query, params, timeout)

    def engine(self) -> Engine:
        """A read-only SQLAlchemy engine on the file."""
        from ladderdb.store.schema import read_only_engine

        return read_only_engine(self.path)

    # Ladders

    def solve(self, start: str, end: str, rules: Rules = CLASSIC) -> ladderdb.Solution:
        """The friendliest shortest ladder from start to end, and how many are as short."""
        from ladderdb.ladders.solve import solve

        return solve(self._lexicon, start, end, rules)

    def ladders(self, start: str, end: str, rules: Rules = CLASSIC) -> Iterator[Ladder]:
        """Every shortest ladder, friendliest first, each made when it is asked for."""
        from ladderdb.ladders.solve import all_ladders

        return all_ladders(self._lexicon, start, end, rules)

    def neighbours(self, word: str, rules: Rules = CLASSIC) -> list[Word]:
        """The words one step away, in alphabetical order."""
        from ladderdb.ladders.solve import neighbours

        return neighbours(self._lexicon, word, rules)

    def batch(
        self,
        pairs: Iterable[Sequence[str]],
        rules: Rules = CLASSIC,
        *,
        steps_only: bool = False,
        on_solved: Callable[[int], None] | None = None,
    ) -> Iterator[ladderdb.BatchResult]:
        """A result for each pair, in order. `on_solved` is told how many are solved so far."""
        from ladderdb.ladders.batch import solve_pairs

        return solve_pairs(self._lexicon, pairs, rules, steps_only, on_solved)

    def trace(self, start: str, end: str, rules: Rules = CLASSIC) -> Iterator[ladderdb.Expansion]:
        """A one-way breadth-first search, an expanded word at a time, until it reaches the end."""
        from ladderdb.ladders.trace import trace

        return trace(self._lexicon, start, end, rules)

    def explain(self, start: str, end: str, rules: Rules = CLASSIC) -> list[ladderdb.SearchCost]:
        """The work of a forward, a backward and a bidirectional search."""
        from ladderdb.ladders.explain import explain

        return explain(self._lexicon, start, end, rules)

    def check(self, ladder: Sequence[str], rules: Rules = CLASSIC) -> ladderdb.Verdict:
        """A player's ladder judged: its first bad step, and its steps against par."""
        from ladderdb.ladders.judge import check

        return check(self._lexicon, ladder, rules)

    def play(self, start: str, end: str, rules: Rules = CLASSIC) -> ladderdb.LadderGame:
        """A new ladder game."""
        from ladderdb.ladders.game import LadderGame

        return LadderGame(self._lexicon, start, end, rules)

    def puzzles(
        self,
        *,
        length: int = 4,
        steps: int = 4,
        count: int = 1,
        seed: int | date | None = None,
        unique: bool = False,
        rules: Rules = CLASSIC,
    ) -> list[ladderdb.Puzzle]:
        """Puzzles with a true par and an answer in common words; fewer if no more exist."""
        from ladderdb.ladders.setter import set_puzzles

        return set_puzzles(self._lexicon, length, steps, count, seed, unique, rules)

    def hardest(self, length: int, *, words: WordFilter = EVERY_WORD) -> ladderdb.Hardest:
        """The pairs of one length whose shortest ladders are longest."""
        from ladderdb.ladders.hardest import hardest

        return hardest(self._lexicon, length, words)

    def picture(self, start: str, end: str, rules: Rules = CLASSIC) -> str:
        """An SVG of all the shortest ladders. It is an InputError if there are none."""
        from ladderdb.ladders.picture import picture

        return picture(self._lexicon, start, end, rules)

    def export(
        self,
        stream: TextIO,
        format: GraphFormat = "graphml",
        *,
        length: int | None = None,
        word: str | None = None,
        words: WordFilter = EVERY_WORD,
    ) -> tuple[int, int]:
        """Write one length's graph or one word's component; give its (words, edges) counts."""
        from ladderdb.ladders.export import export

        return export(self._lexicon, stream, format, length, word, words)

    # Word puzzles

    def crossword(
        self,
        pattern: str,
        *,
        length: Length = None,
        with_letters: str = "",
        without_letters: str = "",
        words: WordFilter = EVERY_WORD,
        sort: Sort = "alpha",
    ) -> list[ladderdb.Match]:
        """The words that fit a pattern. `length` is a number or (shortest, longest)."""
        from ladderdb.search.crossword import crossword

        return crossword(self._lexicon, pattern, length, with_letters, without_letters, words, sort)

    def builder(
        self,
        rack: str,
        *,
        min_length: int = 3,
        require: str = "",
        reuse: bool = False,
        repeats: bool = True,
        words: WordFilter = EVERY_WORD,
        sort: Sort = "alpha",
    ) -> list[ladderdb.RackWord]:
        """The words that a rack can make; `?` is a blank."""
        from ladderdb.search.builder import build_words

        return build_words(self._lexicon, rack, min_length, require, reuse, repeats, words, sort)

    def anagrams(
        self,
        letters: str,
        *,
        max_words: int | None = None,
        include: Sequence[str] = (),
        min_length: int = 1,
        words: WordFilter = EVERY_WORD,
        sort: Sort = "score",
        limit: int = 0,
    ) -> Iterator[ladderdb.Anagram]:
        """Anagrams of up to `max_words` words. By score, each is found when it is asked for."""
        from ladderdb.search.anagram import anagrams, first_in_order

        found = anagrams(self._lexicon, letters, max_words, include, min_length, words)
        return first_in_order(found, sort, limit)

    # Boggle

    def boggle(
        self,
        board: ladderdb.Board | str,
        rules: RulesName = "classic",
        *,
        words: WordFilter = EVERY_WORD,
    ) -> ladderdb.BoardSolution:
        """Every word on one board."""
        from ladderdb.boggle.solver import solve_board

        return solve_board(self._lexicon, board, rules, words)

    def boggle_solver(
        self, rules: RulesName = "classic", *, words: WordFilter = EVERY_WORD
    ) -> ladderdb.BoggleSolver:
        """A solver for many boards, which loads the words once."""
        from ladderdb.boggle.solver import BoggleSolver

        return BoggleSolver(self._lexicon, rules, words)

    def boggle_game(
        self,
        board: ladderdb.Board | str,
        rules: RulesName = "linear",
        *,
        words: WordFilter = EVERY_WORD,
    ) -> ladderdb.BoggleGame:
        """A new game on a board. Its `enter` also checks a single word."""
        from ladderdb.boggle.game import BoggleGame

        return BoggleGame(self._lexicon, board, rules, words)
