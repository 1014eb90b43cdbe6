"""One slot at a time: the words that it can take, and how many each slot of a grid has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ladderdb.core.budget import Budget, in_pieces
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.core.spelling import without_accents
from ladderdb.formats.clues import slot_name
from ladderdb.grids.cells import EMPTY, Cell, Direction, Slot
from ladderdb.grids.clue_plan import CluePlan
from ladderdb.grids.draft import PREFERRED, Draft, pattern
from ladderdb.grids.grid import Grid
from ladderdb.grids.likeness import tell_tale_pattern
from ladderdb.search.bitsets import WordBits, Words, members
from ladderdb.store.lexicon import Lexicon

# Roots are slow to find. We look for them in a crossing, or in a count, only if it has this many
# words or fewer, since a larger one always has another word left.
_FEW_WORDS = 12
# Among more candidates than this, we look only at those whose spelling suggests a used root.
_MANY_WORDS = 4_000


@dataclass(frozen=True, slots=True)
class SlotWord:
    """A word for a slot. `room` is the fewest words that it leaves a crossing, if there is one."""

    word: str
    score: int | None
    room: int | None


@dataclass(frozen=True, slots=True)
class SlotState:
    """A slot of a grid. `count` is how many words fit its letters, or None if it is complete.

    `pattern` has all the letters of a rebus, so it may be longer than `cells`.
    """

    name: str
    number: int
    direction: Direction
    cells: tuple[Cell, ...]
    pattern: str
    count: int | None


def _unused(draft: Draft, slots: Sequence[Slot]) -> dict[Slot, Words]:
    """The words that fit each slot, less the grid's entries, and if few, less those too alike."""
    entries = draft.complete_entries(draft.given).values()
    found = {}
    for slot in slots:
        bits, words = draft.bits(slot), draft.fitting(slot, draft.given)
        for entry in entries:
            if len(entry) == len(slot.cells):
                words &= ~bits.fitting(entry)
        is_few = 0 < words.bit_count() <= _FEW_WORDS
        found[slot] = _unlike_entries(draft, bits, words) if is_few else words
    return found


def _unlike_entries(draft: Draft, bits: WordBits, words: Words) -> Words:
    """Those of some words that share no root with an entry of the grid."""
    entries = draft.complete_entries(draft.given).values()
    if not (used := frozenset().union(*map(draft.roots, entries))):
        return words
    suspects = list(members(words))
    if len(suspects) > _MANY_WORDS:
        is_suspect = tell_tale_pattern(used).search
        suspects = [at for at in suspects if is_suspect(without_accents(bits.words[at]))]
    for at in suspects:
        draft.lexicon.budget.check()
        if not used.isdisjoint(draft.roots(bits.words[at])):
            words ^= 1 << at
    return words


def _named_slot(draft: Draft, typed: str) -> Slot:
    """The slot that a name such as 17A, 17-across or 3 down means."""
    if not (name := slot_name(" ".join(typed.split()))):
        cause = Message("{} takes a slot such as 17A, not {}.", Option("slot"), quoted(typed))
        raise InputError(cause, parameter="slot")
    numbered = {slot.name: slot for slot in draft.slots if slot.number == int(name[:-1])}
    if name not in numbered:
        hint = "".join(f"It has {other}." for other in numbered)
        raise InputError(f"The grid has no {name}.", parameter="slot", hint=hint)
    return numbered[name]


def slot_states(
    lexicon: Lexicon,
    grid: Grid | str,
    *,
    words: WordFilter = EVERY_WORD,
    inflections: bool = False,
    budget: Budget | None = None,
) -> list[SlotState]:
    """Each slot of a grid, with the number of words that fit its letters.

    >>> [slot.name for slot in db.slots("qx./.##/.##") if slot.count == 0]
    ['1A']
    """
    draft = Draft(lexicon.within(budget), grid, inflections)
    draft.load(draft.slots, words, ())
    unused, found = _unused(draft, draft.slots), []
    for in_grid, slot in zip(draft.grid.slots, draft.slots, strict=True):
        tiles = pattern(slot, draft.given)
        count = unused[slot].bit_count() if EMPTY in tiles else None
        found.append(SlotState(slot.name, *in_grid, tiles, count))
    return found


def slot_words(
    lexicon: Lexicon,
    grid: Grid | str,
    slot: str,
    *,
    words: WordFilter = EVERY_WORD,
    prefer: Iterable[str] = (),
    inflections: bool = False,
    clued: bool = False,
    clues: Mapping[str, str] | None = None,
    budget: Budget | None = None,
) -> list[SlotWord]:
    """The words for one slot that leave every crossing possible, best first.

    The preferred words come first, and then they go by score and by room.

    >>> db.slot_words("qu.z/##r#/##k#", "1A")[0].word
    'quiz'
    """
    draft = Draft(lexicon.within(budget), grid, inflections)
    chosen = _named_slot(draft, slot)
    if EMPTY not in (tiles := pattern(chosen, draft.given)):
        return [SlotWord(*draft.listed(tiles), None)]
    near = draft.touching(cell for cell in chosen.cells if cell not in draft.given)
    draft.load(near, words, prefer, CluePlan(lexicon, words, clued, clues).only)
    unused, bits = _unused(draft, near), draft.bits(chosen)
    candidates = _unlike_entries(draft, bits, unused[chosen])
    crossings = [
        _crossing(draft, chosen, other, unused[other]) for other in near if other != chosen
    ]

    def rooms(word: str) -> Iterator[int]:
        for at, options in crossings:
            count, few = options.get(word[at], (0, ()))
            yield count - sum(not draft.roots(word).isdisjoint(draft.roots(one)) for one in few)

    ranked = [
        (bits.scores[at], room, bits.words[at])
        for piece in in_pieces(members(candidates), 1_000, draft.lexicon.budget)
        for at in piece
        if (room := min(rooms(bits.words[at]), default=None)) != 0
    ]
    ranked.sort(key=lambda one: (-one[0], -(one[1] or 0)))
    found = []
    for score, room, tiles in ranked:
        if draft.lexicon.has_variants or score >= PREFERRED:
            found.append(SlotWord(*draft.listed(tiles), room))  # the list's own spelling and score
        else:
            found.append(SlotWord(tiles, score, room))
    return found


def _crossing(
    draft: Draft, slot: Slot, other: Slot, fitting: Words
) -> tuple[int, dict[str, tuple[int, frozenset[str]]]]:
    """Where another slot crosses one, and for each tile its number of words, and which if few."""
    [cell] = set(slot.cells) & set(other.cells)
    bits = draft.bits(other)
    column = bits.columns[other.cells.index(cell)]
    options = {}
    for tile, having in column.items():
        count = (fitting & having).bit_count()
        few = bits.few(fitting & having) if count <= _FEW_WORDS else ()
        options[tile] = count, frozenset(few)
    return slot.cells.index(cell), options
