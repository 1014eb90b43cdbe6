"""Which grid to set next: one around a wanted word, and unlike those before it."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from itertools import islice

from ladderdb.core.chance import Chance
from ladderdb.core.draws import draw_by
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.kinds.mini.filling import Filler, Mini, Standard
from ladderdb.puzzles.kinds.mini.patterns import LENGTHS, patterns, places_for

# The search loves words such as tee and area. So each grid is dealt only this share of the words,
# a word's chance shrinks each time it is used, and it rests for some grids afterwards.
_SHARE_DEALT, _SHARE_AFTER_USE, _GRIDS_OF_REST = 0.85, 0.87, 21
# Only a few dozen grids hold a word such as light, so separate searches would often find the same
# one. With a list, a run of this many seeds shares one search, and each takes a different grid.
_SEEDS_IN_A_RUN = 32
# Otherwise we take whichever of this many grids has the most wanted words.
_GRIDS_COMPARED = 4
# Grids around one word are much alike, so after this many the next word has a turn.
_GRIDS_IN_A_TURN = 8
# Ruling a word out takes a while, so we give up on a list after this many.
_MOST_MISFITS = 12


def wanted_own_words(brief: Brief) -> list[str]:
    """The teacher's words that fit and have clues, or else all that fit, for a word bank."""
    fitting = [word.letters for word in brief.own if len(word.letters) in LENGTHS]
    return [word for word in fitting if brief.clue_for(word)] or fitting


class Chooser:
    """Gives one grid after another, and remembers their words."""

    def __init__(self, brief: Brief) -> None:
        own = wanted_own_words(brief)
        self._brief, self._shared_chance = brief, brief.chance
        self._place_in_run: int | None = None
        if own and brief.seed is not None:
            run, self._place_in_run = divmod(brief.seed, _SEEDS_IN_A_RUN)
            self._shared_chance = Chance(run)
        self.filler = Filler(brief)
        self._wanted = own or brief.draw.ranked(brief.topic_words(LENGTHS))
        self._every_word = self.filler.stock(self.filler.words)
        self._earlier = [
            frozenset(entry["word"] for entry in mini["entries"]) for mini in brief.earlier
        ]
        self._uses = Counter(word for words in self._earlier for word in words)
        self._misfits: set[str] = set()

    def next_mini(self) -> Mini | None:
        """A new grid, if there is one."""
        mini = self._with_wanted_words() or self._with_any_words()
        if mini:
            self._earlier.append(mini.words)
            self._uses.update(mini.words)
        return mini

    def _standards(self, chance: Chance) -> list[Standard]:
        """What to try, the strictest first."""
        resting = frozenset().union(*self._earlier[-_GRIDS_OF_REST:])
        draw = draw_by(chance)
        dealt = self.filler.stock(
            word
            for word in self.filler.words
            if draw.fraction(word) < _SHARE_DEALT * _SHARE_AFTER_USE ** self._uses.get(word, 0)
            and word not in resting
        )
        return [
            Standard(dealt, may_give_away=False),
            Standard(self._every_word, may_give_away=False),
            Standard(self._every_word, may_give_away=True),
        ]

    def _with_any_words(self) -> Mini | None:
        chance = self._brief.chance
        fill = partial(self.filler.fill, pinned={}, earlier=self._earlier, chance=chance)
        for standard in self._standards(chance):
            for pattern in chance.shuffled(patterns()):
                if mini := fill(pattern, standard):
                    return mini
        return None

    def _with_wanted_words(self) -> Mini | None:
        if not self._wanted:
            return None
        minis = self._wanted_grids(self._standards(self._shared_chance))
        if self._place_in_run is not None and not self._earlier:
            found = list(islice(minis, self._place_in_run + 1))
            return found[self._place_in_run % len(found)] if found else None
        return max(
            islice(minis, _GRIDS_COMPARED),
            key=lambda mini: len(mini.words.intersection(self._wanted)),
            default=None,
        )

    def _wanted_grids(self, standards: list[Standard]) -> Iterator[Mini]:
        """Different grids: a few around each wanted word in turn, the most needed first."""
        seen = set(self._earlier)
        by_need = sorted(self._wanted, key=lambda word: self._uses[word])
        turns = deque(self._grids_with(word, standards, seen) for word in by_need)
        while turns:
            minis, before = turns.popleft(), len(seen)
            yield from islice(minis, _GRIDS_IN_A_TURN)
            if len(seen) > before:
                turns.append(minis)

    def _grids_with(
        self, word: str, standards: list[Standard], seen: set[frozenset[str]]
    ) -> Iterator[Mini]:
        """The grids around a word. Their clues give answers away only if there are no others."""
        if word in self._misfits or len(self._misfits) >= _MOST_MISFITS:
            return
        before = len(seen)
        for standard in standards:
            if not standard.may_give_away or len(seen) == before:
                yield from self._around(word, standard, seen)
        if len(seen) == before:
            self._misfits.add(word)

    def _around(self, word: str, standard: Standard, seen: set[frozenset[str]]) -> Iterator[Mini]:
        """New grids that hold a word, from each of its places in turn. They are added to `seen`."""
        fill = partial(
            self.filler.fill, standard=standard, earlier=seen, chance=self._shared_chance
        )
        others = self.filler.stock(other for other in self._wanted if other != word)
        places = self._shared_chance.shuffled(places_for(len(word)))
        while places:
            pattern, first = places.pop(0)
            pinned = {first: self.filler.stock([word])}
            if not (mini := fill(pattern, pinned=pinned)):
                continue
            for slot in self._shared_chance.shuffled(mini.entries):
                if slot != first and (more := fill(pattern, pinned=pinned | {slot: others})):
                    mini, pinned[slot] = more, others
            places.append((pattern, first))
            seen.add(mini.words)
            yield mini
