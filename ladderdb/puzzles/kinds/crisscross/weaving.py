"""The search for a compact layout that holds every word.

Each attempt keeps a part of the last good layout, and puts each other word in its best place.
A word that finds no place is tried earlier in the next attempts.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.puzzles.kinds.crisscross.layout import Layout, Place, first_place
from ladderdb.puzzles.spotter import Spotter

SIDE = 18
# A short word takes less time to place, and is harder to join, so short words get more attempts.
_EFFORT, _MOST_ATTEMPTS = 700_000, 2000
_CHANCE_OF_A_SETBACK = 0.03
# In cells of the grid's area. A row costs extra because the clues need the page's height.
_WORTH_OF_A_CROSSING, _COST_OF_A_ROW, _LUCK = 70, 8, 20
# In letters. Long words go first, because short ones fit into the gaps that they leave.
_LUCK_IN_THE_ORDER = 5


def woven_rows(
    words: Sequence[str], chance: Chance, budget: Budget, *, unwelcome: Spotter
) -> list[str]:
    """The rows of a grid of the words, in which no diagonal spells an unwelcome one.

    If not all of them fit, the earlier ones are favoured.
    """
    widest = max(SIDE, *map(len, words))
    need = {word: 2 * len(words) - at for at, word in enumerate(words)}
    urgency = {word: float(len(word)) for word in words}
    best = last_good = Layout(first_place(max(chance.shuffled(words), key=len)))
    attempts = min(_MOST_ATTEMPTS, _EFFORT // sum(len(word) ** 2 for word in words))
    for attempt in range(attempts):
        budget.check()
        # Once every word is in, a few words have few layouts to compare.
        if attempt >= len(words) ** 2 and len(best.places) == len(words):
            break
        layout = _part_of(last_good, chance)
        _complete(layout, _missing(layout, words), urgency, widest=widest, chance=chance)
        if unwelcome.count_in(layout.diagonals()):
            continue
        for word in _missing(layout, words):
            urgency[word] += need[word] / len(words) - 1
        best = max(layout, best, key=lambda one: _merit(one, need))
        # While words are out, any layout that holds about as many is worth building on.
        if len(best.places) == len(words):
            last_good = best
        elif (
            len(layout.places) >= len(last_good.places) or chance.fraction() < _CHANCE_OF_A_SETBACK
        ):
            last_good = layout
    return best.rows()


def _part_of(layout: Layout, chance: Chance) -> Layout:
    """A random piece of a layout, from one word to nearly all."""
    first, *others = chance.shuffled(layout.places)
    part = Layout(first._replace(crossings=0))
    for _ in range(chance.below(len(layout.places))):
        place = next(filter(None, map(part.joins, others)), None)
        if place is None:
            break
        part.add(place)
        others = [
            other for other in others if (other.start, other.step) != (place.start, place.step)
        ]
    return part


def _complete(
    layout: Layout, waiting: list[str], urgency: Mapping[str, float], *, widest: int, chance: Chance
) -> None:
    """Add as many of the waiting words as will join a layout."""
    waiting.sort(key=lambda word: -urgency[word] - _LUCK_IN_THE_ORDER * chance.fraction())
    while True:
        stuck = []
        for word in waiting:
            if place := _best_place(layout, word, widest, chance):
                layout.add(place)
            else:
                stuck.append(word)
        if stuck == waiting:
            return
        waiting = stuck


def _best_place(layout: Layout, word: str, widest: int, chance: Chance) -> Place | None:
    merits = {}
    for place in layout.places_for(word):
        height, width = layout.size_with(place)
        if height <= SIDE and width <= widest:
            merits[place] = _worth(place.crossings, height, width) + _LUCK * chance.fraction()
    return max(merits, key=merits.__getitem__, default=None)


def _missing(layout: Layout, words: Sequence[str]) -> list[str]:
    """The words still to place. Two may have the same letters, as it's and its do."""
    placed = Counter(place.word for place in layout.places)
    return list((Counter(words) - placed).elements())


def _merit(layout: Layout, need: Mapping[str, int]) -> tuple[int, int]:
    """How much of the need a layout meets, and then how tight it is."""
    crossings = sum(place.crossings for place in layout.places)
    return sum(need[place.word] for place in layout.places), _worth(crossings, *layout.size())


def _worth(crossings: int, height: int, width: int) -> int:
    return _WORTH_OF_A_CROSSING * crossings - height * (width + _COST_OF_A_ROW)
