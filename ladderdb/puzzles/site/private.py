"""What a site must remember and must not publish: its words to avoid, and where its list is.

All of a site's folder is published, and even a salted hash of a word gives way to trying the word
list. So these stay in the host's data folder, and site.json has only enough to notice their loss.
"""

import hashlib
import json
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ladderdb.core import bundled
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, counted, printable, quoted
from ladderdb.files.writing import write_bytes
from ladderdb.puzzles.site.contents import NAME, Contents
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.location import Location, data_folder, database_path

_BANS, _LISTS = "avoid.txt", "lists.json"


@dataclass(frozen=True)
class Record:
    """What this computer knows of a site. `lists` has the path of each list, by its name."""

    bans: frozenset[str] = frozenset()
    lists: Mapping[str, str] = field(default_factory=dict)

    def after_run(self, bans: frozenset[str], database: Path) -> "Record":
        """The record with a run's bans and list. A bundled list needs no path."""
        lists = {**self.lists, database.stem: str(database)}
        if database.stem in bundled.LISTS and database == database_path(database.stem):
            del lists[database.stem]
        return Record(bans, lists)


def record_of(folder: Path, site: Contents) -> Record:
    """A site's record. One that was moved or copied here takes over those of its other places."""
    if not site.id:
        return Record()
    place = _record_folder(folder, site)
    own, every = _read([place]), _read([*sorted(place.parent.glob("*/")), place])
    bans = own.bans if ban_count(own.bans) >= site.avoided else every.bans
    return Record(bans | tidied(site.words.avoid), every.lists)


def keep(folder: Path, site: Contents, record: Record) -> None:
    """Store a site's record."""
    place = _record_folder(folder, site)
    stored = _read([place])
    if record.bans != stored.bans:
        _write(place / _BANS, "".join(f"{word}\n" for word in sorted(record.bans)))
    if record.lists != stored.lists:
        with suppress(InputError):  # a later run asks where the list is
            _write(place / _LISTS, json.dumps(record.lists, indent=1))


def bans_file(folder: Path, site: Contents) -> Path:
    """Where this computer keeps a site's words to avoid."""
    return _record_folder(folder, site) / _BANS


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


def check_bans(site: Contents, *, known: Collection[str], given: Collection[str]) -> list[str]:
    """Refuse to go on without all of a site's bans. Gives a note if the host gave them again."""
    if ban_count(known) >= site.avoided:
        return []
    words = counted(site.avoided, "word")
    cause = (
        f"The site avoids {words}, which it does not publish, "
        f"and this computer has a record of {ban_count(known) or 'none'}."
    )
    if ban_count(given) >= site.avoided:
        return [f"{cause} Those that you gave are taken to include them all."]
    hint = Message(
        "Give them all with {}. The computer that last added to the site has them in {}. "
        'To avoid fewer, lower "avoided" in {}.',
        Option("avoid", "@FILE"),
        printable(f"ladderdb/sites/{site.id}/*/{_BANS} under its data folder"),
        NAME,
    )
    raise InputError(cause, code="would_lose_data", parameter="avoid", hint=hint)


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


def _record_folder(folder: Path, site: Contents) -> Path:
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
    write_bytes(path, text.encode(), "json" if path.name == _LISTS else "text")


def _read(places: Iterable[Path]) -> Record:
    """Some records as one."""
    bans: list[str] = []
    lists: dict[str, str] = {}
    for place in places:
        try:
            if (place / _BANS).exists():
                bans += (place / _BANS).read_text(encoding="utf-8-sig").splitlines()
            if (place / _LISTS).exists():
                lists |= json.loads((place / _LISTS).read_bytes())
        except (OSError, ValueError, TypeError) as error:
            cause = printable(f"Cannot read the site's private settings in {place}.")
            hint = "Mend that folder, or move it away and give the list and the words again."
            raise InputError(cause, code="damaged", hint=hint) from error
    return Record(tidied(bans), lists)
