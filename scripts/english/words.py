"""Choosing the words, their kinds and how they are shown."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from english.sources import Listed
from english.wordnet import Use
from ladderdb.core import limits, spelling
from ladderdb.core.word_book import BookEntry

HIGHEST_LEVEL = 70
# The level of a word that only WordNet has.
WORDNET_ONLY = 90
_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


class Entry(NamedTuple):
    """One way to write a word. Its kind is plain, name, short (an abbreviation) or phrase."""

    display: str
    kind: str
    level: int


def squashed(text: str) -> str:
    """The word that a text gives, or nothing."""
    word = spelling.without_breaks(spelling.normalise(text, fold_accents=True)).replace(".", "")
    return word if word.isascii() and word.isalpha() and len(word) <= limits.WORD_LETTERS else ""


def _kind(text: str, abbreviation: bool) -> str:
    if spelling.is_phrase(text):
        return "phrase"
    if abbreviation or text.isupper() or not text.replace("'", "").isalpha():
        return "short"
    return "name" if text != text.lower() else "plain" if text.isalpha() else "short"


def entries_by_word(listed: Iterable[Listed], uses: Iterable[Use]) -> dict[str, list[Entry]]:
    """Every way in which the sources write each word."""
    found = defaultdict(set)
    rare_words, abbreviations = set[str](), set[str]()
    for text, kind, level in listed:
        (abbreviations if kind == "abbreviations" else rare_words).add(text)
        if level <= HIGHEST_LEVEL:
            letter = len(text) == 1 and text != "a"
            found[squashed(text)].add(
                Entry(text, _kind(text, kind == "abbreviations" or letter), level)
            )
    for text in sorted({use.lemma for use in uses}):
        word = squashed(text)
        # WordNet does not mark its abbreviations and numerals.
        unvouched = text not in rare_words and (len(text) <= 4 or not re.search("[aeiouy]", text))
        short = text in abbreviations or len(text) == 1 or bool(_ROMAN_NUMERAL.fullmatch(text))
        kind = _kind(text, text.islower() and (unvouched or short))
        if all(entry.display != text for entry in found[word]):
            found[word].add(Entry(text, kind, WORDNET_ONLY))
    return {word: sorted(entries) for word, entries in found.items() if word}


def chosen(word: str, entries: list[Entry], tagged: dict[str, int]) -> Entry:
    """The way to show a word: as SCOWL's plain word if it is one, and else the best attested."""

    def merit(entry: Entry) -> tuple[object, ...]:
        vouched = entry.kind == "plain" and entry.level <= HIGHEST_LEVEL
        return (
            not vouched,
            entry.level,
            -tagged.get(entry.display, 0),
            ["phrase", "plain", "name", "short"].index(entry.kind),
            entry.display.isascii(),  # café rather than cafe
            entry.display != entry.display.lower(),
            "-" in entry.display,
        )

    best = min(entries, key=merit)
    accented = (e.display for e in entries if e.kind == best.kind and not e.display.isascii())
    return best._replace(display=next(accented, best.display)) if len(word) > 3 else best


def as_judged(judged: BookEntry, sourced: Entry | None) -> Entry:
    """The word book's entry, with the level that its score suggests or the sources' if lower."""
    level = 35 if judged.score >= 70 else 50 if judged.score >= 50 else HIGHEST_LEVEL
    kind = {"word": "plain", "abbreviation": "short"}.get(judged.kind, judged.kind)
    return Entry(judged.display, kind, min(level, sourced.level) if sourced else level)


def other_displays(usual: Entry, entries: list[Entry]) -> list[str]:
    """The further ways to write a word that are worth having, the best attested first."""

    def merit(entry: Entry) -> tuple[object, ...]:
        text = entry.display
        return entry.level, not text.islower(), text.isascii(), "-" in text, text

    kept = [usual.display]
    for entry in sorted(entries, key=merit):
        twins = [display for display in kept if _bare(display) == _bare(entry.display)]
        if all(_adds_to(twin, entry) for twin in twins):
            kept.append(entry.display)
    return kept[1:]


def _bare(display: str) -> str:
    """A display without its capitals, accents and full stops."""
    return spelling.normalise(display, fold_accents=True).replace(".", "")


def _adds_to(twin: str, entry: Entry) -> bool:
    """Whether an entry gives accents or a name that its twin lacks: Polish does, beside polish."""
    if twin.isascii() and not entry.display.isascii():
        return True
    # The names of one piece that only WordNet has are mostly genera, such as Cola.
    vouched = entry.kind == "phrase" or (entry.kind == "name" and entry.level <= HIGHEST_LEVEL)
    return vouched and twin.islower() and not entry.display.islower()
