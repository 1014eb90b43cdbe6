"""The words that a ladder may use, and the steps between them."""

from collections.abc import Collection, Iterable
from functools import cache

from ladderdb.core.breadth_first import whole_search
from ladderdb.core.budget import Budget, in_pieces

_WORDS_BETWEEN_CHECKS = 5000


class RungGraph:
    """Words that are joined by changing, adding or dropping one letter.

    Adding a mere ending, as from cat to cats, is no step unless both words are the teacher's own.
    """

    def __init__(
        self, choices: Iterable[str], own: Collection[str], *, is_english: bool, budget: Budget
    ) -> None:
        self.words = dict.fromkeys([*choices, *own])
        self.budget = budget
        self._own, self._is_english = frozenset(own), is_english
        self._with_gap: dict[str, list[str]] = {}
        for piece in in_pieces(self.words, _WORDS_BETWEEN_CHECKS, budget):
            for word in piece:
                for at in range(len(word)):
                    self._with_gap.setdefault(f"{word[:at]}?{word[at + 1 :]}", []).append(word)
        self.neighbours = cache(self._neighbours)
        self.distances_from = cache(self._distances_from)

    def is_inflected(self, word: str) -> bool:
        """Whether a word looks like another with an ending, as cats, baked and played do."""
        if not self._is_english or word.endswith(("ss", "eed")):
            return False
        if word.endswith("ed"):
            return len(word) > 3 and (word[:-1] in self.words or word[:-2] in self.words)
        return word.endswith("s") and word[:-1] in self.words

    def _neighbours(self, word: str) -> list[str]:
        """The words that are one step away."""
        near: list[str] = []
        for at in range(len(word) + 1):
            before, after = word[:at], word[at + 1 :]
            near += self._with_gap.get(f"{before}?{after}", ())
            near += self._with_gap.get(f"{before}?{word[at:]}", ())
            if before + after in self.words:
                near.append(before + after)
        others = (other for other in dict.fromkeys(near) if other != word)
        return [
            other
            for other in others
            if not (self._only_adds_ending(word, other) or self._only_adds_ending(other, word))
        ]

    def _only_adds_ending(self, word: str, longer: str) -> bool:
        return (
            longer[:-1] == word
            and self.is_inflected(longer)
            and not self._own.issuperset((word, longer))
        )

    def near(self, words: Collection[str]) -> set[str]:
        """The words that are one step from any of these."""
        self.budget.check()
        return set().union(*map(self.neighbours, words))

    def _distances_from(self, origin: str) -> dict[str, int]:
        """The fewest steps to each word that can be reached. Their order means nothing."""
        levels = whole_search(origin, self.near).levels
        return {word: steps for steps, level in enumerate(levels) for word in level}
