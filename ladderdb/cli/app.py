"""The `ladderdb` command: finding a subcommand, and turning every ending into an exit status."""

import errno
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ladderdb.cli.options import typer_command
from ladderdb.commands import FAMILIES, JOBS, load, names
from ladderdb.core.errors import LadderdbError
from ladderdb.core.version import VERSION
from ladderdb.files.ledger import protecting_inputs

CLOSED_PIPE = 141


class _LazyGroup(TyperGroup):
    """Commands that are loaded only when they are asked for, since loading takes time."""

    def _members(self) -> dict[str, tuple[str, str | None]]:
        """For each word that may come next: the name of its command or family, and its heading."""
        if self.name in FAMILIES:
            members = (name for name in names(self.name) if name != self.name)
            return {name.split()[1]: (name, None) for name in members}
        return {
            name.split()[0]: (name.split()[0], job)
            for job, members in JOBS.items()
            for name in members
        }

    def list_commands(self, ctx: Any) -> list[str]:
        return [word for word in self._members() if self._load(word)]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in self._members():
            return self._load(cmd_name)
        self.list_commands(ctx)  # so that Typer can suggest the nearest
        return None

    def _load(self, word: str) -> Any:
        """The Typer command or family, or None if it is only a route."""
        if word not in self.commands:
            name, heading = self._members()[word]
            if name in FAMILIES:
                loaded = _family(name)
            elif (command := load(name)).only == "route":
                return None
            else:
                loaded = typer_command(command)
            loaded.name, loaded.rich_help_panel = word, heading
            self.commands[word] = loaded
        return self.commands[word]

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


def _family(name: str) -> Any:
    family = typer.Typer(cls=_LazyGroup, add_completion=False, help=FAMILIES[name])

    @family.callback(invoke_without_command=True)
    def help_if_alone(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            print(context.get_help())

    return typer.main.get_command(family)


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


_command = typer.main.get_command(app)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and give its exit status."""
    try:
        with protecting_inputs():
            status = _command.main(arguments or ["--help"], "ladderdb", standalone_mode=False)
        if status != CLOSED_PIPE:
            sys.stdout.flush()
    except (typer.TyperException, LadderdbError, OSError, MemoryError) as error:
        from ladderdb.cli.failing import fail

        return fail(arguments, error)
    return status if isinstance(status, int) else 0
