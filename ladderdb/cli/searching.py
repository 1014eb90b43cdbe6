"""What a command needs before it can search: an open database, and a budget."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ladderdb import database
from ladderdb.cli.terminal import note, progress_bar
from ladderdb.core.budget import Budget
from ladderdb.core.messages import quoted
from ladderdb.store.location import Location, ignored_data_home

_PATIENCE_SECONDS = 5


@contextmanager
def open_database(db: Location) -> Iterator[database.Database]:
    """The database, with the progress of a first use shown. A crash in the block has it checked."""
    note_data_home()
    with progress_bar("Building the database; this happens only once.") as progress:
        opened = database.open(db, progress=progress)
    with opened:
        try:
            yield opened
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            opened.verify()
            raise


def list_for_game(db: Location) -> Location:
    """A game's list. One that is played by a program stays on the default, as released."""
    from ladderdb.views.lists import list_for_people

    return list_for_people(db) if sys.stdin.isatty() else db


@contextmanager
def seed_or_fresh(seed: int | None) -> Iterator[int]:
    """The user's seed, or a new one that a note then gives."""
    chosen = int.from_bytes(os.urandom(3)) if seed is None else seed
    yield chosen
    if seed is None and sys.stderr.isatty():
        note(f"Add --seed {chosen} for these again.", "dim")


def note_data_home() -> None:
    """Say so if the variable that names the data folder is being ignored."""
    if home := ignored_data_home():
        note(f"Ignoring XDG_DATA_HOME, since {quoted(home)} is not an absolute path.", "dim")


class Patience(Budget):
    """A budget that tells a person at a terminal, once, that a long search can be limited."""

    def __init__(self, timeout: float) -> None:
        super().__init__(timeout)
        speaks = not timeout and sys.stderr.isatty()
        self._speak_at = time.monotonic() + _PATIENCE_SECONDS if speaks else None

    def check(self) -> None:
        """As for any budget."""
        if self._speak_at and time.monotonic() > self._speak_at:
            self._speak_at = None
            note(
                "Still searching. Ctrl-C stops; --timeout SECONDS stops with what is found.", "dim"
            )
        super().check()
