"""The notes on what a command was given: its files, and its words to avoid."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.core.messages import first_few, quoted
from ladderdb.files.user_files import reading_files


@contextmanager
def noting_inputs(
    request: Request, parameters: Sequence[Parameter], encoding: str | None = None
) -> Iterator[list[str]]:
    """Goes round the reading of a command's values and its run. The notes are whole after it."""
    notes: list[str] = []
    if not any(parameter.reads_file for parameter in parameters):
        yield notes
        return
    with reading_files(encoding, notes):
        yield notes
    if request.avoided and (unmatched := _unlisted(request, request.avoided)):
        named = first_few([quoted(word) for word in unmatched])
        notes.append(f"Not in the list, so there is nothing to avoid: {named}.")


def _unlisted(request: Request, entries: Sequence[str]) -> list[str]:
    """The words that match nothing. An entry with spaces is a listed phrase, or else its words."""
    words = [word for entry in request.db.unlisted(entries) for word in entry.split()]
    return request.db.unlisted(words)
