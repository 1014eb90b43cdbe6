"""How much an editor likes an entry: its score, allowing for its clue and its kind."""

from collections.abc import Callable, Container
from functools import cache, cached_property

from ladderdb.core import word_book
from ladderdb.core.audiences import barred_words
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE, WordFilter
from ladderdb.grids.draft import PREFERRED
from ladderdb.search.bitsets import WordBits, Words
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

# In `english`, the names and phrases that score 50, such as STINE and RAP ON, are what editors
# call junk, though the plain words that score 50, such as LIEN, are not.
_NOT_PLAIN, _NO_CLUE = -10, -25
# A word such as SPRUCEST or MAPPERS has its base's score. Without a clue, it is seldom said.
_MADE_UP, _MADE_UP_ENDINGS = -35, ("er", "ers", "est")
# Even the best known of the words that do not suit a family comes after any common one that does.
_ADULT = -65
# A common entry with less merit than this is worth another pattern. Asking for 40 cost blocks.
_PASSABLE = 20
# The scores of the user's own list are their judgement, so a clue only breaks a tie.
SMALLEST_STEP = 0.5
_STEPS = (10, 20, 30, 40, COMMON_SCORE, COMMON_SCORE + SMALLEST_STEP, 60, EVERYDAY_SCORE)
_AS_DIGITS = bytes.maketrans(bytes([False, True]), b"01")


class Merits:
    """The merits of a list's words. A preferred word's is its score, which is above them all."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._groups: Callable[[WordBits], list[tuple[float, Words]]] = cache(self._grouped)

    def of(self, bits: WordBits, word: Words) -> float:
        """The merit of one word, or of the first of several."""
        first = word & -word
        extra = next(extra for extra, words in self._groups(bits) if words & first)
        return bits.scores[first.bit_length() - 1] + extra

    def at_least(self, bits: WordBits, merit: float) -> Words:
        """The words with this merit or more."""
        found = 0
        for extra, words in self._groups(bits):
            found |= words & bits.at_least(merit - extra)
        return found

    def passable(self, bits: WordBits) -> Words:
        """The common words that are not junk."""
        return self.at_least(bits, _PASSABLE) & bits.at_least(COMMON_SCORE)

    def best(self, bits: WordBits) -> Words:
        """The words whose merit is that of an everyday word, or the top score if that is less."""
        listed = (score for score in bits.scores if score < PREFERRED)
        return self.at_least(bits, min(EVERYDAY_SCORE, next(listed, PREFERRED)))

    def steps(self, bits: WordBits) -> list[Words]:
        """The words that reach each step of merit, from poor to as good as is needed."""
        return [self.at_least(bits, merit) for merit in _STEPS]

    def _grouped(self, bits: WordBits) -> list[tuple[float, Words]]:
        """The words in groups, each with what it adds to their scores."""
        if not self._lexicon.is_english():
            return [(0, bits.every)]
        clued = _common_among(bits, word_book.words_with_clues())
        if not self._lexicon.curated:
            return [(SMALLEST_STEP, clued), (0, bits.every & ~clued)]
        # The rarer of these are halves of phrases, as FACTO is.
        blanks = _common_among(bits, word_book.words_clued_by_a_blank())
        fragments = blanks & ~bits.at_least(EVERYDAY_SCORE)
        faults = [
            (_NO_CLUE, ~clued | fragments),
            (_MADE_UP, ~clued & _common_where(bits, lambda word: word.endswith(_MADE_UP_ENDINGS))),
            (_NOT_PLAIN, ~_common_among(bits, self._plain_words)),
            (_ADULT, _common_among(bits, barred_words("family"))),
        ]
        groups: list[tuple[float, Words]] = [(0, bits.every)]
        for cost, faulty in faults:
            faulty &= ~bits.at_least(PREFERRED)
            sound = [(extra, words & ~faulty) for extra, words in groups]
            groups = sound + [(extra + cost, words & faulty) for extra, words in groups]
        return [(extra, words) for extra, words in groups if words]

    @cached_property
    def _plain_words(self) -> set[str]:
        plain = WordFilter(min_score=COMMON_SCORE, proper=False, phrases=False)
        return set(bulk.from_length(self._lexicon, 1, plain))


def _common_among(bits: WordBits, chosen: Container[str]) -> Words:
    return _common_where(bits, chosen.__contains__)


def _common_where(bits: WordBits, holds: Callable[[str], bool]) -> Words:
    """The common words of which something holds. The rest are many, and weak in any case."""
    common = reversed(bits.words[: bits.at_least(COMMON_SCORE).bit_length()])
    return int(bytes(map(holds, common)).translate(_AS_DIGITS) or b"0", 2)
