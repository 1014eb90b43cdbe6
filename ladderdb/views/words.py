"""Words that were searched for: crossword matches, a rack's words and anagrams."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import ladderdb
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.view import Table, View, fields_of, list_view


def matches_view(matches: Listing[ladderdb.Match], notes: Sequence[str] = ()) -> View:
    """The words that fit a pattern."""
    return list_view(matches, ("word", "score"), notes)


def rack_view(built: Listing[ladderdb.RackWord], notes: Sequence[str] = ()) -> View:
    """The words of a rack."""
    return list_view(built, ("word", "score", "blanks", "pangram"), notes)


def anagrams_view(anagrams: Listing[ladderdb.Anagram], notes: Sequence[str] = ()) -> View:
    """Words and phrases that use up some letters."""
    return list_view(anagrams, ("words", "score"), notes)


def definition_view(found: ladderdb.Definition) -> View:
    """A word's facts. Its table has a row for each sense, or one row if there is none."""
    senses = [(sense.part, sense.text) for sense in found.senses] or [("", "")]
    rows = ((found.word, found.display, found.score, *sense) for sense in senses)
    table = Table(("word", "display", "score", "part", "text"), rows)
    json = fields_of(found) | {"senses": list(found.senses)}
    return View(json, table, (sense.text for sense in found.senses), found.listed)


def definition_facts(found: ladderdb.Definition, list_name: str, scored: bool) -> Iterator[str]:
    """All but the senses, in two lines."""
    facts = [f"In {list_name}" if found.listed else f"Not in {list_name}"]
    facts += ["a phrase"] * (found.listed and found.phrase) + ["proper"] * found.proper
    if found.score is not None and scored:
        bands = ((EVERYDAY_SCORE, "everyday"), (COMMON_SCORE, "common"), (0, "obscure"))
        facts.append(f"score {found.score} ({next(n for s, n in bands if found.score >= s)})")
    if found.points is not None:
        facts.append(counted(found.points, "Scrabble point"))
    yield f"{'; '.join(facts)}."
    front, back = (" ".join(side) or "none" for side in (found.hooks.front, found.hooks.back))
    yield f"Front hooks: {front}. Back hooks: {back}."


def sense_label(sense: ladderdb.Sense) -> str:
    """What goes before a sense's text."""
    marks = [sense.part, sense.base and f"from {sense.base}", sense.offensive and "offensive"]
    return f"({', '.join(mark for mark in marks if mark)}) " if any(marks) else ""
