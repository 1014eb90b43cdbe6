"""Changing a site's folder so that, wherever the change stops, a whole site is there."""

import os
import re
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ladderdb.core.errors import InputError
from ladderdb.core.messages import first_few, printable
from ladderdb.files.writing import in_use
from ladderdb.puzzles.site.code_files import CODE, HOSTS_STYLES, SUFFIXES
from ladderdb.puzzles.site.contents import NAME, Contents, read_contents
from ladderdb.puzzles.site.day_files import Files
from ladderdb.puzzles.site.stamps import PAGE, SPARE_PREFIX, format_1_checksums, is_as_written

_DRAFTS = ".ladderdb-drafts"
# What a repository, a static host or a desktop puts in a folder that has no site yet.
_HOSTS_FILE = re.compile(
    r"\..*|cname|(readme|licen[cs]e|copying)(\..*)?|robots\.txt|404\.html|favicon\.ico"
    r"|_config\.yml|_headers|_redirects|netlify\.toml|vercel\.json|thumbs\.db|desktop\.ini"
    r"|custom\.css",
    re.IGNORECASE,
)


def site_in(folder: Path) -> Contents:
    """What a folder has published, which may be nothing. One that has another use is refused."""
    if contents := read_contents(folder):
        return contents
    names = sorted(path.name for path in folder.iterdir()) if folder.exists() else []
    if others := [name for name in names if not _HOSTS_FILE.fullmatch(name)]:
        cause = f"{folder} is not a ladderdb site, and it holds {first_few(others, 3)}."
        hint = "Choose a new or empty folder."
        raise InputError(printable(cause), code="would_lose_data", parameter="folder", hint=hint)
    return Contents()


def check_unedited(folder: Path, site: Contents, code: Iterable[str]) -> None:
    """Refuse to replace or remove the page, or any old or new code, unless it is as we wrote it."""
    ours = {PAGE, *_code_in(folder, site), *code}
    names = [name for name in sorted(ours) if (folder / name).is_file()]
    if edited := [name for name in names if not is_as_written(folder, name, title=site.title)]:
        hint = (
            "Move each such file out of the site, and run this again to have it written afresh. "
            f"Put your own styles in {HOSTS_STYLES}, which ladderdb never changes."
        )
        raise _edited(folder, edited, hint)


def _code_in(folder: Path, site: Contents) -> Iterable[str]:
    if not site.code:
        return format_1_checksums()
    paths = (folder / CODE / site.code).rglob("*")
    return [path.relative_to(folder).as_posix() for path in paths if path.suffix in SUFFIXES]


def check_unwritten(folder: Path, puzzles: Files) -> None:
    """Refuse to replace a day's file, or a list of words that other days share."""
    present = [name for name in puzzles if (folder / name).exists()]
    if edited := [name for name in present if (folder / name).read_bytes() != puzzles[name]]:
        hint = "Move each such file out of the site, or restore it from a copy."
        raise _edited(folder, edited, hint)


def _edited(folder: Path, names: Sequence[str], hint: str) -> InputError:
    cause = f"Nothing was changed, since edits in {folder} would be lost: {first_few(names, 5)}."
    return InputError(printable(cause), code="would_lose_data", parameter="folder", hint=hint)


@contextmanager
def reserved(folder: Path, before: Contents) -> Iterator[None]:
    """Keep other runs out of a site, which must still be as it was read."""
    _make_folder(folder)
    with _locked(folder):
        if site_in(folder) != before:
            raise _busy(folder)
        yield


def publish(folder: Path, steps: Sequence[Files], after: Contents) -> None:
    """Put files in a reserved site, one step's after another's, and then list them in its contents.

    Everything is drafted before anything is moved, so a full disk changes nothing.
    """
    with _drafts_in(folder) as drafts:
        moves = list(_draft_changes(steps, folder, drafts))
        listing = _drafted(drafts / NAME, after.encoded())
        if not (folder / NAME).exists():
            # A site with no days tells the next run that what this one left behind is ours.
            _drafted(drafts / "empty", replace(after, days={}).encoded()).replace(folder / NAME)
        for draft, target in moves:
            _make_folder(target.parent)
            draft.replace(target)
        _remove_old_code(folder, needed={name for files in steps for name in files})
        listing.replace(folder / NAME)


def _draft_changes(
    steps: Sequence[Files], folder: Path, drafts: Path
) -> Iterator[tuple[Path, Path]]:
    """Each file that is to change, as its draft and its place."""
    for files in steps:
        for name, data in files.items():
            path = folder / name
            if not path.is_file() or path.read_bytes() != data:
                yield _drafted(drafts / name, data), path


def _drafted(path: Path, data: bytes) -> Path:
    """The path, once the data is on the disk there and a web server may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _allow(path, 0o044)
    return path


def _remove_old_code(folder: Path, *, needed: Collection[str]) -> None:
    """Remove the scripts and styles that we wrote and no longer need, with their empty folders."""
    spares = [path for path in folder.iterdir() if SPARE_PREFIX.fullmatch(f"{path.name}/")]
    for top in (folder / CODE, *spares):
        for path in [*sorted(top.rglob("*"), reverse=True), top]:
            name = path.relative_to(folder).as_posix()
            if path.is_dir():
                with suppress(OSError):  # it holds other files
                    path.rmdir()
            elif name not in needed and path.is_file() and is_as_written(folder, name, title=""):
                path.unlink()


def _make_folder(path: Path) -> None:
    if not path.is_dir():
        _make_folder(path.parent)
        path.mkdir()
        _allow(path, 0o055)


def _allow(path: Path, permissions: int) -> None:
    """Add permissions that the user's umask may have withheld."""
    with suppress(PermissionError):  # some file systems have none
        path.chmod(path.stat().st_mode | permissions)


@contextmanager
def _drafts_in(folder: Path) -> Iterator[Path]:
    """A hidden folder for the block, cleared of anything that a killed run left there."""
    drafts = folder / _DRAFTS
    shutil.rmtree(drafts, ignore_errors=True)
    try:
        yield drafts
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep other runs out of a folder, where the system can lock one."""
    if sys.platform == "win32":
        yield
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        if in_use(descriptor):
            raise _busy(folder)
        yield
    finally:
        os.close(descriptor)


def _busy(folder: Path) -> InputError:
    cause = f"Another run has been writing to {folder}, so this one changed nothing."
    return InputError(cause, code="locked", hint="Try again when it has finished.")
