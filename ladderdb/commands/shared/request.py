"""What a front end gives a command, beside the values of its parameters."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from ladderdb.commands.shared.parameter import Parameter
from ladderdb.core.budget import Budget
from ladderdb.core.messages import Option, advice, first_few, quoted
from ladderdb.database import Database
from ladderdb.files.user_files import reading_files
from ladderdb.store.location import Location


class Request(ABC):
    """One run of a command. `cli/` and `web/` each have a subclass."""

    # Whether it came over the network, where it must name no file and gets no prompt.
    is_route = False
    # Whether a person is watching, and not a program.
    at_terminal = False
    # The standard options, for the few commands that need them.
    location: Location = None
    format: str | None = None
    bom = False
    # The entries of --avoid, so that a note can name those that match nothing.
    avoided: Sequence[str] = ()

    @property
    @abstractmethod
    def db(self) -> Database:
        """The chosen database."""

    @property
    @abstractmethod
    def budget(self) -> Budget:
        """The time that the search may take."""

    def locate(self, name: str) -> Location:
        """Where another list is, once it is ready to be opened."""
        return name

    def spell(self, message: str) -> str:
        """A message with its options named as this front end names them."""
        return str(message)

    def remark(self, message: str, *, dim: bool = True) -> None:  # noqa: B027
        """Say something after the results, but only at the command line."""

    def progress(self, stage: str, fraction: float) -> None:  # noqa: B027
        """Show how far the work has got, if anyone is watching."""

    @contextmanager
    def noting_inputs(
        self, parameters: Sequence[Parameter], encoding: str | None = None
    ) -> Iterator[list[str]]:
        """Goes round reading a command's values and running it. Its notes are whole afterwards."""
        notes: list[str] = []
        reads_files = any(parameter.reads_file for parameter in parameters)
        with reading_files(encoding, notes) if reads_files else nullcontext():
            yield notes
        if not self.avoided:
            return
        # An entry with spaces bans both the phrase and its words. If the phrase is listed, it was
        # no slip, so only the words of an unlisted one are checked.
        words = [word for entry in self.db.unlisted(self.avoided) for word in entry.split()]
        if unmatched := [quoted(word) for word in self.db.unlisted(words)]:
            notes.append(f"Not in the list, so there is nothing to avoid: {first_few(unmatched)}.")


def seed_or_fresh(request: Request, seed: int | None) -> int:
    """The user's seed, or a new one that a person is then told."""
    if seed is not None:
        return seed
    fresh = int.from_bytes(os.urandom(3))
    if request.at_terminal:
        request.remark(advice("Add {} for these again.", Option("seed", fresh)))
    return fresh
