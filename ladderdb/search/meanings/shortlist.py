"""The few thousand words that are worth weighing for a clue, found without trying each."""

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from ladderdb.core import limits, spelling, word_book
from ladderdb.core.filters import EVERY_WORD
from ladderdb.core.stems import stem
from ladderdb.search.meanings.reading import Reading, wording
from ladderdb.search.meanings.sense_index import rarity
from ladderdb.store import senses
from ladderdb.store.lexicon import Lexicon

# How many senses, clues of the book and definitions of the list are taken.
_OF_EACH = 300


def shortlist(lexicon: Lexicon, clue: Reading, sense_worths: Mapping[int, float]) -> set[str]:
    """The words whose senses, clues or definitions have most of a clue. Some may be unlisted."""
    own = _best_defined(clue, senses.all_own_definitions(lexicon), worth_of=lambda _: 1)
    if not lexicon.is_english():
        return own
    best_senses = heapq.nlargest(_OF_EACH, sense_worths, key=sense_worths.__getitem__)
    english = {
        *senses.words_meaning(best_senses),
        *_best_defined(clue, word_book.every_clue(), worth_of=rarity),
        *wording(clue.explanation),
    }
    return own | english | _with_accents(lexicon, english)


def _best_defined(
    clue: Reading, definitions: Sequence[tuple[str, str]], worth_of: Callable[[str], float]
) -> set[str]:
    """The words whose texts have most of the clue's words, the shortest text winning a tie.

    Looking for the start of each word in every text is so quick that they need no index.
    """
    texts = [spelling.normalise(text, fold_accents=True) for _, text in definitions]
    worths: dict[int, float] = defaultdict(float)
    for word in dict.fromkeys(clue.telling_words):
        start = stem(word)
        while not word.startswith(start):  # the stem of happy is happi
            start = start[:-1]
        starts_a_word, worth = re.compile(rf"\b{re.escape(start)}").search, worth_of(stem(word))
        for at in (at for at, text in enumerate(texts) if start in text and starts_a_word(text)):
            worths[at] += worth
    best = heapq.nlargest(_OF_EACH, worths, key=lambda at: (worths[at], -len(texts[at])))
    return {definitions[at][0] for at in best}


def _with_accents(lexicon: Lexicon, words: set[str]) -> set[str]:
    """The list's own spellings of some words, such as café for cafe."""
    if lexicon.alphabet.isascii():
        return set()
    accented = lexicon.matching(range(1, limits.WORD_LETTERS + 1), EVERY_WORD, glob="*[^a-z]*")
    return {word for _, word, _ in accented if spelling.without_accents(word) in words}
