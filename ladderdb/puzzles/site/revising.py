"""What a host's new clues and bans mean for the coming days that are already written."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from ladderdb.core.filters import WordFilter
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.document import words_of
from ladderdb.puzzles.site.day_files import Files, Published, day_file, read_day
from ladderdb.puzzles.site.own_clues import with_clues
from ladderdb.puzzles.site.private import Record
from ladderdb.store.lexicon import Lexicon


@dataclass
class Revision:
    """Today and the days after it, as a run will leave them.

    coming: all their puzzles.
    reclued, files: the written days that take new clues, and their files.
    banned: the banned words that a written day's game still has.
    """

    coming: Published = field(default_factory=dict)
    reclued: dict[str, Collection[date]] = field(default_factory=dict)
    files: Files = field(default_factory=dict)
    banned: dict[tuple[date, str], set[str]] = field(default_factory=dict)


def revised(
    lexicon: Lexicon, folder: Path, published: Published, made: Published, given: Record
) -> Revision:
    """The coming days, once a run has `made` some puzzles and been `given` some clues and bans."""
    revision, today = Revision(), date.today()
    bans = lexicon.barred(WordFilter(avoid=given.bans))
    for game in GAMES:
        puzzles = {day: one for day, one in (published[game] | made[game]).items() if day >= today}
        reclued = []
        for day in sorted(puzzles.keys() - made[game].keys()) if bans or given.clues else ():
            content = read_day(folder, day, game)
            puzzles[day] = with_clues(content["puzzle"], given.clues)
            if puzzles[day] != content["puzzle"]:
                # All else in the file stays, so that players keep their moves.
                revision.files |= day_file(day, game, content | {"puzzle": puzzles[day]})
                reclued.append(day)
            shown = {one["word"] for one in words_of(puzzles[day])}
            if banned := shown.union(content.get("words", ())) & bans:
                revision.banned[day, game] = banned
        revision.coming[game], revision.reclued[game] = puzzles, reclued
    return revision
