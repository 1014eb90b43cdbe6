"""`site`."""

import shlex
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

from ladderdb.commands.shared.common_options import Seed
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

_KEYS = ("path", "days", "games", "first", "last", "added")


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
    kids: Kids = False,
    words: Filter,
) -> View:
    """Write a site of daily games for any static host, or add days to one.

    Example: ladderdb site puzzles --from 2027-01-01 --days 365 --title "Our puzzles"
    """
    from ladderdb.puzzles.site.building import list_of_site

    if not folder:
        raise InputError("The folder's name is empty.", parameter="folder")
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
        kids=kids,
        words=words,
        progress=request.progress,
        budget=request.budget,
    )
    span = f"{counted(made.days, 'day')}, {made.first} to {made.last}"
    preview = f"python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(made.path))}"
    return View(
        json={key: getattr(made, key) for key in _KEYS},
        table=table_of([made], *_KEYS),
        plain=[str(made.path)],
        text=[
            printable(f"The site in {made.path} has {span}: {', '.join(made.games)}."),
            printable(f"To see it: {preview}"),
        ],
        notes=list(made.notes),
    )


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
