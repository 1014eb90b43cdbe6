"""What the headings of a word list's columns mean."""

import re
from collections.abc import Sequence

from ladderdb.formats.tables.cells import heading_key
from ladderdb.formats.tables.numbers import is_number

WORD_HEADINGS = frozenset(
    {"word", "words", "wordlist", "entry", "entries", "headword", "lemma", "term", "answer"}
    | {"spelling", "token", "text", "mot", "mots", "wort", "palabra", "parola", "palavra", "woord"}
    | {"ord", "słowo", "слово", "answers", "solution", "solutions", "terms", "vocabulary"}
)
_ROLES = {
    "words": re.compile(f"^({'|'.join(WORD_HEADINGS)})$"),
    "scores": re.compile("score|rating|familiarity"),
    "counts": re.compile("count|freq|occurrence|zipf|anzahl|häufigkeit|fréq|frecuencia|^n$"),
    "definitions": re.compile("d[eé]fini|meaning|clue|gloss|sense|description|hint"),
    "bookkeeping": re.compile("rank|index|length|letters|points|year|number|^(id|no|nr|pos|len)$"),
}


def is_header(row: Sequence[str]) -> bool:
    """Whether a row has a heading for words among others, and is not that word and its meaning."""
    brief = all(len(cell.split()) <= 3 and not is_number(cell) for cell in row)
    return len(row) > 1 and brief and any(has_role(cell, "words") for cell in row)


def only_headings(row: Sequence[str]) -> bool:
    """Whether every cell of a row is a heading that word lists are known to have."""
    known = ("words", "scores", "counts", "bookkeeping")
    return is_header(row) and all(any(has_role(cell, one) for one in known) for cell in row)


def has_role(cell: str, name: str) -> bool:
    """Whether a heading could mean this. `Frequency rank` could mean two things."""
    return bool(_ROLES[name].search(heading_key(cell)))


def role(cell: str) -> str | None:
    """What ingest takes from the column under a heading, if anything.

    >>> role("Term"), role("Frequency"), role("Week")
    ('words', 'counts', None)
    """
    taken = ("words", "scores", "counts", "definitions")
    return next((name for name in taken if has_role(cell, name)), None)
