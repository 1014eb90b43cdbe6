"""Telling a host what a later run kept, added and changed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from ladderdb.core.messages import Message, Option, counted, printable
from ladderdb.puzzles.site.contents import Contents, days_between, described


def change_notes(
    old: Contents, new: Contents, *, added: Mapping[str, Sequence[date]]
) -> Iterator[str]:
    """The notes on one run. A new site needs none."""
    kept = {game: days.difference(added[game]) for game, days in new.days.items()}
    unlisted = {game: days.difference(old.days.get(game, ())) for game, days in kept.items()}
    if not old.dates and not any(unlisted.values()):
        return
    if any(kept.values()):
        yield f"Kept what was published: {_puzzles(kept)}."
    if any(unlisted.values()):
        yield printable(
            f"Took back what the folder had and site.json did not list: {_puzzles(unlisted)}. "
            f"If you restored it, check the title, the filter and the list ({new.list_name})."
        )
    deleted = {game: days - kept[game] for game, days in old.days.items()}
    if any(deleted.values()):
        yield f"Missing from the folder: {_puzzles(deleted)}."
    if any(added.values()):
        yield f"Added {_puzzles(added)}."
    else:
        advice = "Added no puzzles. For more, raise {}, which counts from {} unless {} is given."
        yield Message(advice, Option("days"), new.dates[0], Option("first"))
    if gaps := _gaps(new) - _gaps(old):
        yield f"There are no games on {described(gaps)}."
    is_longer = new.dates[-1] not in old.dates
    for game, days in new.days.items():
        if is_longer and days and max(days) < new.dates[-1]:
            yield f"The last day of {game} is {max(days)}."
    yield from _settings_notes(old, new)


def _settings_notes(old: Contents, new: Contents) -> Iterator[str]:
    if new.list_name != old.list_name:
        yield printable(f"The new puzzles use {new.list_name}; those before used {old.list_name}.")
    elif old.list_checksum not in ("", new.list_checksum):
        yield printable(f"The list {new.list_name} has changed, which affects only new puzzles.")
    if replace(new.words, avoid=()) != replace(old.words, avoid=()):
        yield "The audience or word filter has changed, which affects only new puzzles."


def ban_notes(old: Contents, new: Contents, file: Path) -> Iterator[str]:
    """Where the words to avoid are, whenever there are more of them."""
    if new.avoided > old.avoided:
        yield printable(
            f"New puzzles avoid {counted(new.avoided, 'word')}, kept outside the site in {file}. "
            "You need that file to add days on another computer."
        )
    if old.words.avoid:
        yield "Earlier copies of site.json still hold the words to avoid, which can be decoded."


def _puzzles(days: Mapping[str, Collection[date]]) -> str:
    """Some days' games, counted and named."""
    games = ", ".join(game for game in days if days[game])
    count = counted(sum(map(len, days.values())), "puzzle")
    return f"{count} ({games}) for {described(set().union(*days.values()))}"


def _gaps(site: Contents) -> set[date]:
    if not site.dates:
        return set()
    return set(days_between(site.dates[0], site.dates[-1])).difference(site.dates)
