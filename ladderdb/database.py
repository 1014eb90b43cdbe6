"""The open database: one method for each thing that ladderdb can answer.

Where one function of an engine gives the answer, that function is the method, and its signature
and docstring are the public ones. The methods that are written out here put several parts together.
Either kind imports its engine only when it is used, because start-up is most of a command's time.

In the examples, `db` is `ladderdb.open("web2")`.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import wraps
from itertools import compress, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar

import ladderdb
from ladderdb.core import bundled, limits
from ladderdb.core.arguments import checked
from ladderdb.core.budget import Budget, Progress, gathered
from ladderdb.core.filters import EVERY_WORD, KIDS_SCORE, WordFilter, at_least, for_kids
from ladderdb.core.late_imports import late_imports
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules
from ladderdb.store.connection import reading_errors
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.location import Location, chosen_location, database_path, is_outdated, path_of
from ladderdb.store.lookup import look_up

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from ladderdb.grids.checking.check import check_grid
    from ladderdb.grids.cluing import stock_clues, with_clues
    from ladderdb.grids.fill import fills
    from ladderdb.grids.laying_out.layouts import layouts
    from ladderdb.grids.slots import slot_states, slot_words
    from ladderdb.ladders.playing.marking import check, check_many
    from ladderdb.ladders.setting.calendar import calendar
    from ladderdb.ladders.setting.puzzles import set_puzzles
    from ladderdb.ladders.solving.explain import explain
    from ladderdb.ladders.solving.solve import neighbours
    from ladderdb.ladders.solving.trace import trace
    from ladderdb.ladders.study.distances import distances, nearby
    from ladderdb.ladders.study.export import export
    from ladderdb.ladders.study.figures import figures
    from ladderdb.ladders.study.hardest import hardest
    from ladderdb.puzzles.same_word import clued_words
    from ladderdb.puzzles.site.building import build_site
    from ladderdb.puzzles.slips import check_spelling
    from ladderdb.search.letters.anagram import anagrams
    from ladderdb.search.letters.builder import build_words
    from ladderdb.search.meanings.define import define
    from ladderdb.search.queries.crossword import crossword
    from ladderdb.search.queries.find import find
    from ladderdb.search.wordle.advice import advise
    from ladderdb.store.edits import edits
    from ladderdb.store.stats import analysed_lengths, schema_items, structure
    from ladderdb.store.verify import verify
else:
    globals().update(late_imports(__file__))

P = ParamSpec("P")
R = TypeVar("R")


@checked
def open(
    db: Location = None,
    *,
    progress: Progress | None = None,
    note: Callable[[str], object] | None = None,
) -> Database:
    """Open a database by name or path, or the default list.

    A bundled list is built if it is missing, and rebuilt if it is outdated, which `note` is told.
    """
    location = chosen_location(db)
    path = path_of(location)
    with reading_errors(path):
        missing = not path.exists()
    if missing and (name := bundled.list_named(location)):
        from ladderdb.ingest.pipeline import build_if_missing

        build_if_missing(name, path, progress)
    database = Database(path)
    if not is_outdated(location, meta := database.meta):
        return database
    from ladderdb.ingest.rebuilding import rebuild_if_safe

    database.close()
    if (outcome := rebuild_if_safe(path, meta, progress)) and note:
        note(outcome)
    return Database(path)


@checked
def analyse(
    db: Location = None,
    *,
    length: int | None = None,
    progress: Progress | None = None,
    budget: Budget | None = None,
) -> ladderdb.Analysis:
    """Fill a database's `word_facts` and `bridges`, for one length or for all.

    If it fails or is stopped, nothing is changed.
    """
    from ladderdb.ladders.study import analysis

    with open(db) as database:
        lexicon = database._lexicon.within(budget)
        return analysis.analyse(lexicon, length, progress or (lambda stage, fraction: None))


@checked
def edit_list(
    db: Location = None,
    *,
    add: Mapping[str, int | None] | Iterable[str] = (),
    remove: Iterable[str] = (),
    score: int | None = None,
    progress: Progress | None = None,
) -> ladderdb.EditReport:
    """Add and remove words, wholly or not at all. The edits outlive a new ingest.

    `add` may map each word to its score. `score` is one for them all, listed already or not.
    """
    from ladderdb.ingest.edits import edit

    add = [add] if isinstance(add, str) else add
    entries: dict[str, int | None] = dict(add) if isinstance(add, Mapping) else dict.fromkeys(add)
    if score is not None:
        entries = dict.fromkeys(entries, score)
    with open(db, progress=progress) as database:
        path = database.path
    return edit(path, add=entries, remove=[remove] if isinstance(remove, str) else list(remove))


class _LateMethod:
    """Stands in for a method until that is first looked up, and then imports its engine."""

    def __init__(self, import_engine: Any) -> None:
        self._import_engine = import_engine

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, database: Database | None, owner: type) -> Any:
        engine = checked(self._import_engine())

        @wraps(engine)
        def method(self: Database, *arguments: object, **keywords: object) -> object:
            return engine(self._lexicon, *arguments, **keywords)

        signature = inspect.signature(engine)
        _lexicon, *parameters = signature.parameters.values()
        own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        method.__signature__ = signature.replace(parameters=[own, *parameters])  # type: ignore[attr-defined]
        method.__name__, method.__qualname__ = self._name, f"Database.{self._name}"
        setattr(Database, self._name, method)
        return method.__get__(database, owner)


def _method(
    engine: Callable[Concatenate[Lexicon, P], R],
) -> Callable[Concatenate[Database, P], R]:
    """An engine's function as a method, with its parameters and its docstring."""
    return _LateMethod(engine)  # type: ignore[return-value]


