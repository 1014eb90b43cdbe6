"""What a site must remember and must not publish: its bans, clues, rejected puzzles and list.

All of a site's folder is published, and even a salted hash of a word gives way to trying the word
list. So these stay in the host's data folder, and site.json has only enough to notice their loss.
"""

import csv
import hashlib
import io
import json
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from ladderdb.core import bundled
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, counted, printable, quoted
from ladderdb.files.suffixes import format_named
from ladderdb.files.writing import write_bytes
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.site.contents import NAME, Contents
from ladderdb.puzzles.site.day_files import Published
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.location import Location, data_folder, database_path

BANS, CLUES = "avoid.txt", "clues.csv"
_LISTS, _REJECTED = "lists.json", "rejected.json"


@dataclass(frozen=True)
class Record:
    """What this computer knows of a site.

    lists: the path of each list, by its name.
    clues: the host's own, by the letters of their words.
    rejected: the puzzles that the host has had replaced, each as its game and then its essence.
    """

    bans: frozenset[str] = frozenset()
    lists: Mapping[str, str] = field(default_factory=dict)
    clues: Mapping[str, str] = field(default_factory=dict)
    rejected: frozenset[tuple[str, ...]] = frozenset()

    def rejected_of(self, game: str) -> set[tuple[str, ...]]:
        """The essences of one game's rejected puzzles."""
        return {one[1:] for one in self.rejected if one[0] == game}

    def rejecting(self, published: Published, days: Mapping[str, Collection[date]]) -> "Record":
        """The record with some days' puzzles among the rejected."""
        more = {
            (game, *GAMES[game].essence(puzzle))
            for game, puzzles in published.items()
            for day, puzzle in puzzles.items()
            if day in days[game]
        }
        return replace(self, rejected=self.rejected | more)

    def with_list(self, database: Path) -> "Record":
        """The record with a run's list. A bundled list needs no path."""
        lists = {**self.lists, database.stem: str(database)}
        if database.stem in bundled.LISTS and database == database_path(database.stem):
            del lists[database.stem]
        return replace(self, lists=lists)


def record_of(folder: Path, site: Contents) -> Record:
    """A site's record. One that was moved or copied here takes over those of its other places."""
    if not site.id:
        return Record()
    place = record_folder(folder, site)
    oldest_first = sorted(place.parent.glob("*/"), key=os.path.getmtime)
    own, every = _read([place]), _read([*oldest_first, place])
    bans = own.bans if ban_count(own.bans) >= site.avoided else every.bans
    return Record(
        bans=bans | tidied(site.words.avoid),
        lists=every.lists,
        clues=own.clues if len(own.clues) >= site.clued else every.clues,
        rejected=own.rejected if len(own.rejected) >= site.rejected else every.rejected,
    )


def keep(folder: Path, site: Contents, record: Record) -> None:
    """Store a site's record."""
    place = record_folder(folder, site)
    stored = _read([place])
    if record.bans != stored.bans:
        _write(place / BANS, "".join(f"{word}\n" for word in sorted(record.bans)))
    if record.clues != stored.clues:
        table = io.StringIO()
        csv.writer(table).writerows([("word", "clue"), *sorted(record.clues.items())])
        _write(place / CLUES, table.getvalue())
    if record.rejected != stored.rejected:
        _write(place / _REJECTED, json.dumps(sorted(record.rejected)))
    if record.lists != stored.lists:
        with suppress(InputError):  # a later run asks where the list is
            _write(place / _LISTS, json.dumps(record.lists, indent=1))


def tidied(words: Iterable[str]) -> frozenset[str]:
    """Words to avoid, each fit to be one line of a file."""
    lines = (" ".join(word.split()).encode(errors="replace").decode() for word in words)
    return frozenset(filter(None, lines))


def ban_count(bans: Iterable[str]) -> int:
    """How many different words there are.

    >>> ban_count(["Tea", "tea", "cord"])
    2
    """
    return len({word.casefold() for word in bans})


