"""Giving a grid's entries their clues: its own, then the user's, then the list's or the book's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from ladderdb.core.arguments import check_texts
from ladderdb.core.audiences import Audience
from ladderdb.core.filters import Spelling, WordFilter
from ladderdb.core.messages import counted, first_few, quoted
from ladderdb.core.spelling import squash
from ladderdb.formats.clues import slot_name
from ladderdb.grids.cells import EMPTY
from ladderdb.grids.grid import Grid
from ladderdb.grids.stock_clues import StockClues
from ladderdb.store.lexicon import Lexicon

_TO_REPLACE_A_CLUE = (
    "To change a clue that ladderdb did not write, open the grid on the web app's Fill page,"
    " or export it as .txt, which drops all its clues, and clue that file."
)


@dataclass(frozen=True, slots=True)
class UncluedEntry:
    """An entry with no clue. Its `word` has a dot for each empty cell."""

    slot: str
    word: str


@dataclass(frozen=True, slots=True)
class CluedGrid:
    """A grid with all the clues that were found. `notes` name those given that were not used."""

    grid: Grid
    clued: int
    unclued: tuple[UncluedEntry, ...]
    from_book: tuple[str, ...]
    notes: tuple[str, ...]


def with_clues(
    lexicon: Lexicon,
    grid: Grid | str,
    clues: Mapping[str, str] | None = None,
    *,
    book: bool = True,
    audience: Audience = "clean",
    spelling: Spelling | None = None,
) -> CluedGrid:
    """A grid with its own clues, then `clues`, by slot or by answer, and then the book's.

    A list's own definitions count with the book's clues, and come before them. Both are in the
    `spelling`, or else in that of the grid's entries. Such a clue in the grid gives way to `clues`.

    >>> found = db.with_clues("cat/ore/wed", {"1A": "A pet", "wed": "Marry"}, book=False)
    >>> found.grid.clues, found.unclued[0]
    ({'1A': 'A pet', '5A': 'Marry'}, UncluedEntry(slot='4A', word='ore'))
    """
    grid = Grid.parse(grid) if isinstance(grid, str) else grid
    check_texts("clues", clues or {})
    given = {key: clue for key, clue in (clues or {}).items() if clue.strip()}
    words = _answers(lexicon, grid)
    own = {name: clue for name, clue in grid.clues.items() if name in words and clue.strip()}
    meant = {key: _slots_meant(lexicon, key, words) for key in given}
    users: dict[str, str] = {}
    # A clue for a slot is more exact than one for its word, so it comes last and stays.
    for key in sorted(given, key=lambda key: slot_name(key) is not None):
        users |= dict.fromkeys(meant[key], given[key])
    contested = {name: words[name] for name in own if name in users}
    for name in _stock_clued(lexicon, contested, own):
        del own[name]
    lacking = {name: word for name, word in words.items() if name not in own | users}
    from_book: dict[str, str] = {}
    if book:
        complete = [word for word in words.values() if EMPTY not in word]
        best = _stock_for(lexicon, complete, audience, spelling).best_together(complete)
        from_book = {name: best[word] for name, word in lacking.items() if word in best}
    found = from_book | users | own
    used = {name: found[name] for name in words if name in found}
    strays = [name for name in grid.clues if name not in words]
    return CluedGrid(
        grid=replace(grid, clues=used),
        clued=len(used),
        unclued=tuple(UncluedEntry(*entry) for entry in words.items() if entry[0] not in used),
        from_book=tuple(from_book),
        notes=tuple(_notes(given, meant, own=own, used=used, strays=strays)),
    )


def stock_clues(
    lexicon: Lexicon,
    grid: Grid | str,
    *,
    audience: Audience = "clean",
    spelling: Spelling | None = None,
) -> dict[str, list[str]]:
    """For each complete slot, all the clues that the list and the book have, the plainest first.

    >>> list(db.stock_clues("cat/..."))
    ['1A']
    """
    grid = Grid.parse(grid) if isinstance(grid, str) else grid
    complete = {name: word for name, word in _answers(lexicon, grid).items() if EMPTY not in word}
    stock = _stock_for(lexicon, complete.values(), audience, spelling)
    return {name: stock.choices(word) for name, word in complete.items()}


def _answers(lexicon: Lexicon, grid: Grid) -> dict[str, str]:
    """The tiles of each slot, by its name."""
    return {slot.name: lexicon.speller.tiles(grid.answer(slot)) for slot in grid.slots}


def _stock_for(
    lexicon: Lexicon, entries: Iterable[str], audience: Audience, spelling: Spelling | None
) -> StockClues:
    allowed = WordFilter(audience=audience, spelling=spelling)
    return StockClues(lexicon, lexicon.in_one_spelling(allowed, entries))


def _stock_clued(lexicon: Lexicon, words: Mapping[str, str], clues: Mapping[str, str]) -> set[str]:
    """Those of some slots whose clue ladderdb could have written, and so is nobody's work."""
    return {
        name
        for spelling in get_args(Spelling)
        for name, word in words.items()
        if clues[name] in _stock_for(lexicon, [word], "any", spelling).choices(word)
    }


def _slots_meant(lexicon: Lexicon, key: str, words: Mapping[str, str]) -> list[str]:
    """The slots that a clue is for, by a slot's name or by its answer."""
    if name := slot_name(key):
        return [name] if name in words else []
    letters = squash(lexicon.speller.tiles(key))
    return [name for name, word in words.items() if word == letters]


def _notes(
    given: Mapping[str, str],
    meant: Mapping[str, Sequence[str]],
    *,
    own: Mapping[str, str],
    used: Mapping[str, str],
    strays: Sequence[str],
) -> Iterator[str]:
    """A note for each reason that a clue was not used."""
    unused = [key for key, clue in given.items() if clue not in map(used.get, meant[key])]
    unmatched = [*strays, *(key for key in unused if not meant[key])]
    overridden = [key for key in unused if meant[key] and own.keys() >= set(meant[key])]
    repeated = [key for key in unused if meant[key] and key not in overridden]
    for keys, reason, remedy in (
        (unmatched, "the grid has no such entry", ""),
        (overridden, "the grid's own clue comes first", f" {_TO_REPLACE_A_CLUE}"),
        (repeated, "you gave another for the same entry", ""),
    ):
        if keys:
            named = first_few([quoted(key) for key in keys])
            yield f"Left out {counted(len(keys), 'clue')}, since {reason}: {named}.{remedy}"
