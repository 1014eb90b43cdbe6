"""English spelling's regular rules for -s, -ed and -ing."""

from functools import lru_cache

_SHORTEST_BASE = 3
_VOWELS = "aeiou"


def _inflections(word: str) -> set[str]:
    """The word with -s, -ed and -ing."""
    if len(word) < _SHORTEST_BASE:
        return set()
    last, stems = word[-1], {word.removesuffix("e")}
    if last not in _VOWELS + "wxy" and word[-2] in _VOWELS:
        stems.add(word + last)
    forms = {word + "s", word + "ing"} | {stem + end for stem in stems for end in ("ed", "ing")}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(word + "es")
    if last == "y" and word[-2] not in _VOWELS:
        forms |= {word[:-1] + "ies", word[:-1] + "ied"}
    return forms


@lru_cache(20_000)
def relatives(word: str) -> frozenset[str]:
    """The word, its simple inflections, and whatever it is a simple inflection of.

    >>> "hoping" in relatives("hope"), "fly" in relatives("flies"), "hopes" in relatives("hoping")
    (True, True, False)
    """
    cuts = range(1, 5) if word.endswith(("s", "ed", "ing")) else ()
    bases = (word[:-cut] + end for cut in cuts for end in ("", "e", "y"))
    return frozenset({word, *_inflections(word), *(b for b in bases if word in _inflections(b))})
