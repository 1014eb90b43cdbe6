"""Writing a file so that it appears whole or not at all."""

import errno
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, remedies
from ladderdb.files.ledger import reserving
from ladderdb.files.sqlite_file import is_database
from ladderdb.files.suffixes import check_suffix


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """An empty hidden file beside the target, renamed over it if the block succeeds.

    A draft is locked while its writer lives, so a later run can clear those of killed writers
    and leave those of running ones.
    """
    with reserving(target):
        target = Path(os.path.realpath(target))
        check_writable(target)
        _clear_abandoned(target)
        draft, held = _new_draft(target)
        try:
            with held:
                yield draft
                os.fsync(held.fileno())
                _copy_access(target, draft)
                if sys.platform == "win32":
                    held.close()  # Windows cannot rename an open file
                draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def check_writable(target: Path) -> None:
    """Raise an OSError for a read-only file, which a rename, or root, could otherwise replace."""
    with suppress(FileNotFoundError):
        if not target.stat().st_mode & 0o222 or not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "it is read-only")


def _copy_access(target: Path, draft: Path) -> None:
    """Give the draft the target's permissions, and its owner and group where that is allowed."""
    with suppress(FileNotFoundError):
        status = target.stat()
        if sys.platform != "win32":
            with suppress(OSError):
                os.chown(draft, -1, status.st_gid)
                os.chown(draft, status.st_uid, -1)
        draft.chmod(stat.S_IMODE(status.st_mode))


def _draft_prefix(target: Path) -> str:
    return f".{target.name[:50]}."


def _new_draft(target: Path) -> tuple[Path, BinaryIO]:
    # The target may be private, so its draft is until it takes the target's permissions.
    mode = 0o600 if target.exists() else 0o666
    while True:
        draft = target.with_name(f"{_draft_prefix(target)}{os.urandom(6).hex()}.draft")
        held = open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode))  # noqa: SIM115
        # Another run may clear it in the moment before it is locked.
        if not in_use(held) and draft.exists():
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
                    if not in_use(file):
                        path.unlink()


def in_use(file: BinaryIO | int) -> bool:
    """Try to lock the file until it is closed; True if another writer has it."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)  # some file systems have no locks
    return False


def loss(cause: str) -> InputError:
    """The error for a file that only `force` replaces."""
    hint = remedies("choose another name", Message("add {} to replace it", Option("force", True)))
    return InputError(cause, code="would_lose_data", hint=hint)


@contextmanager
def text_output(target: str | os.PathLike[str], format: str) -> Iterator[TextIO]:
    """A UTF-8 file that appears only when complete. Its name must suit its format."""
    path = Path(target)
    check_suffix(path, format)
    try:
        if _is_stream(path):
            with path.open("a", encoding="utf-8", newline="") as stream:
                yield stream
        elif is_database(path):
            hint = "Choose another name for the output."
            raise InputError(f"{path} is a database.", code="would_lose_data", hint=hint)
        else:
            with drafting(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
                yield stream
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.", code="unwritable") from error


def write_bytes(target: str | os.PathLike[str], data: bytes, format: str) -> None:
    """A binary file that appears only when complete."""
    with text_output(target, format) as stream:
        stream.buffer.write(data)


def has_contents_to_lose(path: Path) -> bool:
    """Whether writing would replace anything. It adds to a stream, and refuses a database."""
    if not os.path.isfile(path) or _is_stream(path):  # noqa: PTH113  (it never raises)
        return False
    return path.stat().st_size > 0 and not is_database(path)


def _is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or /dev/stdout, none of which can be swapped for a draft."""
    standard = path.absolute().parts[1:3] in (("dev", "stdout"), ("dev", "stderr"), ("dev", "fd"))
    return standard or (path.exists() and not path.is_file())
