"""A word's senses: its list's own, and those that any English list borrows from `english`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ladderdb.core import bundled, spelling
from ladderdb.store.lexicon import Lexicon

SENSES_FILE, MEANINGS_FILE = "english-senses.txt", "english-meanings.txt"

_opened = cache(bundled.SortedFile)


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning. `part` is its part of speech, or empty; `base` is the word it inflects."""

    part: str
    text: str
    base: str | None
    offensive: bool


def meanings(line: str) -> Iterator[tuple[int, str | None, bool]]:
    """(sense's number, base, offensive) from a line of the file of meanings."""
    _, *groups = line.split("\t")
    for base, numbers in zip(groups[::2], groups[1::2], strict=True):
        for number in map(int, numbers.split()):
            yield abs(number), base or None, number < 0


def senses_of(lexicon: Lexicon, word: str) -> list[Sense]:
    """The senses of a word, listed or not: the list's own first, then the commonest."""
    found = _stored(lexicon, word) if lexicon.has_displays else []
    if lexicon.is_english() and not (found and lexicon.curated):
        found += _borrowed(spelling.normalise(word, fold_accents=True))
    return found


def _stored(lexicon: Lexicon, word: str) -> list[Sense]:
    rows = lexicon.rows(
        "SELECT part, text, base, offensive FROM definitions WHERE word = :word ORDER BY rank",
        word=word if spelling.is_word(word) else "",
    )
    return [Sense(part, text, base, bool(offensive)) for part, text, base, offensive in rows]


def _borrowed(word: str) -> Iterator[Sense]:
    """From the bundled files where they lie, so that borrowing builds no database."""
    for number, base, offensive in meanings(_opened(MEANINGS_FILE).get(word) or ""):
        _, part, text, *_ = (_opened(SENSES_FILE).get(f"{number:06}") or "").split("\t")
        yield Sense(part, text, base, offensive)
