"""Choosing a word's gaps: the letters that are worth practising, as long as one answer is left."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from ladderdb.core import spelling
from ladderdb.core.audiences import barred_by_accident
from ladderdb.core.english import offensive_words
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.spelling_patterns import VOWEL, patterns_in

GAP = "_"

# What a run of letters is worth as a gap. The list's own theme, such as igh, outweighs the rest.
_THEME, _ACCENT, _PATTERN, _VOWEL, _DOUBTFUL_CONSONANT = 8.0, 5.0, 3.0, 2.0, 1.0
# These can sound like another letter, or be silent.
_DOUBTFUL_CONSONANTS = "cgjkswxz"
_MOST_MISSING, _SHORTEST_RECOGNISED = 0.7, 4
# The two vowels of cake and of bike are learned as one.
_SPLIT_VOWEL = re.compile("(?<![aeiou])([aeiou])[^aeiourwx](e)$")
_LUCK, _ALREADY_BLANKED = 1.5, -1.5


class Blanker:
    """Blanks the words of one list. Asked for a word again, it tends to blank other letters."""

    def __init__(self, brief: Brief, words: Collection[str]) -> None:
        self._brief = brief
        self._rude = brief.barred | barred_by_accident("kids")
        # A child who is shown sh_t may not think of shut.
        self._rivals = _by_length({*words, *self._rude})
        # Better cu_ than no cut at all, but some gaps are worse than losing their word.
        worst = (word for word in offensive_words() if len(word) >= _SHORTEST_RECOGNISED)
        self._worst_rivals = _by_length({*words, *worst})
        having = Counter(
            run for word in words for run in {_run(word, at) for at in self._spans(word)}
        )
        self._share = {run: (count - 1) / len(words) for run, count in having.items()}
        self._blanked: Counter[tuple[str, int]] = Counter()

    def gaps_in(self, word: str) -> set[int]:
        """The places of the letters to leave out. There are none if any would allow two answers."""
        gaps = self._best_gaps(word, self._rivals[len(word)])
        gaps = gaps or self._best_gaps(word, self._worst_rivals[len(word)])
        self._blanked.update((word, at) for at in gaps)
        return gaps

    def _best_gaps(self, word: str, rivals: Collection[str]) -> set[int]:
        wanted = max(1, int(len(word) * self._brief.level.missing))
        best, *others = sorted(self._spans(word), key=lambda span: -self._worth(word, span))
        # If all of the best pattern cannot go, as sh cannot from ship beside chip, a part may.
        parts = [[at] for at in self._brief.chance.shuffled(best)]
        gaps: set[int] = set()
        for span in (best, *parts, *others):
            more = gaps.union(span)
            if (len(more) <= wanted or not gaps) and self._is_fair(word, more, rivals):
                gaps = more
        return gaps

    def _spans(self, word: str) -> list[Sequence[int]]:
        """The places of each of a word's patterns, and then of each of its other letters."""
        patterns: list[Sequence[int]] = list(patterns_in(word))
        if self._brief.is_english and (split := _SPLIT_VOWEL.search(word)):
            patterns.append([split.start(1), split.start(2)])
        others = (at for at in range(len(word)) if not any(at in span for span in patterns))
        return [*patterns, *([at] for at in others)]

    def _worth(self, word: str, span: Sequence[int]) -> float:
        run = _run(word, span)
        worth = _LUCK * self._brief.chance.fraction()
        worth += _ALREADY_BLANKED * self._blanked[word, span[0]]
        if spelling.without_accents(run) != run or run in "ßłøœæ":
            worth += _ACCENT
        if len(run) > 1:
            return worth + _PATTERN + _THEME * self._share[run]
        if re.match(VOWEL, run):
            return worth + _VOWEL
        # The first letter is the best help in recalling a word.
        return worth + _DOUBTFUL_CONSONANT * (run in _DOUBTFUL_CONSONANTS) - (span[0] == 0)

    def _is_fair(self, word: str, gaps: Collection[int], rivals: Collection[str]) -> bool:
        """Whether enough is left to know the word by, and that fits no other and is not rude."""
        if len(gaps) > min(len(word) * _MOST_MISSING, max(len(word) - 2, 1)):
            return False
        shown = "".join(GAP if at in gaps else letter for at, letter in enumerate(word))
        if not self._rude.isdisjoint(shown.split(GAP)):
            return False
        fits = re.compile(re.escape(shown).replace(GAP, ".")).fullmatch
        return not any(fits(rival) for rival in rivals if rival != word)


def with_gaps(display: str, word: str, gaps: Collection[int]) -> str:
    """A word as it is written, with its gaps.

    >>> with_gaps("Ice cream", "icecream", {1, 5, 6})
    'I_e cr__m'
    """
    if sum(map(spelling.is_letter, display)) != len(word):  # as where a list has ss for ß
        display = word
    places = [at for at, character in enumerate(display) if spelling.is_letter(character)]
    hidden = {places[at] for at in gaps}
    marked = display.replace(GAP, " ")
    return "".join(GAP if at in hidden else character for at, character in enumerate(marked))


def _by_length(words: Collection[str]) -> dict[int, list[str]]:
    found = defaultdict(list)
    for word in words:
        found[len(word)].append(word)
    return found


def _run(word: str, span: Sequence[int]) -> str:
    return "".join(word[at] for at in span)
