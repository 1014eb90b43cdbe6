"""Keeping a host's bans out of the hints without naming them.

A ladder's published words are marked where a hint may use them. If only the banned words lost
their marks, comparing the file with another site's would list them. So the words are dealt into
groups, and a ban takes the marks from its whole group. The groups are the same in every run, since
what random ones had in common would be the bans.
"""

import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date

from ladderdb.core.filters import chosen_by_us
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Game

_GROUP_SIZE = 150


def with_bans_hidden(brief: Brief, games: Mapping[date, Game]) -> dict[date, Game]:
    """The ladders, with marks that single out no ban. Their answers' words keep their marks."""
    lexicon = brief.lexicon.for_ladders(brief.asked)
    but_for_bans = chosen_by_us(replace(brief.asked, avoid=()), "family")
    bans = lexicon.scores(set(map(lexicon.speller.word, brief.asked.avoid)), but_for_bans)
    shown = {one["word"] for game in games.values() for one in game.puzzle["words"]}
    lists = {tuple(game.words) for game in games.values()}
    hidden = {words: _unmarked_around(words, bans, shown) for words in lists}
    return {day: Game(game.puzzle, hidden[tuple(game.words)]) for day, game in games.items()}


def _unmarked_around(
    entries: Sequence[str], bans: Collection[str], shown: Collection[str]
) -> list[str]:
    group_count = max(1, len(entries) // _GROUP_SIZE)

    def group_of(word: str) -> int:
        return zlib.crc32(word.encode()) % group_count

    marked = [entry.partition(" ") for entry in entries]
    banned_groups = {group_of(word) for word, _, _ in marked if word in bans}
    kept = []
    for entry, (word, _, mark) in zip(entries, marked, strict=True):
        is_cover = group_of(word) in banned_groups and word not in shown
        kept.append(word if is_cover and mark not in ("name", "phrase") else entry)
    return kept
