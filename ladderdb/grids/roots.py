"""The English words that a word is made from. Spelling suggests them, and the dictionary decides.

Corner is spelled as corn with -er, just as runner is run with -er, but no meaning of corner speaks
of corn. A common word that the dictionary lacks, such as clicker, is taken as it is spelled.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE
from ladderdb.grids.inflections import relatives
from ladderdb.grids.phrases import LITTLE_WORDS, english_row, words_in
from ladderdb.store.senses import borrowed, meanings, meanings_of

_SHORTEST_ROOT = 3
_PREFIXES = ("re", "un", "non", "mis", "dis", "pre", "out", "over", "up")
_SUFFIXES = (
    *("er", "or", "ee", "ist", "ly", "y", "ish", "ful", "less", "able", "en"),
    *("ness", "ment", "ion", "ation", "al", "ery", "ity", "ship", "hood", "ize", "ise"),
)
_KEEP_AN_E = ("ful", "less", "ness", "ship", "hood")  # so lungful is not from lunge
# These are seldom an accident beside a common word of this length. Each has its root's ending.
_PLAIN_AFFIXES = (
    ("(?:un|non)(.{4,})", ""),
    ("(.{4,})(?:ness|ful|less|ly)", ""),
    ("(.{3,})i(?:ness|ful|less|ly)", "y"),
)
# A meaning that has one of these words shows that the prefix is one, as in retell: "tell again".
_SIGNS_OF_PREFIXES = {
    "re": ("again", "anew"),
    "pre": ("before", "beforehand"),
    "mis": ("badly", "incorrectly", "wrongly"),
    "dis": ("not", "lack", "lacking"),
}
# Each of these is a word, but beside another word it is nearly always an affix.
_AFFIXES = """
    ability able age ally ant anti ate con fully hood less micro per pro ration ship some sub super
    trans under
"""
_NOT_HALVES = frozenset(_AFFIXES.split())
# Two everyday words of this length seldom spell a third by accident, as car and pet do.
_SURE_HALF = 4
# A word's rarer meanings mention other words by chance.
_SENSES_READ = 4
# The dictionary or the spelling gives these a root, but a solver does not hear it in them.
_LOOK_DERIVED = """
    abode alas amoral ares been broker buffer burpee business butcher construe corps delivery
    directorial disclose discover dive electoral evening excellent flagrant flatter ground hyper
    isis joey laos litter liver moly mushroom number offer paneer pants patter pliers poly ramen
    recon rent restrain skid species stove tony trigger welly wound yippee
