"""Telling a title or a heading from words that look just like it."""

import re

from ladderdb.formats.lines import share

_ABOUT_WORDS = re.compile(r"\b(?:spellings?|words|wordlist|vocabulary)\b", re.IGNORECASE)
ABOUT_SCHOOL = re.compile(
    r"\b(?:word|week|list|homework|term|unit|lesson|year|grade|class|level|challenge|bonus|dictation"
    r"|(?:set|group) \w)\b",
    re.IGNORECASE,
)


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


def is_title(first: str, below: list[str], *, signs: int) -> bool:
    """Whether a first line of words is a title, given the `signs` of one in the file's layout."""
    short = [text for text in below if len(text.split()) < 3]
    is_long = len(first.split()) > 2 and len(short) >= 0.7 * len(below)
    cases = (case for case in (str.islower, str.isupper, str.istitle) if not case(first))
    signs += is_heading(first) + any(share(short, case) >= 0.5 for case in cases)
    # A phone gives any first line a capital, so one sign is not enough.
    return first.lower() == "word list" or (first[:1].isupper() and (is_long or signs > 1))
