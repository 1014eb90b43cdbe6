"""Reporting an error: to a person, and also to a program that asked for JSON."""

from collections.abc import Sequence
from itertools import pairwise

import typer

from ladderdb.cli.terminal import as_shown, note
from ladderdb.commands.shared.serialising import error_json
from ladderdb.core.errors import InputError, LadderdbError
from ladderdb.core.messages import joined


def fail(arguments: Sequence[str], error: Exception) -> int:
    """Report the error of a command line, and give its exit status."""
    if isinstance(error, typer.TyperException):
        error = _usage_error(error)
    elif isinstance(error, OSError):
        cause = f"Cannot write the output: {error.strerror or error}."
        error = LadderdbError(cause, code="unwritable")
    elif isinstance(error, MemoryError):
        error = LadderdbError("Ran out of memory.", code="over_limit")

    if isinstance(error, LadderdbError):
        code, message, parameter = str(error.code), error.message, error.parameter
    else:
        code, parameter = "internal", None
        message = (
            f"Something unforeseen went wrong ({type(error).__name__}: {error})."
            " The database may be damaged. For a traceback, set PYTHONDEVMODE=1."
        )
    note(joined("Error:", message), "error")
    if _format_in(arguments) in ("json", "jsonl"):
        note(error_json(code, as_shown(message), parameter=parameter))
    return 2


def _format_in(arguments: Sequence[str]) -> str | None:
    """The last format that is asked for. The parser cannot say, since it stops at a mistake."""
    format = None
    for before, argument in pairwise(["", *arguments]):
        if before == "--format" or argument.startswith("--format="):
            format = argument.removeprefix("--format=")
    return format


def _usage_error(error: typer.TyperException) -> InputError:
    """A mistake in the options, as a route would report it."""
    context = getattr(error, "ctx", None)
    cause = " ".join(error.format_message().split())
    at_fault = getattr(error, "param", None)
    flag = at_fault.opts[0] if at_fault else getattr(error, "option_name", "")
    return InputError(
        cause if cause.endswith((".", "?")) else f"{cause}.",
        parameter=flag.lstrip("-").replace("-", "_") or None,
        hint=f"See '{context.command_path} --help'." if context else "",
    )
