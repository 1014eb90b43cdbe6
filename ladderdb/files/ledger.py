"""The one rule that keeps an output from replacing an input.

All reading and all drafting pass through here, so no command has to remember it.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ladderdb.core.errors import InputError

Identity = tuple[int, int] | str


class _Ledger:
    def __init__(self) -> None:
        self.inputs: set[Identity] = set()
        self.outputs: dict[Identity, Path] = {}


_current: ContextVar[_Ledger | None] = ContextVar("ledger", default=None)


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Within the block, no file may be both read and replaced, or be two outputs."""
    token = _current.set(_current.get() or _Ledger())
    try:
        yield
    finally:
        _current.reset(token)


def note_input(file: Path | int) -> None:
    """Record a path or a descriptor that is being read."""
    if ledger := _current.get():
        if (identity := _identity(file)) in ledger.outputs:
            raise _clash(ledger.outputs[identity])
        ledger.inputs.add(identity)


@contextmanager
def reserving(target: Path) -> Iterator[None]:
    """Hold a path as an output for the block."""
    ledger, identity = _current.get() or _Ledger(), _identity(target)
    if identity in ledger.inputs or identity in ledger.outputs:
        raise _clash(target)
    ledger.outputs[identity] = target
    try:
        yield
    finally:
        del ledger.outputs[identity]


def _identity(file: Path | int) -> Identity:
    """What is the same for every name and descriptor of one file, even before it exists."""
    try:
        status = os.stat(file)  # noqa: PTH116
        if stat.S_ISREG(status.st_mode) and status.st_ino:
            return status.st_dev, status.st_ino
    except OSError:
        pass
    return os.path.realpath(file) if isinstance(file, Path) else f"descriptor {file}"


def _clash(target: Path) -> InputError:
    return InputError(
        f"Writing {target} would replace a file that this command uses.",
        code="would_lose_data",
        hint="Choose another name for it.",
    )
