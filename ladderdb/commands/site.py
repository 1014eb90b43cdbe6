"""`site`."""

import re
import shlex
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from ladderdb.commands.shared.common_options import Seed, file_of_clues
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import first_date, typed_words, wrong_value
from ladderdb.commands.shared.view import View, table_of
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.sheets.sheet_options import Kids
from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted, printable
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.store.location import is_chosen

_KEYS = ("path", "days", "games", "first", "last", "added", "replaced")


@command(
    "site", only="command line", default_list="english", timeout=0, time_out_fails="command line"
)
def site(
    request: Request,
    *,
    folder: Annotated[str, Parameter("A new folder, or a site to add to.", positional=True)],
    first: Annotated[
        str | None,
        Parameter("By default the site's first day, or today.", name="from", metavar="YYYY-MM-DD"),
    ] = None,
    days: Annotated[
        int | None, Parameter("How many days. By default, to the site's last day, or else 30.")
    ] = None,
    title: Annotated[str | None, Parameter("The site's name.")] = None,
    games: Annotated[
        list[str] | None,
        Parameter(f"Some of {','.join(GAMES)}. A new site has all.", metavar="NAME,NAME"),
    ] = None,
    seed: Seed = None,
    pins: Annotated[
        list[str] | None,
        Parameter("One day's ladder. Repeatable.", name="pin", metavar="DATE=START,END"),
    ] = None,
    puzzles: Annotated[
        str | None, Parameter("Take the ladders from a calendar.", metavar="FILE")
    ] = None,
    redo: Annotated[
        list[str] | None,
        Parameter("Replace a day's puzzles, or one of them. Repeatable.", metavar="DATE[:GAME]"),
    ] = None,
    clues: Annotated[
        Any, file_of_clues("Your own clues, by word, for coming days and new ones.")
    ] = None,
    proof: Annotated[
        str | None,
        Parameter("Write a page with every coming day's answers.", metavar="FILE.html"),
    ] = None,
    kids: Kids = False,
    words: Filter,
) -> View:
    """Write a site of daily games for any static host, or add days to one.

    Example: ladderdb site puzzles --from 2027-01-01 --days 365 --title "Our puzzles"
    """
    from ladderdb.puzzles.site.building import list_of_site

    if not folder:
        raise InputError("The folder's name is empty.", parameter="folder")
    if proof == "":
        raise InputError("The proof's name is empty.", parameter="proof")
    if not is_chosen(request.location):
        request.location = list_of_site(Path(folder))
    made = request.db.site(
        folder,
        first=None if first is None else first_date(first),
        days=days,
        title=title,
        games=[name.lower() for name in typed_words(games)] if games else None,
        seed=seed,
        pins=_pinned_ends(pins or []),
        puzzles=puzzles,
        redo=redo or (),
        clues=clues.clues if clues else None,
        proof=proof,
        kids=kids,
        words=words,
        progress=request.progress,
        budget=request.budget,
    )
    span = f"{counted(made.days, 'day')}, {made.first} to {made.last}"
    return View(
        json={key: getattr(made, key) for key in _KEYS},
        table=table_of([made], *_KEYS),
        plain=[str(made.path)],
        text=[
            printable(f"The site in {made.path} has {span}: {', '.join(made.games)}."),
            printable(f"To see it: ladderdb preview {_as_typed(made.path)}"),
        ],
        notes=[*(clues.notes if clues else ()), *made.notes],
    )


def _as_typed(folder: Path) -> str:
    """A folder as one argument. Windows' command prompt knows only double quotes."""
    name = f"./{folder}" if str(folder).startswith("-") else str(folder)
    if re.fullmatch(r"[\w./:-]+", name):
        return name
    is_special_in_quotes = sys.platform != "win32" and re.search(r'["$`!\\]', name)
    return shlex.quote(name) if is_special_in_quotes else f'"{name}"'


def _pinned_ends(texts: list[str]) -> dict[date, list[str]]:
    """The ends for each pinned day."""
    pins: dict[date, list[str]] = {}
    for text in texts:
        day, ends = _pin_in(text)
        if pins.setdefault(day, ends) != ends:
            raise InputError(f"{day} is pinned twice.", parameter="pins", hint="Keep one pin.")
    return pins


def _pin_in(text: str) -> tuple[date, list[str]]:
    day, _, words = text.partition("=")
    with suppress(ValueError):
        start, end = typed_words([words])
        return date.fromisoformat(day.strip()), [start, end]
    raise wrong_value("pins", "a date and two words, as in 2027-02-14=love,hate", text)
