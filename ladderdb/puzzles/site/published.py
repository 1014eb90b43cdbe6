"""Reading what a site has published, which is every day's file in its folder."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.site.contents import Contents
from ladderdb.puzzles.site.day_files import day_name, read_puzzle

# Each game's puzzles by day.
Published = dict[str, dict[date, Document]]


def published_in(folder: Path, site: Contents) -> Published:
    """The puzzles that have a file, whether or not site.json lists them."""
    if unknown := sorted(site.days.keys() - GAMES.keys()):
        cause = f"The site in {folder} has a game that this ladderdb lacks: {quoted(unknown[0])}."
        raise InputError(cause, code="newer", hint="Upgrade ladderdb to add to it.")
    return {
        game: {day: read_puzzle(folder, day_name(day, game)) for day in _days_of(folder, game)}
        for game in GAMES
    }


def taking_back(site: Contents, published: Published) -> Contents:
    """A site's contents, with the days that it has files for and does not list."""
    days = {game: site.days.get(game, set()).union(published[game]) for game in GAMES}
    return replace(site, days=days)


def _days_of(folder: Path, game: str) -> list[date]:
    days = []
    for path in sorted(folder.glob(f"days/????-??-??-{game}.json")):
        with suppress(ValueError):  # a file of the host's
            days.append(date.fromisoformat(path.name.removesuffix(f"-{game}.json")))
    return days
