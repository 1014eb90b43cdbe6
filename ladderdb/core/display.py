"""Which of a word's entries stands for it."""

from collections.abc import Sequence

from ladderdb.core.spelling import is_phrase


def displays(entries: Sequence[str], words: Sequence[str | None]) -> dict[str, str]:
    """The display of each word that no entry spells exactly; the rest are their own.

    One piece beats a phrase, then lower case beats capitals, and then the first entry wins.

    >>> displays(["Abe", "abe", "Ice Cream", "ice cream"], ["abe", "abe", "icecream", "icecream"])
    {'icecream': 'ice cream'}
    """
    shown: dict[str, str] = {}
    for entry, word in zip(entries, words, strict=True):
        if word and entry != word:
            rival = shown.setdefault(word, entry)
            if rival is not entry and _oddness(entry) < _oddness(rival):
                shown[word] = entry
    for word in shown.keys() & entries:
        del shown[word]
    return shown


def _oddness(entry: str) -> tuple[bool, bool]:
    return is_phrase(entry), not entry.islower()
