"""Checks a filled crossword grid from first principles, with none of ladderdb's code."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

Cells = list[tuple[int, int]]

# These only look like inflections. The last is "see red".
_THEIR_OWN_WORDS = ("ares", "evening", "news", "seered")


def slots(rows: Sequence[str]) -> Iterator[Cells]:
    """The cells of each run of two or more, across and then down."""
    for r, row in enumerate(rows):
        for run in re.finditer("[^#]{2,}", row):
            yield [(r, c) for c in range(*run.span())]
    for c, column in enumerate(zip(*rows, strict=True)):
        for run in re.finditer("[^#]{2,}", "".join(column)):
            yield [(r, c) for r in range(*run.span())]


def read(rows: Sequence[str], cells: Cells) -> str:
    return "".join(rows[r][c] for r, c in cells).lower()


def inflects(base: str, word: str, words: Collection[str]) -> bool:
    """Whether a word is plainly its base with -s, -ed or -ing. Rated is rate's, and not rat's."""
    stem = base.removesuffix("e")
    has_tenses = len(stem) > 2 and f"{base}e" not in words
    plural = "" if base.endswith("s") else f"{base}s"  # pass is not the plural of pas
    forms = (plural, f"{stem}ed", f"{stem}ing") if has_tenses else (plural,)
    return len(base) > 2 and word in forms and word not in _THEIR_OWN_WORDS


def faults(grid: Sequence[str], filled: Sequence[str], words: Collection[str]) -> list[str]:
    """Everything that is wrong with a fill."""
    found = []
    for before, after in zip("/".join(grid).lower(), "/".join(filled).lower(), strict=True):
        if not (after.isalpha() if before == "." else after == before):
            found.append(f"{before} became {after}")
    entries = [(read(filled, cells), "." in read(grid, cells)) for cells in slots(grid)]
    found += (f"{word} is not listed" for word, chosen in entries if chosen and word not in words)
    for (one, chosen), (other, also_chosen) in permutations(entries, 2):
        if (chosen or also_chosen) and (one == other or inflects(one, other, words)):
            found.append(f"{other} repeats {one}")
    return found
