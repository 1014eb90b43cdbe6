"""The cases of `features`: a small and a large input for each command."""

import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import ladderdb
from bench.common import Bench
from bench.feature_inputs import Inputs
from ladderdb import Database, Grid
from ladderdb.puzzles.catalogue import GAMES, SHEETS

Values = Mapping[str, Any]
ValuesByLabel = dict[str, dict[str, Any]]
Call = Callable[..., object]

EDITED_LIST = "edited"
_FIRST_DAY = date(2027, 3, 1)
_SMALL_GRID = "##fat/#hole/horse/auto#/dry##"
_LARGE_GRID = (
    "fab##nova#gnash/ido#trail#matte/boa#harvestmoon/error#save#amps/redoes##egos###/"
    "###paperlantern/appstore##eerie/bee##trump##ids/brats##smartest/autumnleaves###/"
    "###rhea##evaded/tout#area#erode/applepicker#mic/later#arise#eco/close#tune##sty"
)
_GRIDS = {"5 by 5": _SMALL_GRID, "15 by 15": _LARGE_GRID}


@dataclass(frozen=True)
class Case:
    """One question, for every front end that takes all its values."""

    command: str
    label: str
    # By the keywords of the command's function. A value that is a function is called before each
    # run. `db` is english unless it is given.
    values: Values
    # The same work in Python. It gets `db`, opened unless that is a path, and the other values.
    call: Call | None
    # How to show the result, for whichever front ends have these parameters.
    shown: Values = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.command}, {self.label}"


def _cases(command: str, call: Call | None, inputs: ValuesByLabel, **shown: object) -> list[Case]:
    return [Case(command, label, values, call, shown) for label, values in inputs.items()]


def all_cases(bench: Bench) -> Iterator[Case]:
    with ladderdb.open("english") as english:
        inputs = Inputs(bench, english)
        yield from _solving(bench, inputs)
        yield from _finding()
        yield from _playing(inputs)
        yield from _setting(inputs)
        yield from _worksheets(bench, inputs, english)
        yield from _crosswords(bench)
        yield from _studying(inputs)
        yield from _managing(bench, inputs)


def _solving(bench: Bench, inputs: Inputs) -> Iterator[Case]:
    def neighbours(db: Database, word: str, within: int | None = None) -> object:
        return db.nearby(word, within) if within else db.neighbours(word)

    def batch(db: Database, file: Path) -> object:
        return db.batch(ladderdb.PairFile(file))

    def pair_file(count: int) -> Path:
        return bench.file(f"joined-{count}.csv", map(",".join, inputs.pairs(count)))

    near, far = {"start": "wind", "end": "gale"}, {"start": "charge", "end": "comedo"}
    solves: ValuesByLabel = {"wind to gale": near, "charge to comedo": far}
    solves["charge to comedo, `--easiest`"] = far | {"easiest": True}
    yield from _cases("solve", Database.solve, solves)
    around: ValuesByLabel = {"1 step": {"word": "mast"}, "8 steps": {"word": "mast", "within": 8}}
    yield from _cases("neighbours", neighbours, around, limit=0)
    ladders = inputs.ladders(2_000)
    yield Case("check", "1 ladder", {"ladder": ladders[0]}, Database.check)
    file = bench.file("handed-in.txt", map(" ".join, ladders))
    yield Case("check", "2,000 ladders", {"file": file}, lambda db, file: db.check_many(ladders))
    pairs = {f"{count:,} pairs": {"file": pair_file(count)} for count in (10, 20_000)}
    yield from _cases("batch", batch, pairs)


