"""The `ladderdb` command: finding a subcommand, and turning every ending into an exit status."""

import errno
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ladderdb.cli.terminal import note
from ladderdb.core.errors import LadderdbError
from ladderdb.core.messages import joined
from ladderdb.core.version import VERSION
from ladderdb.files.ledger import protecting_inputs

CLOSED_PIPE = 141

# The commands as the help groups them. Each has a module, and only the one that runs is imported.
_JOBS = {
    "Solve ladders": ["solve", "neighbours", "check", "batch"],
    "Find words": ["find", "crossword", "anagram", "builder", "wordle", "define"],
    "Play": ["serve", "play", "boggle", "menu"],
    "Set puzzles": ["puzzle", "calendar", "worksheet", "hardest", "fill"],
    "Study the graph": ["stats", "sql", "schema", "export"],
    "Manage word lists": ["ingest", "upgrade"],
}
_JOB_OF = {name: job for job, names in _JOBS.items() for name in names}


class _LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(_JOB_OF)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        # An unknown name loads them all, so that Typer can suggest the nearest.
        for name in {cmd_name} & _JOB_OF.keys() or _JOB_OF:
            if name not in self.commands:
                module = import_module(f"ladderdb.cli.commands.{name}")
                command: Any = typer.main.get_command(getattr(module, name))
                command.name, command.rich_help_panel = name, _JOB_OF[name]
                self.commands[name] = command
        return self.commands.get(cmd_name)

    def invoke(self, ctx: Any) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except OSError as error:
            # Where there is no SIGPIPE. Typer would exit with 1, which means no answer.
            if error.errno == errno.EPIPE or (error.errno, sys.platform) == (errno.EINVAL, "win32"):
                raise typer.Exit(CLOSED_PIPE) from error
            raise
        return result


app = typer.Typer(cls=_LazyGroup, context_settings={"help_option_names": ["--help", "-h"]})


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"ladderdb {VERSION}")
        raise typer.Exit


@app.callback(epilog="Exit status: 0 answered, 1 no answer, 2 an error.")
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Word ladders, crosswords, anagrams and Boggle on one SQLite file.

    Example: ladderdb solve work play
    """


def run(arguments: Sequence[str]) -> int:
    """Run one command line and give its exit status."""
    try:
        with protecting_inputs():
            command = typer.main.get_command(app)
            status = command.main(arguments or ["--help"], "ladderdb", standalone_mode=False)
        if status != CLOSED_PIPE:
            sys.stdout.flush()
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        cause = " ".join(error.format_message().split())
        hint = f"See '{context.command_path} --help'." if context else ""
        return fail(cause if cause.endswith((".", "?")) else f"{cause}.", hint)
    except LadderdbError as error:
        return fail(error.message)
    except OSError as error:
        return fail(f"Cannot write the output: {error.strerror or error}.")
    except MemoryError:
        return fail("Ran out of memory.")
    return status if isinstance(status, int) else 0


def fail(*sentences: str) -> int:
    """Report an error, and give its exit status."""
    note(joined("Error:", *sentences), "error")
    return 2
