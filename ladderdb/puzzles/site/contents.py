"""`site.json`, which tells the pages which days there are, and a later run how to carry on."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import first_few, quoted
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.site.day_files import unsealed

NAME = "site.json"
_FORMAT = 2


@dataclass(frozen=True, kw_only=True)
class Contents:
    """What a site holds, and what a later run needs in order to carry it on.

    id: keeps two sites' saved games apart on one host.
    days: the dates that each game has.
    words: the filter for new puzzles. Its words to avoid are never written; format 1 had them.
    avoided: how many words the site avoids.
    clued: for how many words it has the host's own clues.
    rejected: how many different puzzles the host has had replaced.
    list_name, list_checksum: the list for new puzzles.
    code: the name of the folder of our scripts and styles. Format 1 had none.
    """

    title: str = "Daily puzzles"
    id: str = ""
    days: dict[str, set[date]] = field(default_factory=dict)
    words: WordFilter = EVERY_WORD
    avoided: int = 0
    clued: int = 0
    rejected: int = 0
    list_name: str = ""
    list_checksum: str = ""
    code: str = ""

    @property
    def dates(self) -> list[date]:
        """The days that have any game, in order."""
        return sorted(set().union(*self.days.values()))

    def games_on(self, day: date) -> list[str]:
        """The names of one day's games."""
        return [game for game, days in self.days.items() if day in days]

    def encoded(self) -> bytes:
        """The file."""
        words = asdict(self.words)
        del words["avoid"]
        runs = {game: runs_of(days) for game, days in self.days.items() if days}
        fields = {"ladderdb": _FORMAT, "title": self.title, "id": self.id, "games": runs}
        fields["code"] = self.code
        fields["made_with"] = {
            "list": self.list_name,
            "list_checksum": self.list_checksum,
            "filter": words,
            "avoided": self.avoided,
            "clued": self.clued,
            "rejected": self.rejected,
        }
        return (json.dumps(fields, indent=1, default=date.isoformat) + "\n").encode()


def read_contents(folder: Path) -> Contents | None:
    """A folder's contents, or None if it has no site.json of ours."""
    path = folder / NAME
    data = path.read_bytes() if path.is_file() else b""
    if b'"ladderdb"' not in data:
        return None
    try:
        fields = json.loads(data)
        upgrade = "Upgrade ladderdb to add to it."
        if fields["ladderdb"] > _FORMAT:
            cause = f"The site in {folder} was made by a newer ladderdb."
            raise InputError(cause, code="newer", hint=upgrade)
        if unknown := sorted(fields["games"].keys() - GAMES.keys()):
            game = quoted(unknown[0])
            cause = f"The site in {folder} has a game that this ladderdb lacks: {game}."
            raise InputError(cause, code="newer", hint=upgrade)
        return _decoded(fields)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        hint = "Restore it from a copy, such as the one that you published. Later days are kept."
        raise InputError(f"{path} is damaged.", code="damaged", hint=hint) from error


def _decoded(fields: dict[str, Any]) -> Contents:
    made_with = fields["made_with"]
    words = made_with["filter"]
    if fields["ladderdb"] == 1:
        words["avoid"] = unsealed(words["avoid"], NAME)
        made_with |= {"avoided": 0, "clued": 0, "rejected": 0, "list_checksum": ""}
        fields["code"] = ""
    if not re.fullmatch(r"[\w-]*", fields["id"] + fields["code"]):  # each names a folder
        raise ValueError(fields["id"], fields["code"])
    return Contents(
        title=str(fields["title"]),
        id=str(fields["id"]),
        days={game: _days_in(runs) for game, runs in fields["games"].items()},
        words=WordFilter(**words),
        avoided=int(made_with["avoided"]),
        clued=int(made_with["clued"]),
        rejected=int(made_with["rejected"]),
        list_name=str(made_with["list"]),
        list_checksum=str(made_with["list_checksum"]),
        code=fields["code"],
    )


def _days_in(runs: list[list[str]]) -> set[date]:
    return {day for run in runs for day in days_between(*map(date.fromisoformat, run))}


def days_between(first: date, last: date) -> list[date]:
    """Two days and all between them."""
    return [first + timedelta(number) for number in range((last - first).days + 1)]


def runs_of(days: Iterable[date]) -> list[tuple[date, date]]:
    """The first and last day of each unbroken run, in order."""
    runs: list[tuple[date, date]] = []
    for day in sorted(days):
        if runs and (day - runs[-1][1]).days == 1:
            runs[-1] = runs[-1][0], day
        else:
            runs.append((day, day))
    return runs


def described(days: Iterable[date]) -> str:
    """Some days for a message.

    >>> described([date(2027, 1, 1), date(2027, 1, 2), date(2027, 2, 14)])
    '2027-01-01 to 2027-01-02, 2027-02-14'
    """
    runs = runs_of(days)
    return first_few(
        [f"{first} to {last}" if first < last else str(first) for first, last in runs], 4
    )