def _finding() -> Iterator[Case]:
    queries = {
        "`m?r??n`": {"query": "m?r??n"},
        "`*e*e*`": {"query": "*e*e*"},
        "an equation, `AB;BA;\\|A\\|=3;\\|B\\|=4`": {"query": "AB;BA;|A|=3;|B|=4"},
        "a clue and a pattern": {"query": "l??t???", "clue": "Portable light"},
    }
    yield from _cases("find", Database.find, queries, limit=0)
    clue = {"clue": "Place where ships shelter from a storm", "limit": 1_000}
    yield Case("find", "a clue alone", clue, Database.find)
    patterns = {"`p?r?o?`": {"pattern": "p?r?o?"}, "all of 9 letters": {"pattern": "?" * 9}}
    yield from _cases("crossword", Database.crossword, patterns, limit=0)
    letters: ValuesByLabel = {
        "7 letters": {"letters": "parsley"},
        "15 letters, up to 3 words": {"letters": "midsummergarden", "max_words": 3},
    }
    yield from _cases("anagram", Database.anagrams, letters, limit=0)
    racks = {"7 letters": {"rack": "gardens"}, "13 letters, 2 blanks": {"rack": "thunderclapso??"}}
    yield from _cases("builder", Database.builder, racks, limit=0)
    guesses: ValuesByLabel = {
        "after 2 guesses": {"guesses": ["moist=.g...", "lunar=...yy"]},
        "the opener": {},
    }
    yield from _cases("wordle", Database.wordle, guesses)
    words = {"1 sense": {"word": "otter"}, "many senses": {"word": "break"}}
    yield from _cases("define", Database.define, words)


def _playing(inputs: Inputs) -> Iterator[Case]:
    def hint(db: Database, start: str, end: str, hint: bool) -> object:
        return db.play(start, end).hint()

    def finish(db: Database, board: str, finish: bool) -> object:
        return db.boggle_game(board, "classic").remaining()

    def game(db: Database, game: str, seed: int) -> object:
        if game != "ladder":
            return db.game(game, seed=seed)
        rules = ladderdb.Rules(words=db.familiar())
        [puzzle] = db.puzzles(seed=seed, rules=rules)
        return db.game(game, start=puzzle.start, end=puzzle.end)

    hints = {
        f"a hint, {start} to {end}": {"start": start, "end": end, "hint": True}
        for start, end in (("wind", "gale"), ("charge", "comedo"))
    }
    yield from _cases("play", hint, hints)
    boards = {f"{side} by {side}": {"board": inputs.board(side)} for side in (4, 20)}
    yield from _cases("boggle solve", Database.boggle, boards)
    endings = {f"the ending, {size}": board | {"finish": True} for size, board in boards.items()}
    yield from _cases("boggle play", finish, endings)
    shakes = {
        "1 board": {"count": 1, "seed": 4},
        "50 boards of 120 words": {"count": 50, "min_words": 120, "seed": 4},
    }
    yield from _cases("boggle shake", Database.boards, shakes)
    yield from _cases("game", game, {name: {"game": name, "seed": 4} for name in GAMES})


def _setting(inputs: Inputs) -> Iterator[Case]:
    puzzles = {
        "1 puzzle": {"seed": 4},
        "500 of 5 letters and 7 steps": {"count": 500, "length": 5, "steps": 7, "seed": 4},
    }
    yield from _cases("puzzle", Database.puzzles, puzzles)
    start = {"first": _FIRST_DAY, "seed": 4}
    calendars = {f"{days} days": start | {"days": days} for days in (7, 730)}
    yield from _cases("calendar", Database.calendar, calendars)
    start["folder"] = partial(inputs.new_path, "site")
    yield from _cases("site", Database.site, {f"{n} days": start | {"days": n} for n in (7, 60)})
    yield from _cases("hardest", Database.hardest, {f"{n} letters": {"length": n} for n in (3, 6)})


def _worksheets(bench: Bench, inputs: Inputs, english: Database) -> Iterator[Case]:
    def documents(kind: str, db: Database, words: Path, **values: Any) -> Any:
        return db.worksheet(kind, own=ladderdb.SpellingList.read(words).words, **values)

    def page(kind: str, db: Database, **values: Any) -> str:
        return ladderdb.sheet(documents(kind, db, **values))

    def page_again(db: Database, documents: str) -> str:
        return ladderdb.sheet(json.loads(documents))

    lists: ValuesByLabel = {
        f"{count} words": {"words": inputs.spelling_list(count), "kids": True, "seed": 4}
        for count in (10, 40)
    }
    shown = {"page": bench.folder / "sheet.html", "force": True, "sheet": True}
    yield from _cases("worksheet week", partial(page, "week"), lists, **shown)
    for kind in SHEETS:
        # The command's own number of puzzles is not always the library's.
        counted = {label: values | {"count": 2} for label, values in lists.items()}
        yield from _cases(f"worksheet {kind}", partial(page, kind), counted, **shown)
    weeks = {
        f"a week of {label}": {"documents": json.dumps(documents("week", english, **values))}
        for label, values in lists.items()
    }
    yield from _cases("worksheet page", page_again, weeks)


