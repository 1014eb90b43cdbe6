"""One run of a command at the command line: its database, its budget, and its notes."""

import sys
import time
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property
from typing import Any

from ladderdb.cli.terminal import note, progress_bar
from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.wording import Wording
from ladderdb.core.budget import Budget
from ladderdb.core.messages import printable, spelled
from ladderdb.database import Database
from ladderdb.database import open as open_database
from ladderdb.store.location import Location, chosen_location

_SECONDS_BEFORE_ADVICE = 5


class TerminalRequest(Request):
    """What it opens is closed by `resources`."""

    def __init__(
        self,
        command: Command,
        parameters: list[Parameter],
        given: Mapping[str, Any],
        resources: ExitStack,
    ) -> None:
        self.command, self.parameters = command, parameters
        self.wording = Wording(self.parameters)
        self.location, self.format = given.get("db"), given.get("format")
        self.bom, self._timeout = given.get("bom", False), given.get("timeout", 0)
        self.at_terminal = sys.stderr.isatty()
        self.opened: Database | None = None
        self.running: _AdvisingBudget | None = None
        self._resources = resources
        self._remarks: list[tuple[str, bool]] = []
        self._bar = resources.enter_context(ExitStack())
        self._show_progress = self._bar.enter_context(progress_bar())

    @cached_property
    def db(self) -> Database:
        """The chosen database, or else the command's default."""
        location = chosen_location(self.location, self.command.default_list)
        self.opened = self._resources.enter_context(open_aloud(location))
        return self.opened

    @cached_property
    def budget(self) -> Budget:
        """It starts when it is first asked for, so a list's first build is not counted."""
        self.running = _AdvisingBudget(self._timeout)
        return self.running

    def locate(self, name: str) -> Location:
        """As for any request. A first build shows its progress."""
        with open_aloud(name) as other:
            return other.path

    def spell(self, message: str) -> str:
        """A message fit for the terminal, with its options as flags."""
        return printable(spelled(message, self.wording.as_typed))

    def remark(self, message: str, *, dim: bool = True) -> None:
        """As for any request."""
        self._remarks.append((message, dim))

    def say_remarks(self) -> None:
        """Say all that the command has remarked."""
        for message, dim in self._remarks:
            note(self.spell(message), "dim" if dim else "plain")

    def progress(self, stage: str, fraction: float) -> None:
        """As for any request."""
        if self.running:
            self.running.advise_at = None  # the bar shows that all is well
        self._show_progress(stage, fraction)

    def end_progress(self) -> None:
        """Take down the bar, and show no other: results on the terminal would break it."""
        self._bar.close()
        self._show_progress = lambda stage, fraction: None


def open_aloud(location: Location) -> Database:
    """Open a database, and show any build or rebuild that this takes."""
    notes: list[str] = []  # they wait until the bar is down
    with progress_bar("Building the database; this happens only once.") as progress:
        opened = open_database(location, progress=progress, note=notes.append)
    for message in notes:
        note(message)
    return opened


class _AdvisingBudget(Budget):
    """A budget that tells a person at a terminal, once, that a long search can be limited."""

    def __init__(self, timeout: float) -> None:
        super().__init__(timeout)
        advises = not timeout and sys.stderr.isatty()
        self.advise_at = time.monotonic() + _SECONDS_BEFORE_ADVICE if advises else None

    def check(self) -> None:
        """As for any budget."""
        if self.advise_at and time.monotonic() > self.advise_at:
            self.advise_at = None
            advice = "Still searching. Ctrl-C stops; --timeout SECONDS stops with what is found."
            note(advice, "dim")
        super().check()
