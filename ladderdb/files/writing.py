"""Writing a file so that it appears whole or not at all."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from ladderdb.core.errors import InputError


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """An empty hidden file beside the target, renamed over it if the block succeeds.

    A draft is locked while its writer lives, so a later run can clear those of killed writers
    and leave those of running ones.
    """
    target = Path(os.path.realpath(target))
    _clear_abandoned(target)
    draft, held = _new_draft(target)
    try:
        with held:
            yield draft
            os.fsync(held.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            if sys.platform == "win32":
                held.close()  # Windows cannot rename an open file
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _draft_prefix(target: Path) -> str:
    return f".{target.name[:50]}."


def _new_draft(target: Path) -> tuple[Path, BinaryIO]:
    while True:
        draft = target.with_name(f"{_draft_prefix(target)}{os.urandom(6).hex()}.draft")
        held = draft.open("xb")
        # Another run may clear it in the moment before it is locked.
        if not _in_use(held) and draft.exists():
            return draft, held
        held.close()


def _clear_abandoned(target: Path) -> None:
    is_draft = re.compile(re.escape(_draft_prefix(target)) + r"[0-9a-f]{12}\.draft").fullmatch
    for path in target.parent.iterdir():
        if is_draft(path.name):
            with suppress(OSError):
                if sys.platform == "win32":
                    path.unlink()  # fails while its writer has it open
                    continue
                with path.open("r+b") as file:
                    if not _in_use(file):
                        path.unlink()


def _in_use(file: BinaryIO) -> bool:
    """Try to lock the file until it is closed; True if another writer has it."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)  # some file systems have no locks
    return False


@contextmanager
def text_output(target: str | os.PathLike[str], keep: Iterable[Path] = ()) -> Iterator[TextIO]:
    """A UTF-8 file that appears only when complete. It may not be one of the files to keep."""
    path = Path(target)
    try:
        if any(same_file(path, other) for other in keep):
            raise InputError(f"Writing {path} would replace a file this command uses.")
        if _is_database(path):
            raise InputError(f"{path} is a database. Choose another name for the output.")
        if _is_stream(path):
            with path.open("a", encoding="utf-8", newline="") as stream:
                yield stream
        else:
            with drafting(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
                yield stream
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or /dev/stdout, none of which can be swapped for a draft."""
    standard = path.absolute().parts[1:3] in (("dev", "stdout"), ("dev", "stderr"), ("dev", "fd"))
    return standard or (path.exists() and not path.is_file())


def _is_database(path: Path) -> bool:
    if _is_stream(path) or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def same_file(path: Path, other: Path) -> bool:
    """Whether two paths lead to one file, whether or not it exists yet."""
    return os.path.realpath(path) == os.path.realpath(other)
