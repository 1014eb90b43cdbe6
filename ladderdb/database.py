"""The open database: one method for each thing that ladderdb can answer.

A method imports its feature when it is called, because start-up is most of a command's time.
In the examples, `db` is `ladderdb.open("web2")`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TextIO

import ladderdb
from ladderdb.core import bundled, limits
from ladderdb.core.arguments import checked
from ladderdb.core.budget import Budget, Progress, gathered
from ladderdb.core.filters import EVERY_WORD, KIDS_SCORE, WordFilter, at_least, for_kids
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules
from ladderdb.store.connection import reading_errors
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.location import Location, chosen_location, database_path, is_outdated, path_of
from ladderdb.store.lookup import look_up

if TYPE_CHECKING:
    from sqlalchemy import Engine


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
        return bool(self._lexicon.find_cached([self._lexicon.speller.word(word)]))

    @checked
    def unlisted(self, words: Iterable[str]) -> list[str]:
        """Those of some words that the list lacks, each once.

        >>> db.unlisted(["work", "wrok", "wrok"])
        ['wrok']
        """
        spellings = {word: self._lexicon.speller.word(word) for word in words}
        listed = self._lexicon.component_of(spellings.values())
        return [word for word, spelling in spellings.items() if spelling not in listed]

    @checked
    def word(self, word: str) -> Word:
        """A listed word's facts, or an UnknownWordError with near spellings.

        >>> db.word("work").degree
        11
        """
        return look_up(self._lexicon, word)

    @checked
    def define(self, word: str, *, clean: bool = False) -> ladderdb.Definition:
        """A word's or a phrase's senses, hooks and points, whether or not the list has it.

        >>> found = db.define("geese")
        >>> found.senses[0].base, found.points
        ('goose', 6)
        """
        from ladderdb.search.meanings.define import define

        return define(self._lexicon, word, clean)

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

    def edits(self) -> list[ladderdb.Edit]:
        """The words that the list's owner has added, removed or scored.

        >>> db.edits()
        []
        """
        from ladderdb.store.edits import edits

        return edits(self._lexicon)

    @checked
    def stats(
        self,
        *,
        length: int | None = None,
        words: WordFilter = EVERY_WORD,
        moves: Collection[str] = "change",
        budget: Budget | None = None,
    ) -> ladderdb.Stats:
        """The totals, and the graph's figures for each length or for one.

        >>> db.stats().words
        234369
        """
        from ladderdb.ladders.study.figures import figures

        return figures(self._graph(words, budget), Rules(words=words, moves=moves), length)

    def analysed_lengths(self) -> list[int]:
        """The lengths for which `ladderdb.analyse` has filled `word_facts` and `bridges`.

        >>> db.analysed_lengths()
        []
        """
        from ladderdb.store.stats import analysed_lengths

        return analysed_lengths(self._lexicon)

    @checked
    def structure(self, length: int) -> ladderdb.Structure | None:
        """A length's centre and chief cut words, or None until `ladderdb.analyse` has found them.

        >>> db.structure(4) is None
        True
        """
        from ladderdb.store.stats import structure

        return structure(self._lexicon, length)

    def schema(self) -> list[ladderdb.SchemaItem]:
        """The file's tables, views, indexes and triggers.

        >>> db.schema()[0].name
        'words'
        """
        from ladderdb.store.stats import schema_items

        return schema_items(self._lexicon)

    def verify(self) -> None:
        """Read the whole file, and raise a DatabaseError if it is damaged.

        >>> db.verify()
        """
        from ladderdb.store.verify import verify

        verify(self._lexicon)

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
        if not easiest and steps is None:
            return self.shortest_ladders(start, end, rules, via=via, budget=budget).solution
        from ladderdb.ladders.solving.beyond_par import solve_beyond_par

        lexicon = self._graph(rules.words, budget)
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
    def neighbours(self, word: str, rules: Rules = CLASSIC) -> list[Word]:
        """The words one step away, in alphabetical order.

        >>> [near.word for near in db.neighbours("study")]
        ['stude']
        """
        from ladderdb.ladders.solving.solve import neighbours

        return neighbours(self._graph(rules.words), word, rules)

    @checked
    def nearby(
        self, word: str, within: int, rules: Rules = CLASSIC, *, budget: Budget | None = None
    ) -> list[ladderdb.Nearby]:
        """The words within some steps, nearest first.

        >>> [(near.word, near.steps) for near in db.nearby("orbic", 2)][2:4]
        [('urbic', 1), ('orgia', 2)]
        """
        from ladderdb.ladders.study.distances import nearby

        return nearby(self._graph(rules.words, budget), word, within, rules)

    @checked
    def distances(
        self,
        length: int,
        *,
        words: WordFilter = EVERY_WORD,
        moves: Collection[str] = "change",
        budget: Budget | None = None,
    ) -> ladderdb.Distances:
        """How many pairs of one length lie at each distance.

        >>> found = db.distances(2)
        >>> found.counts[0].pairs, found.diameter
        (1204, 4)
        """
        from ladderdb.ladders.study.distances import distances

        return distances(self._graph(words, budget), length, Rules(words=words, moves=moves))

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
    def trace(
        self, start: str, end: str, rules: Rules = CLASSIC, *, budget: Budget | None = None
    ) -> Iterator[ladderdb.Expansion]:
        """A one-way breadth-first search, an expanded word at a time, until it reaches the end.

        >>> next(db.trace("study", "sleep")).successors
        ((1, 'stude'),)
        """
        from ladderdb.ladders.solving.trace import trace

        return trace(self._graph(rules.words, budget), start, end, rules)

    @checked
    def explain(
        self, start: str, end: str, rules: Rules = CLASSIC, *, budget: Budget | None = None
    ) -> list[ladderdb.SearchCost]:
        """The work of a forward, a backward and a bidirectional search.

        >>> [cost.expanded for cost in db.explain("work", "play")]
        [1248, 856, 86]
        """
        from ladderdb.ladders.solving.explain import explain

        return explain(self._graph(rules.words, budget), start, end, rules)

    @checked
    def check(
        self,
        ladder: Sequence[str],
        rules: Rules = CLASSIC,
        *,
        start: str | None = None,
        end: str | None = None,
        budget: Budget | None = None,
    ) -> ladderdb.Verdict:
        """A player's ladder judged: its first bad step, and its steps against par.

        >>> db.check(["dog", "cog", "cat"]).bad_step
        2
        """
        from ladderdb.ladders.playing.judge import check

        return check(self._graph(rules.words, budget), ladder, rules, start=start, end=end)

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
    def each_puzzle(
        self,
        *,
        length: int = 4,
        steps: int = 4,
        seed: int | date | None = None,
        unique: bool = False,
        related: bool = False,
        topic: str | None = None,
        rules: Rules = CLASSIC,
        budget: Budget | None = None,
    ) -> Iterator[ladderdb.Puzzle]:
        """The same puzzles until they run out, each set when it is asked for.

        >>> next(db.each_puzzle(seed=7)) == db.puzzles(seed=7)[0]
        True
        """
        from ladderdb.ladders.setting.puzzles import set_puzzles

        return set_puzzles(
            self._graph(rules.words, budget),
            length=length,
            steps=steps,
            seed=seed,
            unique=unique,
            related=related,
            topic=topic,
            rules=rules,
        )

    @checked
    def calendar(
        self,
        first: date,
        days: int,
        *,
        length: int = 4,
        steps: int | tuple[int, int] = (4, 7),
        seed: int | None = None,
        exclude: Iterable[Sequence[str] | ladderdb.DailyPuzzle] = (),
        related: bool = False,
        topic: str | None = None,
        rules: Rules = CLASSIC,
        budget: Budget | None = None,
    ) -> list[ladderdb.DailyPuzzle]:
        """A puzzle a day, easy on Monday and hard on Sunday. `exclude` has earlier ones.

        >>> [day.steps for day in db.calendar(date(2027, 1, 4), 3, steps=5, seed=1)]
        [5, 5, 5]
        """
        from ladderdb.ladders.setting.calendar import calendar

        lexicon = self._graph(rules.words, budget)
        return calendar(
            lexicon,
            first,
            days,
            length=length,
            steps=steps,
            seed=seed,
            exclude=exclude,
            related=related,
            topic=topic,
            rules=rules,
        )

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

    @checked
    def hardest(
        self,
        length: int,
        *,
        words: WordFilter = EVERY_WORD,
        moves: Collection[str] = "change",
        budget: Budget | None = None,
    ) -> ladderdb.Hardest:
        """The pairs of one length whose shortest ladders are longest.

        >>> db.hardest(3).pairs
        (('edh', 'jef'), ('gnu', 'icy'))
        """
        from ladderdb.ladders.study.hardest import hardest

        return hardest(self._graph(words, budget), length, Rules(words=words, moves=moves))

    @checked
    def export(
        self,
        stream: TextIO | str | PathLike[str],
        format: ladderdb.GraphFormat = "graphml",
        *,
        length: int | None = None,
        word: str | None = None,
        within: int | None = None,
        words: WordFilter = EVERY_WORD,
        moves: Collection[str] = "change",
        budget: Budget | None = None,
    ) -> tuple[int, int]:
        """Write one length's graph or the words around one; give its (words, edges) counts.

        It goes to a text stream, or to a path, whose suffix can replace the default format.

        >>> import io
        >>> db.export(io.StringIO(), "dot", length=2)
        (139, 1204)
        """
        from ladderdb.ladders.study.export import export
        from ladderdb.ladders.study.selection import select

        lexicon = self._graph(words, budget)
        rules = Rules(words=words, moves=moves)
        selection = select(lexicon, rules, length=length, word=word, within=within)
        return export(lexicon, selection, stream, format)

    # Finding words

    @checked
    def crossword(
        self,
        pattern: str,
        *,
        length: int | tuple[int | None, int | None] | None = None,
        with_letters: str = "",
        without_letters: str = "",
        lengths: Sequence[int] | None = None,
        clue: str | None = None,
        regex: bool = False,
        codeword: bool = False,
        known: Mapping[int, str] | None = None,
        words: WordFilter = EVERY_WORD,
        sort: ladderdb.Sort = "alpha",
        budget: Budget | None = None,
    ) -> list[ladderdb.Match]:
        """The words that fit a pattern. `length` is a number or (shortest, longest).

        >>> [match.word for match in db.crossword("ab--rd", words=WordFilter.COMMON)]
        ['aboard', 'absurd']
        """
        from ladderdb.search.queries.crossword import crossword

        return crossword(
            self._lexicon.within(budget),
            pattern,
            length=length,
            with_letters=with_letters,
            without_letters=without_letters,
            lengths=lengths,
            clue=clue,
            regex=regex,
            codeword=codeword,
            known=known or {},
            allowed=words,
            sort=sort,
        )

    @checked
    def find(
        self,
        query: str | None = None,
        *,
        clue: str | None = None,
        lengths: Sequence[int] | None = None,
        regex: bool = False,
        hidden: str | None = None,
        reversed: bool = False,
        words: WordFilter = EVERY_WORD,
        limit: int = 0,
        budget: Budget | None = None,
    ) -> Iterator[ladderdb.Found]:
        """The results of a query: most familiar first if they fit the limit, or best for a clue.

        A clue needs no query, and may then end in its answer's enumeration.

        >>> next(db.find(clue="Young swan (6)")).words
        ('cygnet',)
        >>> next(db.find("A;~A;|A|=6")).words
        ('drawer', 'reward')
        """
        from ladderdb.search.queries.find import find

        return find(
            self._lexicon.within(budget),
            query,
            clue=clue,
            lengths=lengths,
            regex=regex,
            hidden=hidden,
            backwards=reversed,
            allowed=words,
            limit=limit,
        )

    @checked
    def wordle(
        self,
        guesses: Sequence[str] = (),
        *,
        length: int | None = None,
        hard: bool = False,
        answers: Iterable[str] | None = None,
        best: int = 10,
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
    ) -> ladderdb.WordleAdvice:
        """What some guesses leave possible, and the best next ones.

        >>> db.wordle(["crane=ggg.g"], words=WordFilter.COMMON).candidates[0]
        'crate'
        """
        from ladderdb.search.wordle.advice import advise

        lexicon = self._lexicon.within(budget)
        return advise(
            lexicon, guesses, length=length, hard=hard, answers=answers, best=best, allowed=words
        )

    @checked
    def builder(
        self,
        rack: str,
        *,
        min_length: int = 3,
        require: str = "",
        reuse: bool = False,
        repeats: bool = True,
        pattern: str | None = None,
        points: ladderdb.Points | None = None,
        words: WordFilter = EVERY_WORD,
        sort: ladderdb.RackSort = "alpha",
        budget: Budget | None = None,
    ) -> list[ladderdb.RackWord]:
        """The words that a rack can make; `?` is a blank.

        >>> [built.word for built in db.builder("tac", words=WordFilter.COMMON)]
        ['act', 'cat']
        """
        from ladderdb.search.letters.builder import build_words

        return build_words(
            self._lexicon.within(budget),
            rack,
            min_length=min_length,
            require=require,
            reuse=reuse,
            repeats=repeats,
            pattern=pattern,
            points=points,
            allowed=words,
            sort=sort,
        )

    @checked
    def anagrams(
        self,
        letters: str,
        *,
        max_words: int | None = None,
        include: Sequence[str] = (),
        min_length: int = 1,
        blanks: int = 0,
        pattern: str | None = None,
        lengths: Sequence[int] | None = None,
        words: WordFilter = EVERY_WORD,
        sort: ladderdb.Sort = "score",
        limit: int = 0,
        budget: Budget | None = None,
    ) -> Iterator[ladderdb.Anagram]:
        """Anagrams of up to `max_words` words. By score, each is found when it is asked for.

        >>> next(db.anagrams("dormitory", include=["dirty"])).words
        ('dirty', 'room')
        """
        from ladderdb.search.letters.anagram import anagrams, first_in_order

        found = anagrams(
            self._lexicon.within(budget),
            letters,
            max_words=max_words,
            include=include,
            blanks=blanks,
            pattern=pattern,
            lengths=lengths,
            min_length=min_length,
            allowed=words,
        )
        return first_in_order(found, sort, limit)

    # Grids

    @checked
    def fills(
        self,
        grid: ladderdb.Grid | str,
        *,
        count: int = 1,
        words: WordFilter = EVERY_WORD,
        prefer: Iterable[str] = (),
        region: str | None = None,
        inflections: bool = False,
        seed: int | None = None,
        progress: Progress | None = None,
        budget: Budget | None = None,
    ) -> list[ladderdb.Fill]:
        """Different fills, or one result that says why there is none. By default it has 30 s.

        >>> [fill.rows for fill in db.fills("qu.z/##r#/##k#")]
        [('quiz', '##r#', '##k#')]
        """
        from ladderdb.grids.draft import Draft
        from ladderdb.grids.fill import fills

        lexicon = self._lexicon.within(budget or Budget(limits.FILL_SECONDS))
        found = fills(
            Draft(lexicon, grid, inflections),
            count=count,
            allowed=words,
            prefer=prefer,
            region=region,
            seed=seed,
            progress=progress or (lambda stage, fraction: None),
        )
        return list(found)

    @checked
    def layouts(
        self,
        entries: Iterable[str],
        *,
        size: int | str = limits.LAYOUT_SIDE,
        count: int = 1,
        words: WordFilter = EVERY_WORD,
        seed: int | None = None,
        progress: Progress | None = None,
        budget: Budget | None = None,
    ) -> list[ladderdb.Fill]:
        """Different filled grids round a theme, or one result that says why there is none.

        `size` is a side, or rows and columns as "15x16". By default it has 60 s.

        >>> [fill.rows[1] for fill in db.layouts(["ore"], size=3, seed=1)]
        ['ore']
        """
        from ladderdb.grids.laying_out.layouts import layouts

        found = layouts(
            self._lexicon.within(budget or Budget(limits.LAYOUT_SECONDS)),
            entries.split(",") if isinstance(entries, str) else entries,
            size=size,
            count=count,
            allowed=words,
            seed=seed,
            progress=progress or (lambda stage, fraction: None),
        )
        return list(found)

    @checked
    def slot_words(
        self,
        grid: ladderdb.Grid | str,
        slot: str,
        *,
        words: WordFilter = EVERY_WORD,
        prefer: Iterable[str] = (),
        inflections: bool = False,
        budget: Budget | None = None,
    ) -> list[ladderdb.SlotWord]:
        """The words for one slot that leave every crossing possible, best first.

        >>> db.slot_words("qu.z/##r#/##k#", "1A")[0].word
        'quiz'
        """
        from ladderdb.grids.draft import Draft
        from ladderdb.grids.slots import slot_words

        draft = Draft(self._lexicon.within(budget), grid, inflections)
        return slot_words(draft, slot, words, prefer)

    @checked
    def slots(
        self,
        grid: ladderdb.Grid | str,
        *,
        words: WordFilter = EVERY_WORD,
        inflections: bool = False,
        budget: Budget | None = None,
    ) -> list[ladderdb.SlotState]:
        """Each slot of a grid, with the number of words that fit its letters.

        >>> [slot.name for slot in db.slots("qx./.##/.##") if slot.count == 0]
        ['1A']
        """
        from ladderdb.grids.draft import Draft
        from ladderdb.grids.slots import slot_states

        return slot_states(Draft(self._lexicon.within(budget), grid, inflections), words)

    @checked
    def check_grid(
        self,
        grid: ladderdb.Grid | str,
        *,
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
    ) -> ladderdb.GridReport:
        """What an editor would object to in a grid, which need not be finished.

        >>> [problem.message for problem in db.check_grid("bat/are/ten").problems][1]
        'ARE is the answer at 4A and 2D.'
        """
        from ladderdb.grids.checking.check import check_grid
        from ladderdb.grids.draft import Draft

        return check_grid(Draft(self._lexicon.within(budget), grid, False), words)

    @checked
    def with_clues(
        self,
        grid: ladderdb.Grid | str,
        clues: Mapping[str, str] | None = None,
        *,
        book: bool = True,
        audience: ladderdb.Audience = "clean",
        spelling: ladderdb.Spelling | None = None,
    ) -> ladderdb.CluedGrid:
        """A grid with its own clues, then `clues`, by slot or by answer, and then the book's.

        The book's are in the `spelling`, or else in that of the grid's entries.

        >>> found = db.with_clues("cat/ore/wed", {"1A": "A pet", "wed": "Marry"}, book=False)
        >>> found.grid.clues, found.unclued[0]
        ({'1A': 'A pet', '5A': 'Marry'}, UncluedEntry(slot='4A', word='ore'))
        """
        from ladderdb.grids.cluing import with_clues

        grid = ladderdb.Grid.parse(grid) if isinstance(grid, str) else grid
        allowed = WordFilter(audience=audience, spelling=spelling)
        return with_clues(self._lexicon, grid, clues or {}, book=book, allowed=allowed)

    # Puzzles to print

    @checked
    def worksheet(
        self,
        kind: str,
        *,
        own: Iterable[str] | None = None,
        clues: Mapping[str, str] | None = None,
        topic: str | None = None,
        kids: bool = False,
        seed: int | None = None,
        count: int = 1,
        words: WordFilter = EVERY_WORD,
        budget: Budget | None = None,
        **options: object,
    ) -> list[dict[str, Any]]:
        """Puzzle documents of one kind, or of a "week", for `ladderdb.sheet`.

        `own` is a spelling list and `clues` are your own. The `options` are the kind's.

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
            allowed=for_kids(words) if kids else words,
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
        brief = Brief(lexicon, own=None, clues={}, topic=None, allowed=words, seed=seed)
        game = one_game(kind, brief, start=start, end=end, size=size, board=board, grid=grid)
        identity = list(kind.identity(game.puzzle))
        return {"puzzle": game.puzzle, "words": list(game.words), "identity": identity}

    @checked
    def site(
        self,
        folder: str | PathLike[str],
        *,
        first: date | None = None,
        days: int | None = None,
        title: str | None = None,
        games: Iterable[str] | None = None,
        seed: int | None = None,
        pins: Mapping[date, Sequence[str]] | None = None,
        puzzles: str | PathLike[str] | None = None,
        kids: bool = False,
        words: WordFilter = EVERY_WORD,
        progress: Progress | None = None,
        budget: Budget | None = None,
    ) -> ladderdb.Site:
        """Write a static site of daily games, or add to one, whose published days never change.

        `pins` has the (start, end) of some days' ladders, and `puzzles` is a calendar's file.
        This list becomes the site's, and the words that `words` avoids are added to the site's.
        """
        from ladderdb.puzzles.site.building import build_site

        return build_site(
            self._lexicon.within(budget),
            Path(folder),
            first=first,
            days=days,
            title=title,
            games=games,
            seed=seed,
            pins=pins or {},
            puzzles=puzzles,
            words=for_kids(words) if kids else words,
            progress=progress or (lambda stage, fraction: None),
        )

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
