"""The one rule for entries that are too alike to share a grid: they have a root in common.

The search and `grid check` both ask it, so that a fill cannot fail the check.
"""

import re
from collections.abc import Iterable, Set
from functools import lru_cache

from ladderdb.core import spelling
from ladderdb.grids.phrases import LITTLE_WORDS, parts_of
from ladderdb.grids.roots import roots
from ladderdb.store.senses import irregular_forms


def key_words(word: str, display: str) -> tuple[str, ...]:
    """An English entry and, if it is a phrase, its words but for the little ones. No accents.

    >>> key_words("inhaste", "in haste")
    ('inhaste', 'haste')
    """
    bare = spelling.without_accents(word)
    parts = (part for part in parts_of(bare, display) if len(part) > 1 and part not in LITTLE_WORDS)
    return tuple(dict.fromkeys([bare, *parts]))


@lru_cache(50_000)
def entry_roots(word: str, display: str) -> frozenset[str]:
    """The words that an English entry uses up, so that no other entry may have them.

    >>> sorted(entry_roots("ateup", "ate up"))
    ['ate', 'ateup', 'eat']
    """
    return frozenset(root for key_word in key_words(word, display) for root in roots(key_word))


def tell_tale_spellings(used: Iterable[str]) -> set[str]:
    """Letters of which an entry has some, if it is made from one of some roots in a regular way.

    >>> sorted(tell_tale_spellings(["fly", "hope"]))
    ['fli', 'fly', 'hope', 'hopi']
    """
    used = set(used)
    return used | {root[:-1] + "i" for root in used if root.endswith(("e", "y"))}


def tell_tale_pattern(used: Set[str]) -> re.Pattern[str]:
    """A pattern that is found in any entry that has one of some roots, however it is inflected.

    >>> found = tell_tale_pattern({"fly", "create"}).search
    >>> [bool(found(entry)) for entry in ("flier", "creator", "flewoff", "flan")]
    [True, True, True, False]
    """
    spellings = tell_tale_spellings(used) | {root.removesuffix("e") for root in used}
    regular = re.compile("|".join(map(re.escape, spellings)))
    irregular = (form for form, base in irregular_forms() if regular.search(base))
    return re.compile("|".join([regular.pattern, *map(re.escape, irregular)]))
