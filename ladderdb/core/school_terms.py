"""The English of a teacher's list: how its headings read, and which words pair up."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher

from ladderdb.core import bundled, spelling
from ladderdb.core.filters import EVERYDAY_SCORE

_ABOUT_WORDS = re.compile(r"\b(?:spellings?|words|wordlist|vocabulary)\b", re.IGNORECASE)
ABOUT_SCHOOL = re.compile(
    r"\b(?:word|week|list|homework|term|unit|lesson|year|grade|class|level|challenge|bonus|dictation"
    r"|(?:set|group) \w)\b",
    re.IGNORECASE,
)
_ABOUT_A_RULE = re.compile(
    r"\b(?:homo(?:phone|nym|graph)s|plurals|contractions|(?:pre|suf)fixes|(?:syn|ant)onyms"
    r"|opposites|(?:pro)?nouns|(?:ad)?verbs|adjectives|apostrophes|[dt]r?igraphs|phonics"
    r"|vowels|consonants)\b|\w (?:letters|sounds?|blends|endings?|tense)$"
    r"|^(?:adding|silent|magic|prefix|suffix|long|short) (?:\w|\S*-|-\S*|ing|ed|es|ly)$| -\w",
    re.IGNORECASE,
)
# A heading for more words, below a numbered list.
MORE_WORDS = re.compile(r"(?:(?:\w+ ){1,2}words?|challenge|bonus)\s*(?:[:–—-]|$)", re.IGNORECASE)
_NOT_PLURALS = {"besides", "clothes", "does", "hers", "his", "its", "news", "sometimes", "yours"}
_MOST_COMPARED = 50


def is_heading(text: str) -> bool:
    """Whether some text is about the list, as "Week 6" is. The words leap year are not.

    >>> is_heading("Challenge words"), is_heading("unit 4"), is_heading("leap year")
    (True, True, False)
    """
    if " " not in text:
        return text.istitle() and bool(_ABOUT_WORDS.fullmatch(text))
    if re.search(r"\b\d|\b(?:words|spellings|(?:word|spelling) list)$", text):
        return True
    return text[0].isupper() and bool(ABOUT_SCHOOL.search(text) or _ABOUT_WORDS.search(text))


def signs_of_a_subject(first: str, below: Collection[str]) -> int:
    """How surely a first line names what the others are: 2 for Homophones, 1 for Animals, or 0."""
    if _ABOUT_A_RULE.search(first) and not any(map(_ABOUT_A_RULE.search, below)):
        return 2
    return int(_is_plural(first) and not any(map(_is_plural, below)))


def _is_plural(text: str) -> bool:
    """Whether some text ends in the regular plural of an everyday word."""
    last = text.lower().rpartition(" ")[2]
    if not re.search("[^su]s$", last) or last in _NOT_PLURALS:
        return False
    row = bundled.line_for(bundled.LISTS[bundled.ENGLISH], last[:-1])
    return bool(row) and bundled.english_row(row).score >= EVERYDAY_SCORE


def is_english(text: str) -> bool:
    """Whether `english` has a word or a phrase."""
    return bool(bundled.listed_in(spelling.squash(text), plain=False))


def are_akin(first: str, second: str) -> bool:
    """Whether two entries look like forms of one word or like homophones, and not a translation.

    >>> are_akin("mouse", "mice"), are_akin("knight", "night"), are_akin("do not", "don't")
    (True, True, True)
    >>> are_akin("big", "large"), are_akin("familia", "family")
    (False, False)
    """
    first, second = first.lower(), second.lower()
    if all(map(is_english, first.split())) != all(map(is_english, second.split())):
        return False
    likeness = SequenceMatcher(None, first[:_MOST_COMPARED], second[:_MOST_COMPARED]).ratio()
    return first[:3] == second[:3] or likeness >= (0.4 if first[0] == second[0] else 0.7)