def _crosswords(bench: Bench) -> Iterator[Case]:
    def slots(db: Database, grid: str) -> object:
        return db.slots(Grid.parse(grid))

    def export(db: Database, grid: str) -> bytes:
        return db.with_clues(Grid.parse(grid)).grid.to_bytes("ipuz")

    full = {size: {"grid": grid} for size, grid in _GRIDS.items()}
    empty = {size: {"grid": re.sub("[a-z]", ".", grid)} for size, grid in _GRIDS.items()}
    fills = {size: values | {"seed": 4} for size, values in empty.items()}
    yield from _cases("fill", Database.fills, fills)
    first_slot = {"grid": empty["15 by 15"]["grid"], "slot": "17A"}
    yield Case("fill", "one slot of 15 by 15", first_slot, Database.slot_words, {"limit": 0})
    themes = {
        "1 entry, 7 by 7": {"entries": ["pumpkin"], "size": 7, "seed": 4},
        "3 entries, 15 by 15": {"entries": ["springtide", "seaside", "summerhome"], "seed": 4},
    }
    yield from _cases("grid layout", Database.layouts, themes)
    yield from _cases("grid", slots, empty)
    yield from _cases("grid check", Database.check_grid, full)
    yield from _cases("grid export", export, full, target=bench.folder / "grid.ipuz", force=True)


def _studying(inputs: Inputs) -> Iterator[Case]:
    def distances(db: Database, length: int, distances: bool) -> object:
        return db.stats(length=length), db.distances(length)

    def export(db: Database, **values: Any) -> object:
        return db.export(io.StringIO(), **values)

    yield Case("stats", "every length", {}, Database.stats)
    yield Case("stats", "`--distances`, 5 letters", {"length": 5, "distances": True}, distances)
    copy = partial(inputs.copy_of, "english")
    lengths = {f"{length} letters": {"db": copy, "length": length} for length in (3, 4)}
    yield from _cases("analyse", ladderdb.analyse, lengths)
    queries = {
        "1 row": {"query": "SELECT * FROM words WHERE word = 'otter'"},
        "50,000 rows": {"query": "SELECT word, score, degree FROM words LIMIT 50000"},
    }
    yield from _cases("sql", Database.sql, queries, limit=0)
    yield Case("schema", "`english`", {}, Database.schema)
    graphs: ValuesByLabel = {
        "2 steps from a word": {"word": "mast", "within": 2},
        "5 letters": {"length": 5},
    }
    yield from _cases("export", export, graphs)
    yield Case("cookbook", "every query", {}, None)


def _managing(bench: Bench, inputs: Inputs) -> Iterator[Case]:
    def ingest(db: Path, sources: str | Path) -> object:
        return ladderdb.ingest_list(sources, db=db)

    def add(db: Path, words: list[str]) -> object:
        return ladderdb.edit_list(db, add=words).added

    def remove(db: Path, words: list[str]) -> object:
        return ladderdb.edit_list(db, remove=words).removed

    own = bench.file("own.txt", inputs.words(1_000))
    new = partial(inputs.new_path, "new.db")
    lists: ValuesByLabel = {"1,000 words": {"sources": own}, "`english`": {"sources": "english"}}
    yield from _cases("ingest", ingest, {k: values | {"db": new} for k, values in lists.items()})
    copy = partial(inputs.copy_of, "english")
    for label, count in (("1 word", 1), ("1,000 words", 1_000)):
        listed = inputs.words(count)
        unlisted = [f"{word}zz" for word in listed]
        yield Case("words add", label, {"db": copy, "words": unlisted}, add)
        yield Case("words remove", label, {"db": copy, "words": listed}, remove)
    small = ladderdb.ingest_list(own, db=EDITED_LIST).path
    olds = {
        label: {"db": partial(inputs.copy_of, inputs.in_oldest_format(db))}
        for label, db in (("1,000 words", small), ("`web2`", "default"))
    }
    yield from _cases("upgrade", ladderdb.upgrade, olds)
    ladderdb.edit_list(small, remove=inputs.words(500))
    yield Case("words edits", "500 edits", {"db": EDITED_LIST}, Database.edits)
