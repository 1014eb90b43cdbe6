"""The words that share something with a clue, put in a rough order without trying each."""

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

# The unit is that of a stem's rarity.
EXACT, OWN_TERM, EXPLAINS_CLUE = 1_000.0, 12.0, 4.0


def shortlist(lexicon: Lexicon, clue: Reading, sense_worths: Mapping[int, float]) -> list[str]:
    """The words whose senses, clues or definitions have some of a clue, those with most first.

    Some may be unlisted. None is cut, since a pattern may fit only a few in a thousand.
    """
    worths = _defined(clue, senses.all_own_definitions(lexicon), worth_of=lambda _: OWN_TERM)
    if lexicon.is_english():
        worths = _added(_with_accents(lexicon, _english_worths(clue, sense_worths)), worths)
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _english_worths(clue: Reading, sense_worths: Mapping[int, float]) -> dict[str, float]:
    in_book = _defined(clue, word_book.every_clue(), worth_of=rarity)
    explaining = dict.fromkeys(wording(clue.explanation), EXPLAINS_CLUE)
    from_book = _added(in_book, explaining)
    return _added(senses.best_meanings(sense_worths, base_worths=from_book), from_book)


def _added(many: Mapping[str, float], few: Mapping[str, float]) -> dict[str, float]:
    return {**many, **{word: many.get(word, 0) + worth for word, worth in few.items()}}


def _defined(
    clue: Reading, definitions: Sequence[tuple[str, str]], worth_of: Callable[[str], float]
) -> dict[str, float]:
    """The worth of each word whose text has some of the clue's words.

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
    most = max(worths.values(), default=0)
    for at, worth in worths.items():
        if worth == most and wording(texts[at]) == clue.wording:
            worths[at] += EXACT
    # In rising order, so that a word with several texts is left with its best.
    return {definitions[at][0]: worths[at] for at in sorted(worths, key=worths.__getitem__)}


def _with_accents(lexicon: Lexicon, worths: dict[str, float]) -> dict[str, float]:
    """Some words' worths, also under the list's own spellings, such as café for cafe."""
    if lexicon.alphabet.isascii():
        return worths
    accented = lexicon.matching(range(1, limits.WORD_LETTERS + 1), EVERY_WORD, glob="*[^a-z]*")
    plain = {word: spelling.without_accents(word) for _, word, _ in accented}
    return worths | {word: worths[bare] for word, bare in plain.items() if bare in worths}
