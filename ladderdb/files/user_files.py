"""What holds for every file that one command reads: its `--encoding`, and where its notes go.

A command may read a file through any of its parameters, so none of them has to pass these on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_current: ContextVar[tuple[str | None, list[str]] | None] = ContextVar("files", default=None)


@contextmanager
def reading_files(encoding: str | None, notes: list[str]) -> Iterator[None]:
    """Within the block, files are read in this encoding, and what is told goes into the notes."""
    token = _current.set((encoding, notes))
    try:
        yield
    finally:
        _current.reset(token)


def chosen_encoding() -> str | None:
    """The encoding that the running command was given."""
    return current[0] if (current := _current.get()) else None


def tell(*notes: str) -> tuple[str, ...]:
    """Hand notes to the running command. If there is none, they are given back."""
    if not (current := _current.get()):
        return notes
    current[1].extend(note for note in notes if note not in current[1])
    return ()
