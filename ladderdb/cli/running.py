"""Running a command: reading its values, calling it, and showing what it gives."""

import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Any

import typer

from ladderdb.cli.output import write_view
from ladderdb.cli.terminal import ask, note
from ladderdb.cli.terminal_request import TerminalRequest
from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.view import View
from ladderdb.core.errors import LadderdbError
from ladderdb.core.messages import quoted
from ladderdb.store.location import ignored_data_home

_NO_ANSWER, _INTERRUPTED = 1, 130


def run_command(command: Command, parameters: list[Parameter], given: Mapping[str, Any]) -> None:
    """Run a command on what Typer has parsed. Any status but 0 is raised as `typer.Exit`."""
    if home := ignored_data_home():
        note(f"Ignoring XDG_DATA_HOME, since {quoted(home)} is not an absolute path.", "dim")
    with ExitStack() as resources:
        request = TerminalRequest(command, parameters, given, resources)
        try:
            status = _run(request, given)
        except LadderdbError as error:
            message = request.spell(error.message)
            name = error.parameter and request.wording.parameter(error.parameter).name
            raise LadderdbError(message, code=error.code, parameter=name) from error
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            if request.opened:
                request.opened.verify()  # a damaged database is the likeliest cause of a crash
            raise
    if status:
        raise typer.Exit(status)


def _run(request: TerminalRequest, given: Mapping[str, Any]) -> int:
    command = request.command
    interrupts: list[int] = []
    with ExitStack() as running:
        inputs = request.noting_inputs(request.parameters, given.get("encoding"))
        notes = running.enter_context(inputs)
        values = {one.keyword: _value(request, one, given) for one in request.parameters}
        if command.shows_best_on_ctrl_c:
            interrupts = running.enter_context(_search_stopped_by_ctrl_c(request))
        result = command.run(request, values)
    if not isinstance(result, View):
        for message in notes:
            note(request.spell(message))
        request.say_remarks()
        import_module(f"ladderdb.cli.{command.continues_in}").run(request, result)
        return 0
    result.notes[:0] = notes
    status = _show(request, result)
    return _INTERRUPTED if interrupts else status


def _value(request: TerminalRequest, parameter: Parameter, parsed: Mapping[str, Any]) -> Any:
    """A parameter's value, after any prompt for it."""
    given = parsed[parameter.keyword]
    if parameter.prompt and given is None:
        request.db  # noqa: B018  (a wrong database is refused before anything is typed)
        given = ask(parameter.prompt, sys.stderr)
    reads_stdin = "-" in given if isinstance(given, list) else given == "-"
    if parameter.stdin_prompt and reads_stdin and sys.stdin.isatty():
        note(parameter.stdin_prompt)
    return parameter.value_of(given)


@contextmanager
def _search_stopped_by_ctrl_c(request: TerminalRequest) -> Iterator[list[int]]:
    """In the block, Ctrl-C ends a running search and not the command. The list records it."""
    interrupts: list[int] = []

    def cancel(number: int, frame: object) -> None:
        if request.running is None:
            raise KeyboardInterrupt
        interrupts.append(number)
        request.running.cancel()

    before = signal.signal(signal.SIGINT, cancel)
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, before)


def _show(request: TerminalRequest, view: View) -> int:
    """Write the result and the notes, and give the exit status."""
    if sys.stdout.isatty() and view.file is None:
        request.end_progress()
    if view.is_caught_up and request.running:
        request.running.advise_at = None  # the time goes on waiting, and not on a long search
    if view.notes_lead and not sys.stdout.isatty():
        while view.notes:
            note(request.spell(view.notes.pop(0)))
    write_view(request, view)
    request.end_progress()

    stop = view.listing.stop if view.listing else None
    if stop and request.command.time_out_fails == "command line":
        raise stop
    notes = list(view.notes)
    if view.listing and view.listing.cut:
        notes.append(view.listing.cut.message)
    for message in notes:
        note(request.spell(message))
    request.say_remarks()
    return 0 if view.answered and not stop else _NO_ANSWER
