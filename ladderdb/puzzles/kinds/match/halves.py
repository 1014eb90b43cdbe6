"""Cutting words in two, so that the halves go back together in just one way."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.spelling_patterns import VOWEL, parts_a_pattern

# Where a syllable is likely to begin: ga|to, in|ven|tion, li|bro.
_BLEND = "(?:[bcfgpt][lr]|dr|ch|[pstw]h|ll|rr|[crs]z)"
_ONSET = re.compile(rf"(?:{_BLEND}|sch|(?!{VOWEL}).(?<!{_BLEND})){VOWEL}")


class Halves(NamedTuple):
    """A word as it is written, in two pieces."""

    start: str
    end: str


def halves_of(brief: Brief, words: Sequence[str]) -> list[Halves | None]:
    """A cut for each word of a group, or None for one whose every cut could be joined wrongly."""
    spelled = {_letters(word) for word in (*words, *(own.display for own in brief.listed))}
    chosen: list[Halves | None] = []
    for word in words:
        others = list(filter(None, chosen))
        clear = (cut for cut in _cuts(brief, word) if _is_clear(brief, cut, others, spelled))
        chosen.append(next(clear, None))
    return chosen


def _cuts(brief: Brief, word: str) -> Iterator[Halves]:
    """The ways to cut a word, best first: at a space or a syllable, and near the middle."""
    plain = word.lower()

    def awkwardness(at: int) -> tuple[bool, bool, bool, float]:
        starts_syllable = _ONSET.match(plain, at) and re.search(VOWEL, plain[:at])
        is_before_vowel = re.match(VOWEL, plain[at:])  # as in sh|ip, for a word of one syllable
        off_centre = abs(at - len(word) / 2) + brief.chance.fraction() / 2
        return (
            word[at - 1] not in " -",
            parts_a_pattern(plain, at),
            not (starts_syllable and not _is_silent_e(brief, plain, at)),
            off_centre + (not is_before_vowel),
        )

    places = [at for at in range(1, len(word)) if spelling.is_letter(word[at])]
    for at in sorted(places, key=awkwardness):
        if _letters(word[:at]):
            yield Halves(word[:at], word[at:])


def _is_silent_e(brief: Brief, word: str, at: int) -> bool:
    """Whether all that follows is like the ke of cake, which is no syllable."""
    return brief.is_english and len(word) == at + 2 and word.endswith("e")


def _is_clear(
    brief: Brief, cut: Halves, others: Sequence[Halves], spelled: Collection[str]
) -> bool:
    """Whether no wrong line would make a word of the list, and nothing rude is shown or made."""
    wrong = [cut.start + other.end for other in others] + [one.start + cut.end for one in others]
    if any(_letters(word) in spelled for word in wrong):
        return False
    return not any(brief.unwelcome.is_all_of(_letters(text)) for text in (*cut, *wrong))


def _letters(text: str) -> str:
    return spelling.squash(text.lower())