"""
_THEIR_OWN_WORDS = frozenset(_LOOK_DERIVED.split())


@lru_cache(20_000)
def forms(word: str) -> frozenset[str]:
    """A word and those that it is an inflection of, regular or not.

    >>> sorted(forms("ate")), sorted(forms("caring")), sorted(forms("news"))
    (['ate', 'eat'], ['care', 'caring'], ['news'])
    """
    if word in _THEIR_OWN_WORDS:
        return frozenset([word])
    bases = {base for base in relatives(word) if len(base) < len(word)}
    if line := meanings_of([word]).get(word):
        bases = {base for _, base, _ in meanings(line) if base}
    elif english_row(word):  # the dictionary lacks newer words, such as apps
        bases = set(filter(_could_be_root, bases))
    if len(word) > 2 and word[:-1] in LITTLE_WORDS and re.search("[^s]s$", word):
        bases.add(word[:-1])  # the dictionary does not join hers to her
    if re.fullmatch(".{3,}[^aeious]s", word) and _is_name(word) and _is_common(word[:-1]):
        bases.add(word[:-1])  # nor Rogers to Roger
    # No editor minds both ARE and WAS.
    return frozenset({word, *bases} - {"be"} or {word})


@lru_cache(20_000)
def roots(word: str) -> frozenset[str]:
    """A word's `forms`, and the words that they are derived or compounded from.

    >>> sorted(roots("runners")), sorted(roots("teapot")), sorted(roots("corner"))
    (['run', 'runner', 'runners'], ['pot', 'tea', 'teapot'], ['corner'])
    """
    if (row := english_row(word)) and row.display.removesuffix("s").isupper():
        # The meanings of its letters are another word's: SOS does not come from so.
        return frozenset([word, row.display.removesuffix("s").lower()])
    found = set(forms(word))
    for form in forms(word) - _THEIR_OWN_WORDS:
        found.update(_plain_stems(form), _prefixed_stems(form), _undefined_stems(form))
        mentioned = _mentioned_pieces(form)
        found.update(mentioned)
        if len(forms(form)) == 1:  # thinking is not made of thin and king
            found.update(filter(_could_be_root, _compounded_from(form, mentioned)))
    return frozenset(found)


def _mentioned_pieces(word: str) -> set[str]:
    """The words that a word is spelled from, and that its meanings speak of."""
    pieces = set(filter(_could_be_root, _pieces(word)))
    mentioned = _words_in_meanings(word) if pieces else set()
    return {piece for piece in pieces if not mentioned.isdisjoint(relatives(piece))}


def _compounded_from(word: str, mentioned: set[str]) -> tuple[str, ...]:
    """Both halves of a compound such as football, though its meanings mention one or neither."""
    likely = (
        halves
        for halves in _halves(word)
        if all(_is_plain(half, EVERYDAY_SCORE) for half in halves)
        and _NOT_HALVES.isdisjoint(halves)
        and (mentioned.intersection(halves) or min(map(len, halves)) >= _SURE_HALF)
    )
    # The first cut is the right one in head-space and heads-pace.
    return next(likely, ())


def _plain_stems(word: str) -> Iterator[str]:
    """The root of a word such as unhappy or happily, which its meanings need not mention."""
    for pattern, ending in _PLAIN_AFFIXES:
        if (found := re.fullmatch(pattern, word)) and _could_be_root(found[1] + ending):
            yield found[1] + ending


def _prefixed_stems(word: str) -> Iterator[str]:
    """The root of retell, and of recheck, which is too plain for the dictionary to have it."""
    for prefix, signs in _SIGNS_OF_PREFIXES.items():
        stem = word.removeprefix(prefix)
        if word != stem and len(stem) >= _SURE_HALF and _could_be_root(stem):
            mentioned = _words_in_meanings(word)
            if not mentioned or not mentioned.isdisjoint(signs):
                yield from forms(stem)


def _undefined_stems(word: str) -> Iterator[str]:
    """The root of clicker or overate. The dictionary lacks them, so their spelling decides."""
    if _is_plain(word) and not meanings_of([word]):
        stems = [stem for stem in _stems(word) if _could_be_root(stem) and _is_plain(stem)]
        for stem in stems:
            # Carer is from care, and not from car.
            if not any(longer.startswith(stem) for longer in set(stems) - {stem}):
                yield from forms(stem)


def _pieces(word: str) -> Iterator[str]:
    """A word's `_stems`, and the halves of what may be a compound."""
    yield from _stems(word)
    for halves in _halves(word):
        yield from halves


def _stems(word: str) -> Iterator[str]:
    """What is left without a prefix or a suffix."""
    yield from (word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix))
    for suffix in filter(word.endswith, _SUFFIXES):
        stem = word.removesuffix(suffix)
        yield from (stem,) if suffix in _KEEP_AN_E else (stem, stem + "e")
        if stem.endswith("i"):
            yield stem[:-1] + "y"
        if stem[-1:] == stem[-2:-1]:
            yield stem[:-1]


def _halves(word: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a word into two common ones."""
    for cut in range(_SHORTEST_ROOT, len(word) - _SHORTEST_ROOT + 1):
        if _is_common(word[:cut]) and _is_common(word[cut:]):
            yield word[:cut], word[cut:]


def _could_be_root(piece: str) -> bool:
    return len(piece) >= _SHORTEST_ROOT and piece not in LITTLE_WORDS and _is_common(piece)


def _is_common(word: str) -> bool:
    row = english_row(word)
    return row is not None and row.score >= COMMON_SCORE


def _is_name(word: str) -> bool:
    row = english_row(word)
    return row is not None and row.proper


def _is_plain(word: str, lowest_score: int = COMMON_SCORE) -> bool:
    """Whether a word scores enough, and is neither a name nor a phrase."""
    row = english_row(word)
    return row is not None and row.score >= lowest_score and not (row.proper or row.phrase)


def _words_in_meanings(word: str) -> set[str]:
    senses = islice(borrowed(word), _SENSES_READ)
    return {mentioned for sense in senses for mentioned in words_in(sense.text)}
