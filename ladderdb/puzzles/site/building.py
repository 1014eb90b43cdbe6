"""Making a site, or adding to one. Nothing is written until every puzzle has been set."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.budget import Budget, Progress
from ladderdb.core.errors import ErrorCode, InputError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter, for_kids
from ladderdb.formats.calendars import read_days
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.site import plan, private
from ladderdb.puzzles.site.code_files import code_files, code_steps
from ladderdb.puzzles.site.contents import Contents
from ladderdb.puzzles.site.day_files import Files, published_in
from ladderdb.puzzles.site.folder import check_unedited, check_unwritten, publish, reserved, site_in
from ladderdb.puzzles.site.games import chosen_games
from ladderdb.puzzles.site.missing_games import Setter
from ladderdb.puzzles.site.notes import ban_notes, change_notes
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.location import Location


@dataclass(frozen=True)
class Site:
    """A site as it now stands. It has so many `days`, and this run `added` so many puzzles."""

    path: Path
    days: int
    games: tuple[str, ...]
    first: date
    last: date
    added: int
    notes: tuple[str, ...]


def build_site(
    lexicon: Lexicon,
    folder: str | PathLike[str],
    *,
    first: date | None = None,
    days: int | None = None,
    title: str | None = None,
    games: Iterable[str] | None = None,
    seed: int | None = None,
    pins: Mapping[date, Sequence[str]] | None = None,
    puzzles: str | PathLike[str] | None = None,
    kids: bool = False,
    words: WordFilter = EVERY_WORD,
    progress: Progress | None = None,
    budget: Budget | None = None,
) -> Site:
    """Write a static site of daily games, or add to one, whose published days never change.

    `pins` has the (start, end) of some days' ladders, and `puzzles` is a calendar's file.
    This list becomes the site's, and the words that `words` avoids are added to the site's.
    """
    lexicon, folder = lexicon.within(budget), Path(folder)
    words = for_kids(words) if kids else words
    progress = progress or (lambda stage, fraction: None)
    limits.check_range("seed", seed or 0, 0)
    chosen = None if games is None else chosen_games(games)
    with blaming("puzzles"):
        calendar, notes = ([], []) if puzzles is None else read_days(puzzles)
    code = code_files()
    with _disk_errors("read", folder):
        before = site_in(folder)
        published = published_in(folder)
        check_unedited(folder, before, code)
    title = plan.wanted_title(before, title)
    # The site takes back any days that it has files for and does not list.
    had = {game: {*before.days.get(game, ()), *published[game]} for game in GAMES}
    old = replace(before, days=had)
    # A first run that was killed had not reached its last day.
    known = old.dates if before.dates else []
    dates = plan.wanted_dates(first, days, published=known, calendar=[one.day for one in calendar])
    wanted = plan.wanted_days(old, dates, chosen, listed=before.dates)

    record, given = private.record_of(folder, before), private.tidied(words.avoid)
    bans = record.bans | given
    words = plan.wanted_words(before, words, bans)
    setter = Setter(lexicon, words=words, seed=seed, wanted=wanted, published=published)
    if given or any(setter.missing.values()):
        notes = [*notes, *private.check_bans(before, known=record.bans, given=given)]
    files = setter.files(pins=pins or {}, calendar=calendar, progress=progress)
    after = Contents(
        title=title,
        id=before.id or _new_id(title, files),
        days={game: wanted[game].union(published[game]) for game in GAMES},
        words=words,
        avoided=max(before.avoided, private.ban_count(bans)),
        list_name=lexicon.path.stem,
        list_checksum=private.list_checksum(lexicon),
        code=tuple(code),
    )
    progress("Writing the site", 1)
    with _disk_errors("write", folder), reserved(folder, before):
        check_unedited(folder, before, code)
        check_unwritten(folder, files)
        private.keep(folder, after, record.after_run(bans, lexicon.path))
        publish(folder, [*_in_order(files), *code_steps(folder, code, title)], after)
    return Site(
        path=folder,
        days=len(after.dates),
        games=tuple(game for game in GAMES if after.days[game]),
        first=after.dates[0],
        last=after.dates[-1],
        added=sum(map(len, setter.missing.values())),
        notes=(
            *notes,
            *setter.notes,
            *change_notes(before, after, added=setter.missing),
            *ban_notes(before, after, private.bans_file(folder, after)),
        ),
    )


def list_of_site(folder: Path) -> Location:
    """The list that a site's new days come from, or None if the folder has no site yet."""
    with _disk_errors("read", folder):
        return private.remembered_list(folder, site_in(folder))


def _in_order(files: Files) -> list[Files]:
    """The shared words, and then the days from the first, so that each file's needs precede it."""
    days = {name: files[name] for name in sorted(files) if name.startswith("days/")}
    return [{name: data for name, data in files.items() if name not in days}, days]


def _new_id(title: str, files: Files) -> str:
    """A name that differs when the puzzles do, and that says nothing of a seed."""
    return hashlib.sha256(b"".join([title.encode(), *files.values()])).hexdigest()[:12]


@contextmanager
def _disk_errors(verb: str, folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"Cannot {verb} the site in {folder}: {error.strerror}."
        code: ErrorCode = "unreadable" if verb == "read" else "unwritable"
        raise InputError(cause, code=code, parameter="folder") from error
