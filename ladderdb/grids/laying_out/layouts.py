"""Laying out a theme: any filled layout first, and then better words for it."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from ladderdb.core import limits, spelling
from ladderdb.core.budget import Budget, Progress
from ladderdb.core.chance import Chance
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import EVERY_WORD, WordFilter, chosen_by_us
from ladderdb.core.messages import Alternatives, Message, Option, advice, joined
from ladderdb.grids.cells import EMPTY
from ladderdb.grids.clue_plan import CluePlan
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.fill_result import Fill, FillStatus, fill_of
from ladderdb.grids.first_fill import FirstFill
from ladderdb.grids.grid import Grid
from ladderdb.grids.improve import Improver
from ladderdb.grids.laying_out.opening import Layout
from ladderdb.grids.laying_out.search import LayoutSearch
from ladderdb.grids.laying_out.size import SHORTEST_ENTRY, Size, read_size
from ladderdb.grids.laying_out.theme import Entry, check_letters, read_theme
from ladderdb.grids.merit import Merits
from ladderdb.search import bitsets
from ladderdb.store.lexicon import Lexicon


def layouts(
    lexicon: Lexicon,
    entries: Iterable[str] = (),
    *,
    size: int | str = limits.LAYOUT_SIDE,
    count: int = 1,
    words: WordFilter = EVERY_WORD,
    clued: bool = False,
    clues: Mapping[str, str] | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
    budget: Budget | None = None,
) -> list[Fill]:
    """Different filled grids round a theme, or one result that says why there is none.

    With no entries they are themeless. `size` is a side, or rows and columns as "15x16".
    By default it has 60 s.

    >>> [fill.rows[1] for fill in db.layouts(["ore"], size=3, seed=1)]
    ['ore']
    """
    limits.check_range("count", count, 1, limits.FILLS)
    plan = CluePlan(lexicon, words, clued, clues)
    found = _layouts(
        lexicon.within(budget or Budget(limits.LAYOUT_SECONDS)),
        entries.split(",") if isinstance(entries, str) else entries,
        size=size,
        count=count,
        allowed=words,
        only=plan.only,
        seed=seed,
        progress=progress or (lambda stage, fraction: None),
    )
    return list(map(plan.applied_to, found))


def _layouts(
    lexicon: Lexicon,
    entries: Iterable[str],
    *,
    size: int | str,
    count: int,
    allowed: WordFilter,
    only: Container[str] | None,
    seed: int | None,
    progress: Progress,
) -> Iterator[Fill]:
    shape, chance = read_size(size), Chance(seed)
    theme = read_theme(entries, lexicon.speller, shape)
    search, made, merits = None, 0, Merits(lexicon)
    try:
        lengths = range(SHORTEST_ENTRY, max(shape) + 1)
        allowed = lexicon.in_one_spelling(allowed, (entry.typed for entry in theme))
        bits = bitsets.load(lexicon, lengths, _fill_words(allowed, theme), {}, only=only)
        check_letters(theme, {tile for words in bits.values() for tile in words.alphabet})
        search = LayoutSearch(lexicon, theme, shape, bits=bits, merits=merits, chance=chance)
        while made < count and (found := search.next_layout(progress)):
            made += 1
            yield _improved(found, merits, chance, progress)
        status: FillStatus = "impossible"
        problem = _none_found(shape, theme)
    except StoppedError as stop:
        status, problem = "timed_out", joined(stop.cause, stop.hint)
    if not made:
        nearest = search and search.nearest
        draft, letters = (nearest.draft, nearest.letters) if nearest else _blank(lexicon, shape)
        yield fill_of(draft, status, letters, problem)


def _none_found(size: Size, theme: Sequence[Entry]) -> str:
    """What to say when the search has run out of patterns."""
    words = "this theme and these words" if theme else "these words"
    cures = ("Fewer or shorter entries", "a larger list") if theme else ("A larger list",)
    return joined(
        f"Found no grid of {size} that {words} fill.",
        advice("{} may help.", Alternatives(*cures, Message("another {}", Option("size")))),
    )


def _fill_words(allowed: WordFilter, theme: Sequence[Entry]) -> WordFilter:
    """The filter, less the theme and the words of its phrases, which would be repeats."""
    typed = (part for entry in theme for part in (entry.typed, *entry.typed.split()))
    parts = map(spelling.squash, typed)
    return replace(chosen_by_us(allowed, "clean"), avoid={*allowed.avoid, *filter(None, parts)})


def _improved(layout: Layout, merits: Merits, chance: Chance, progress: Progress) -> Fill:
    draft, letters = layout.draft, layout.letters
    cells = set(draft.grid.cells(EMPTY))
    with suppress(StoppedError):  # the improver tells of a time-out
        letters = FirstFill(draft, cells, merits=merits, chance=chance).good() or letters
    improver = Improver(draft, letters, cells, merits=merits, chance=chance)
    unfinished = improver.run(progress)
    return fill_of(draft, "filled", improver.letters, unfinished)


def _blank(lexicon: Lexicon, size: Size) -> tuple[Draft, CellTiles]:
    """What there is to show before any pattern has been tried."""
    return Draft(lexicon, Grid([EMPTY * size.width] * size.height), allow_inflections=False), {}