def check_known(site: Contents, record: Record, given: Record, *, sets_puzzles: bool) -> list[str]:
    """Refuse to go on without all of a site's bans and clues. Gives notes if they came again."""
    notes = []
    if (sets_puzzles or given.bans) and (known := ban_count(record.bans)) < site.avoided:
        cause = _lacking(f"avoids {counted(site.avoided, 'word')}", known)
        if ban_count(given.bans) < site.avoided:
            hint = _where_kept(site, Option("avoid", "@FILE"), BANS, key="avoided")
            raise InputError(cause, code="would_lose_data", parameter="avoid", hint=hint)
        notes.append(cause)
    if (sets_puzzles or given.clues) and (known := len(record.clues)) < site.clued:
        cause = _lacking(f"has a file of {counted(site.clued, 'clue')}", known)
        if len(given.clues) < site.clued:
            hint = _where_kept(site, Option("clues", "FILE"), CLUES, key="clued")
            raise InputError(cause, code="would_lose_data", parameter="clues", hint=hint)
        notes.append(cause)
    return [f"{cause} Those that you gave are taken to include them all." for cause in notes]


def _lacking(fact: str, known: int) -> str:
    return (
        f"The site {fact}, which it does not publish, "
        f"and this computer has a record of {known or 'none'}."
    )


def _where_kept(site: Contents, option: Option, file: str, *, key: str) -> Message:
    return Message(
        "Give them all with {}. The computer that last added to the site has them in {}. "
        'To go on with fewer, lower "{}" in {}.',
        option,
        printable(f"ladderdb/sites/{site.id}/*/{file} under its data folder"),
        key,
        NAME,
    )


def list_checksum(lexicon: Lexicon) -> str:
    """What tells a list from another of the same name."""
    return hashlib.sha256(lexicon.meta.get("sha256", "").encode()).hexdigest()[:12]


def remembered_list(folder: Path, site: Contents) -> Location:
    """Where a site's list is, or None for a new site. It is an error if the list is not here."""
    name = site.list_name
    if not name:
        return None
    known = record_of(folder, site).lists.get(name)
    named = data_folder() / f"{name}.db"
    if name in bundled.LISTS and not known:
        return name
    if known and Path(known).is_file():
        return Path(known)
    if _may_be_the_list(named, site):
        return named
    cause = f"The site's word list is {quoted(name)}, and that list was not found."
    hint = Message("Say where it is, or choose another list, with {}.", Option("db"))
    raise InputError(cause, code="missing", parameter="db", hint=hint)


def _may_be_the_list(path: Path, site: Contents) -> bool:
    """Whether a database is there and has the site's words. Format 1 recorded only a name."""
    if not path.is_file():
        return False
    with closing(Lexicon(path)) as lexicon:
        return site.list_checksum in ("", list_checksum(lexicon))


def record_folder(folder: Path, site: Contents) -> Path:
    """Copies of a site share its id and may go their own ways, so each place has a record."""
    place = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:12]
    return data_folder() / "sites" / site.id / place


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = f"Cannot keep the site's private settings in {path.parent}: {error.strerror}."
        hint = "Set XDG_DATA_HOME to a folder that can be written."
        raise InputError(printable(cause), code="unwritable", hint=hint) from error
    write_bytes(path, text.encode(), format_named(path, "text", "csv", "json") or "text")


def _read(places: Iterable[Path]) -> Record:
    """Some records as one."""
    bans: list[str] = []
    lists: dict[str, str] = {}
    clues: dict[str, str] = {}
    rejected: set[tuple[str, ...]] = set()
    for place in places:
        try:
            if (place / BANS).exists():
                bans += (place / BANS).read_text(encoding="utf-8-sig").splitlines()
            if (place / _LISTS).exists():
                lists |= json.loads((place / _LISTS).read_bytes())
            if (place / CLUES).exists():
                lines = (place / CLUES).read_text(encoding="utf-8-sig").splitlines()
                clues.update((word, clue) for word, clue in filter(None, csv.reader(lines[1:])))
            if (place / _REJECTED).exists():
                puzzles = json.loads((place / _REJECTED).read_bytes())
                rejected.update((game, *essence) for game, *essence in puzzles)
        except (OSError, ValueError, TypeError, csv.Error) as error:
            cause = printable(f"Cannot read the site's private settings in {place}.")
            hint = "Mend that folder, or move it away and give the list and the words again."
            raise InputError(cause, code="damaged", hint=hint) from error
    return Record(tidied(bans), lists, clues, frozenset(rejected))
