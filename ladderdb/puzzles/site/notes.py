"""Telling a host what a later run kept, added and changed."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import date
from os import PathLike
from pathlib import Path

from ladderdb.core.messages import Message, Option, counted, first_few, printable
from ladderdb.puzzles.kinds.ladders import ends_of
from ladderdb.puzzles.site.contents import Contents, days_between, described
from ladderdb.puzzles.site.day_files import Published
from ladderdb.puzzles.site.private import BANS, CLUES

# Each game's days.
Days = Mapping[str, Collection[date]]


def change_notes(
    old: Contents, new: Contents, *, added: Days, replaced: Days, is_revision: bool
) -> Iterator[str]:
    """The notes on one run. A new site needs none, and a revision no advice on adding days."""
    kept = {game: days.difference(added[game], replaced[game]) for game, days in new.days.items()}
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
    deleted = {game: days.difference(kept[game], replaced[game]) for game, days in old.days.items()}
    if any(deleted.values()):
        yield f"Missing from the folder: {_puzzles(deleted)}."
    if any(added.values()):
        yield f"Added {_puzzles(added)}."
    elif not is_revision:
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


def redo_notes(*, asked: Days, replaced: Days, old: Published, new: Published) -> Iterator[str]:
    """What was replaced, and what that means for players."""
    if any(replaced.values()):
        yield f"Replaced {_puzzles(replaced)}."
    # The old ends are named, since the host may have chosen them and may want to pin them again.
    for day in sorted(set(replaced["ladder"]).intersection(old["ladder"])):
        was, now = (" to ".join(ends_of(ladders["ladder"][day])) for ladders in (old, new))
        yield printable(f"The ladder for {day} was {was}, and is now {now}.")
    if pinned := set(asked["ladder"]).difference(replaced["ladder"]):
        yield f"Kept the ladder for {described(pinned)}, since you gave the ends that it has."
    if played := {day for days in replaced.values() for day in days if day <= date.today()}:
        yield (
            f"Players may have played {described(played)} already. They keep their results and "
            "streaks, and an unfinished game starts again with the new puzzle."
        )


def clue_notes(reclued: Days) -> Iterator[str]:
    """Which published puzzles took the host's clues."""
    if any(reclued.values()):
        yield f"Put your clues into {_puzzles(reclued)}."


def proof_notes(proof: str | PathLike[str] | None, coming: Days) -> Iterator[str]:
    """What a proof holds, if one was asked for."""
    if proof is not None:
        holds = _puzzles(coming) if any(coming.values()) else "no puzzles, since every day is past"
        yield printable(f"The proof in {proof} has {holds}.")


def banned_notes(found: Mapping[tuple[date, str], Collection[str]]) -> Iterator[str]:
    """Which coming puzzles were `found` to have banned words, and what to type to replace them."""
    if not found:
        return
    words = first_few(sorted(set().union(*found.values())))
    options = [Option("redo", f"{day}:{game}") for day, game in sorted(found)]
    yield Message(
        "The puzzles that are already written for {} still have {}. To replace them, add "
        + " ".join(["{}"] * len(options)),
        described({day for day, _ in found}),
        printable(words),
        *options,
    )


def private_notes(old: Contents, new: Contents, place: Path) -> Iterator[str]:
    """Where the words to avoid and the host's clues are, whenever there are more of them."""
    if new.clued > old.clued:
        yield printable(
            f"New puzzles use your {counted(new.clued, 'clue')}, kept outside the site in "
            f"{place / CLUES}. You need that file to add days on another computer."
        )
    if new.avoided > old.avoided:
        yield printable(
            f"New puzzles avoid {counted(new.avoided, 'word')}, kept outside the site in "
            f"{place / BANS}. You need that file to add days on another computer."
        )
    if old.words.avoid:
        yield "Earlier copies of site.json still hold the words to avoid, which can be decoded."


def _puzzles(days: Days) -> str:
    """Some days' games, counted and named."""
    games = ", ".join(game for game in days if days[game])
    count = counted(sum(map(len, days.values())), "puzzle")
    return f"{count} ({games}) for {described(set().union(*days.values()))}"


def _gaps(site: Contents) -> set[date]:
    if not site.dates:
        return set()
    return set(days_between(site.dates[0], site.dates[-1])).difference(site.dates)
