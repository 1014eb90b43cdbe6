"""Making a site, or adding to one. Nothing is written until every puzzle has been set."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.budget import Budget, Progress
from ladderdb.core.errors import ErrorCode, InputError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter, for_kids
from ladderdb.files.writing import text_output
from ladderdb.formats.calendars import read_days
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.site import private
from ladderdb.puzzles.site.code_files import code_files, code_steps, release_of
from ladderdb.puzzles.site.contents import Contents
from ladderdb.puzzles.site.day_files import Files, day_name
from ladderdb.puzzles.site.folder import check_unedited, check_unwritten, publish, reserved, site_in
from ladderdb.puzzles.site.games import chosen_games
from ladderdb.puzzles.site.missing_games import Setter
from ladderdb.puzzles.site.notes import (
    banned_notes,
    change_notes,
    clue_notes,
    private_notes,
    proof_notes,
    redo_notes,
)
from ladderdb.puzzles.site.own_clues import by_letters, unmatched_notes
from ladderdb.puzzles.site.plan import plan_of, wanted_title, wanted_words
from ladderdb.puzzles.site.proof import check_place, proof_page
from ladderdb.puzzles.site.redo import check_not_pinned, redos_in
from ladderdb.puzzles.site.revising import revised
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.location import Location


@dataclass(frozen=True)
class Site:
    """A site as it now stands. It has so many `days`. This run `added` and `replaced` puzzles."""

    path: Path
    days: int
    games: tuple[str, ...]
    first: date
    last: date
    added: int
    notes: tuple[str, ...]
    replaced: int = 0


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
    redo: Iterable[date | str] = (),
    clues: Mapping[str, str] | None = None,
    proof: str | PathLike[str] | None = None,
    kids: bool = False,
    words: WordFilter = EVERY_WORD,
    progress: Progress | None = None,
    budget: Budget | None = None,
) -> Site:
    """Write a static site of daily games, or add to one.

    `pins` has the (start, end) of some days' ladders, and `puzzles` is a calendar's file.
    `redo` has the days to replace, each as a date or as text such as "2027-02-14:mini".
    `proof` is a file outside the site, for a page with every coming day's answers.
    This list becomes the site's, which remembers `clues` and the words that `words` avoids.
    """
    lexicon, folder = lexicon.within(budget), Path(folder)
    words = for_kids(words) if kids else words
    progress = progress or (lambda stage, fraction: None)
    limits.check_range("seed", seed or 0, 0)
    chosen, redos = None if games is None else chosen_games(games), redos_in(redo)
    with blaming("puzzles"):
        calendar, notes = ([], []) if puzzles is None else read_days(puzzles)
    release = release_of(code_files())
    with _disk_errors("read", folder):
        if proof is not None:
            check_place(Path(proof), folder)
        before = site_in(folder)
        plan = plan_of(
            folder, before, first=first, days=days, games=chosen, calendar=calendar, redos=redos
        )
        check_unedited(folder, before, release.files)
    title = wanted_title(before, title)

    record = private.record_of(folder, before)
    given = private.Record(bans=private.tidied(words.avoid), clues=by_letters(lexicon, clues or {}))
    sets_any = any(map(plan.to_set, GAMES))
    notes = [*notes, *private.check_known(before, record, given, sets_puzzles=sets_any)]
    record = replace(record, bans=record.bans | given.bans, clues={**record.clues, **given.clues})
    words = wanted_words(before, words, record.bans)

    setter = Setter(lexicon, plan, words=words, seed=seed, record=record)
    files = setter.files(pins=pins or {}, calendar=calendar, progress=progress)
    replaced = {game: plan.redone[game].intersection(setter.made[game]) for game in GAMES}
    added = {game: setter.made[game].keys() - replaced[game] for game in GAMES}
    check_not_pinned(redos, replaced)
    record = record.rejecting(plan.published, replaced).with_list(lexicon.path)
    with _disk_errors("read", folder):
        revision = revised(lexicon, folder, plan.published, setter.made, given)

    after = Contents(
        title=title,
        id=before.id or _new_id(title, files),
        days={game: plan.wanted[game].union(plan.published[game]) for game in GAMES},
        words=words,
        avoided=max(before.avoided, private.ban_count(record.bans)),
        clued=max(before.clued, len(record.clues)),
        rejected=len(record.rejected),
        list_name=lexicon.path.stem,
        list_checksum=private.list_checksum(lexicon),
        code=release.name,
    )
    replaced_names = {day_name(day, game) for game in GAMES for day in replaced[game]}
    progress("Writing the site", 1)
    # The proof is opened first, so that one that cannot be written leaves the site as it was.
    with (
        nullcontext() if proof is None else text_output(proof, "html") as proof_file,
        _disk_errors("write", folder),
        reserved(folder, before),
    ):
        check_unedited(folder, before, release.files)
        check_unwritten(folder, {name: files[name] for name in files.keys() - replaced_names})
        private.keep(folder, after, record)
        steps = [*_in_order(files | revision.files), *code_steps(folder, release, title)]
        publish(folder, steps, after)
        if proof_file:
            proof_file.write(proof_page(title, revision.coming))
    is_revision = bool(redos or clues or proof or given.bans)
    return Site(
        path=folder,
        days=len(after.dates),
        games=tuple(game for game in GAMES if after.days[game]),
        first=after.dates[0],
        last=after.dates[-1],
        added=sum(map(len, added.values())),
        replaced=sum(map(len, replaced.values())),
        notes=(
            *notes,
            *setter.notes,
            *change_notes(before, after, added=added, replaced=replaced, is_revision=is_revision),
            *redo_notes(asked=plan.redone, replaced=replaced, old=plan.published, new=setter.made),
            *clue_notes(revision.reclued),
            *unmatched_notes(lexicon, clues or {}, given.clues, revision.coming),
            *private_notes(before, after, private.record_folder(folder, after)),
            *proof_notes(proof, revision.coming),
            *banned_notes(revision.banned),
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