class Database:
    """A word list and its graph, read-only. Get one from `ladderdb.open`, in a `with` block.

    A search that has a `budget` raises a StoppedError when that is spent.
    """

    def __init__(self, path: Path) -> None:
        self._lexicon = Lexicon(database_path(path))

    def _graph(self, allowed: WordFilter, budget: Budget | None = None) -> Lexicon:
        return self._lexicon.within(budget).for_ladders(allowed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Release the file."""
        self._lexicon.close()

    # The list

    define = _method(define)
    edits = _method(edits)
    analysed_lengths = _method(analysed_lengths)
    structure = _method(structure)
    schema = _method(schema_items)
    verify = _method(verify)
    stats = _method(figures)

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

    @property
    def language(self) -> str:
        """The code of the list's language, or nothing if that is not known."""
        if recorded := self._lexicon.meta.get("language"):
            return recorded
        return "en" if self._lexicon.is_english() else ""

    @checked
    def spell(self, text: str) -> str:
        """Typed text normalised as the list's entries were.

        >>> db.spell(" Work ")
        'work'
        """
        return self._lexicon.speller.word(text)

    @checked
    def __contains__(self, word: str) -> bool:
        self._lexicon.notice_changes()
        return bool(self._lexicon.find_cached([self._lexicon.speller.word(word)]))

    @checked
    def unlisted(self, words: Iterable[str]) -> list[str]:
        """Those of some words that the list lacks, each once.

        >>> db.unlisted(["work", "wrok", "wrok"])
        ['wrok']
        """
        typed = list(dict.fromkeys(words))
        spellings = self._lexicon.speller.words(typed)
        lacking = set(spellings) - self._lexicon.listed(spellings)
        return list(compress(typed, map(lacking.__contains__, spellings)))

    @checked
    def word(self, word: str) -> Word:
        """A listed word's facts, or an UnknownWordError with near spellings.

        >>> db.word("work").degree
        11
        """
        self._lexicon.notice_changes()
        return look_up(self._lexicon, word)

    @checked
    def meaning(self, word: str) -> str | None:
        """A word's clue, or else a short meaning that is not offensive, if one is known.

        >>> db.meaning("pork")
        'Meat from a pig'
        """
        from ladderdb.search.meanings.define import short_meaning

        return short_meaning(self._lexicon, self._lexicon.speller.word(word))

    @checked
    def entries(self, length: int) -> list[str]:
        """The entries of one length in source order, in lower case, duplicates included.

        >>> db.entries(3)[:2]
        ['aal', 'aam']
        """
        return self._lexicon.entries(length)

    @checked
    def sql(
        self,
        query: str,
        params: Mapping[str, object] | Sequence[object] = (),
        *,
        timeout: float = limits.SQL_SECONDS,
        budget: Budget | None = None,
        isolated: bool = False,
        attach: Mapping[str, Location] | None = None,
    ) -> ladderdb.Rows:
        """Run one read-only query. The time-out, or else the budget, runs until the last row.

        An isolated query runs in another process, where no query can outrun the limits.
        `attach` gives other databases, each under a name of its own.

        >>> list(db.sql("SELECT degree FROM words WHERE word = ?", ["work"]))
        [(11,)]
        """
        from ladderdb.store.query import SqlQuery, run_query

        others = {}
        for name, location in (attach or {}).items():
            with open(location) as other:
                others[name] = other.path
        budget = budget or Budget(timeout)
        return run_query(
            SqlQuery(self.path, others, query, params), budget=budget, isolated=isolated
        )

    def engine(self) -> Engine:
        """A read-only SQLAlchemy engine on the file."""
        from ladderdb.store.schema import read_only_engine

        return read_only_engine(self.path)

    # Ladders

    export = _method(export)
    neighbours = _method(neighbours)
    nearby = _method(nearby)
    distances = _method(distances)
    trace = _method(trace)
    explain = _method(explain)
    check = _method(check)
    check_many = _method(check_many)
    each_puzzle = _method(set_puzzles)
    calendar = _method(calendar)
    hardest = _method(hardest)

    @checked
    def shortest_ladders(
        self,
        start: str,
        end: str,
        rules: Rules = CLASSIC,
        *,
        via: str | None = None,
        budget: Budget | None = None,
    ) -> ladderdb.ShortestLadders:
        """One search, from which come the solution, every ladder and the picture.

        >>> found = db.shortest_ladders("nap", "run")
        >>> found.solution.count, len(list(found))
        (3, 3)
        """
        from ladderdb.ladders.solving.solve import ShortestLadders

        return ShortestLadders(self._graph(rules.words, budget), start, end, rules, via)

    @checked
    def solve(
        self,
        start: str,
        end: str,
        rules: Rules = CLASSIC,
        *,
        via: str | None = None,
        easiest: bool = False,
        steps: int | None = None,
        budget: Budget | None = None,
    ) -> ladderdb.Solution:
        """The friendliest shortest ladder from start to end, and how many are as short.

        With `easiest` it is the ladder of least cost. With `steps` it has exactly so many, and a
        search that has no deadline gets one of ten seconds.

        >>> db.solve("dog", "cat").ladder
        ('dog', 'dot', 'cot', 'cat')
        >>> db.solve("work", "play", easiest=True).par, db.solve("dog", "cat", steps=9).steps
        (5, 9)
        """
        lexicon = self._graph(rules.words, budget)
        if not easiest and steps is None:
            from ladderdb.ladders.solving.solve import ShortestLadders

            return ShortestLadders(lexicon, start, end, rules, via).solution
        from ladderdb.ladders.solving.beyond_par import solve_beyond_par

        return solve_beyond_par(lexicon, start, end, rules, via=via, easiest=easiest, steps=steps)

    def ladders(
        self,
        start: str,
        end: str,
        rules: Rules = CLASSIC,
        *,
        via: str | None = None,
        budget: Budget | None = None,
    ) -> Iterator[Ladder]:
        """Every shortest ladder, friendliest first, each made when it is asked for.

        >>> [ladder[1] for ladder in db.ladders("dog", "cat")]
        ['dot', 'cog', 'cog', 'dag']
        """
        return iter(self.shortest_ladders(start, end, rules, via=via, budget=budget))

    def picture(
        self,
        start: str,
        end: str,
        rules: Rules = CLASSIC,
        *,
        via: str | None = None,
        budget: Budget | None = None,
    ) -> str:
        """An SVG of all the shortest ladders. It is an InputError if there are none.

        >>> db.picture("dog", "cat")[:4]
        '<svg'
        """
        return self.shortest_ladders(start, end, rules, via=via, budget=budget).picture()

    @checked
    def batch(
        self,
        pairs: Iterable[Sequence[str] | Mapping[str, object]],
        rules: Rules = CLASSIC,
        *,
        steps_only: bool = False,
        count: bool = False,
        easiest: bool = False,
        on_solved: Callable[[int], None] | None = None,
        budget: Budget | None = None,
    ) -> Iterator[ladderdb.BatchResult]:
        """A result for each pair, in order. `on_solved` is told how many are solved so far.

        The pairs may be a pandas data frame. With `count`, each result also has the number of
        shortest ladders. With `easiest`, each is the ladder of least cost, as in `solve`.

        >>> [one.steps for one in db.batch([("dog", "cat"), {"start": "cold", "end": "warm"}])]
        [3, 4]
        """
        from ladderdb.ladders.batch.results import solve_pairs

        lexicon = self._graph(rules.words, budget)
        return solve_pairs(
            lexicon,
            pairs,
            rules,
            steps_only=steps_only,
            count=count,
            easiest=easiest,
            progress=on_solved,
        )

    @checked
    def play(
        self, start: str, end: str, rules: Rules = CLASSIC, *, hint_score: int | None = None
    ) -> ladderdb.LadderGame:
        """A new ladder game. Hints prefer words of `hint_score` or more; on `english`, 70.

        >>> db.play("dog", "cat").move("cat").kind
        'not_a_step'
        """
        from ladderdb.ladders.playing.game import LadderGame

        return LadderGame(self._graph(rules.words), start, end, rules=rules, hint_score=hint_score)

    @checked
    def puzzles(
        self,
        *,
        length: int = 4,
        steps: int = 4,
        count: int = 1,
        seed: int | date | None = None,
        unique: bool = False,
        related: bool = False,
        topic: str | None = None,
        rules: Rules = CLASSIC,
        budget: Budget | None = None,
    ) -> list[ladderdb.Puzzle]:
        """Puzzles with a true par and an answer in common words; fewer if no more exist.

        With `related`, the ends belong together. With a `topic`, they are from it.

        >>> [len(puzzle.ladder) for puzzle in db.puzzles(count=2, steps=3, seed=7)]
        [4, 4]
        """
        limits.check_range("count", count, 1, limits.LIST_ENTRIES)
        puzzles = self.each_puzzle(
            length=length,
            steps=steps,
            seed=seed,
            unique=unique,
            related=related,
            topic=topic,
            rules=rules,
            budget=budget,
        )
        return gathered(islice(puzzles, count))

    @checked
    def familiar(self, words: WordFilter = EVERY_WORD, *, kids: bool = False) -> WordFilter:
        """A filter with the defaults for publishing: fit for a family, and familiar on this list.

        `kids` is the audience "kids" and a score of 90, which is stricter than that audience alone.

        >>> db.familiar().min_score, db.familiar(kids=True).min_score
        (50, 90)
        """
        if kids:
            words = at_least(for_kids(words), KIDS_SCORE)
        return self._lexicon.for_publishing(words)

    # Finding words

    crossword = _method(crossword)
    find = _method(find)
    wordle = _method(advise)
    builder = _method(build_words)
    anagrams = _method(anagrams)

    # Grids

    with_clues = _method(with_clues)
    stock_clues = _method(stock_clues)
    slot_words = _method(slot_words)
    slots = _method(slot_states)
    check_grid = _method(check_grid)
    fills = _method(fills)
    layouts = _method(layouts)

    # Puzzles to print

    site = _method(build_site)
    check_spelling = _method(check_spelling)
    clued_words = _method(clued_words)

    @checked
    def worksheet(
        self,
        kind: str,
        *,
        own: Iterable[str] | None = None,
        clues: Mapping[str, str] | None = None,
        topic: str | None = None,
        kids: bool = False,
        age: int | None = None,
        seed: int | None = None,
        count: int = 1,
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
        **options: Any,
    ) -> list[dict[str, Any]]:
        """Puzzle documents of one kind, or of a "week", for `ladderdb.sheet`.

        `own` is a spelling list and `clues` are your own. `age` runs from 5 to 12, and `kids` is
        age 9. The `options` are the kind's, and a week's is `kinds`.

        >>> [puzzle] = db.worksheet("scramble", own=["February", "4x4"], seed=1)
        >>> puzzle["used"], puzzle["left_out"]
        (['February'], [{'word': '4x4', 'reason': 'not made of letters'}])
        """
        from ladderdb.puzzles.brief import Brief
        from ladderdb.puzzles.printing.week import set_week
        from ladderdb.puzzles.setters import set_puzzles

        brief = Brief(
            self._lexicon.within(budget or Budget(limits.SHEET_SECONDS)),
            own=own,
            clues=clues or {},
            topic=topic,
            allowed=for_kids(words, age) if kids or age else words,
            age=age,
            seed=seed,
        )
        if kind == "week":
            return set_week(brief, count, **options)
        return gathered(set_puzzles(kind, brief, count, **options))

    @checked
    def game(
        self,
        name: str,
        *,
        seed: int | None = None,
        start: str | None = None,
        end: str | None = None,
        size: int | None = None,
        board: ladderdb.Board | str | None = None,
        grid: ladderdb.Grid | str | None = None,
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
    ) -> dict[str, Any]:
        """All that a browser needs to play: a `puzzle` document, and the `words` that may be typed.

        A ladder needs its ends. The others are set from the seed, unless you give a board or grid.
        `identity` tells the puzzle from the game's others, so moves can be saved under it.

        >>> db.game("ladder", start="cold", end="warm")["puzzle"]["par"]
        4
        """
        from ladderdb.puzzles.brief import Brief
        from ladderdb.puzzles.catalogue import game_named
        from ladderdb.puzzles.one_game import given_words, one_game

        kind = game_named(name, parameter="name")
        lexicon = self._lexicon.within(budget or Budget(limits.SHEET_SECONDS))
        words = lexicon.in_one_spelling(words, given_words(start, end, grid))
        brief = Brief(lexicon, allowed=words, seed=seed)
        game = one_game(kind, brief, start=start, end=end, size=size, board=board, grid=grid)
        identity = list(kind.identity(game.puzzle))
        return {"puzzle": game.puzzle, "words": list(game.words), "identity": identity}

    # Boggle

    @checked
    def boggle(
        self,
        board: ladderdb.Board | str,
        rules: ladderdb.RulesName = "classic",
        *,
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
    ) -> ladderdb.BoardSolution:
        """Every word on one board.

        >>> [found.word for found in db.boggle("ca/xt", words=WordFilter.COMMON).words]
        ['act', 'cat', 'tax']
        """
        from ladderdb.boggle.solver import solve_board

        return solve_board(self._lexicon.within(budget), board, rules=rules, allowed=words)

    @checked
    def boards(
        self,
        *,
        count: int = 1,
        size: int = 4,
        min_words: int = 0,
        seed: int | None = None,
        rules: ladderdb.RulesName = "classic",
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
    ) -> list[ladderdb.SolvedBoard]:
        """Shaken boards with enough words. Without a budget it gives up after ten seconds.

        >>> len(db.boards(min_words=40, seed=1, words=db.familiar())[0].words) >= 40
        True
        """
        from ladderdb.boggle.boards import shaken_boards

        limits.check_range("count", count, 1, limits.LISTING)
        limits.check_range("min_words", min_words, 0)
        boards = shaken_boards(
            self._lexicon,
            size=size,
            min_words=min_words,
            seed=seed,
            rules=rules,
            allowed=words,
            budget=budget or Budget(limits.SHAKING_SECONDS),
        )
        return gathered(islice(boards, count))

    @checked
    def boggle_solver(
        self, rules: ladderdb.RulesName = "classic", *, words: WordFilter = EVERY_WORD
    ) -> ladderdb.BoggleSolver:
        """A solver for many boards, which loads the words once.

        >>> db.boggle_solver(words=WordFilter.COMMON).solve("ca/xt").points
        3
        """
        from ladderdb.boggle.solver import BoggleSolver

        return BoggleSolver(self._lexicon, rules, words)

    @checked
    def boggle_game(
        self,
        board: ladderdb.Board | str,
        rules: ladderdb.RulesName = "linear",
        *,
        words: WordFilter = EVERY_WORD,
    ) -> ladderdb.BoggleGame:
        """A new game on a board. Its `enter` also checks a single word.

        >>> db.boggle_game("pers/latg/sine/ters").enter("slate").points
        2
        """
        from ladderdb.boggle.game import BoggleGame

        return BoggleGame(self._lexicon, board, rules=rules, allowed=words)
