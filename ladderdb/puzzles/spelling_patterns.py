"""The runs of letters that a class learns as one, in English and in its neighbours."""

import re
from collections.abc import Iterator

VOWEL = "[aeiouyàáâäãåæèéêëìíîïòóôöõøœùúûüąę]"

# Where two begin at the same letter, the earlier one here is taken.
_PATTERN = re.compile(
    rf"""
      (?:ss|[cst])i(?:on|an|al|ous)s?$ | [st]ure$ | [ae]nce$ | (?<=..)[ai]ble$ | ous$
    | (?:ou|au|ei|i)gh | tch | dge | sch | sc(?=[eiy]) | ^(?:kn|wr|gn|ps|rh) | m[bn]$
    | [cpstw]h | ck | ng$ | qu | gu(?=[ei]) | [crsd]z
    | (?P<doubled>\w)(?P=doubled)
    | [aeo]w(?!{VOWEL}) | {VOWEL}{{2,3}}
    """,
    re.VERBOSE,
)


def patterns_in(word: str) -> Iterator[range]:
    """The places of each pattern in a word that is in lower case.

    >>> ["knight"[span.start : span.stop] for span in patterns_in("knight")]
    ['kn', 'igh']
    """
    return (range(*found.span()) for found in _PATTERN.finditer(word))


def parts_a_pattern(word: str, at: int) -> bool:
    """Whether a cut before a letter would fall inside a pattern."""
    return any(span.start < at < span.stop for span in patterns_in(word))
