"""The `ladderdb` command: finding a subcommand, and turning every ending into an exit status."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ladderdb.cli.terminal import note
from ladderdb.core.errors import LadderdbError
from ladderdb.core.version import VERSION

# Each command's module, in the order of the help. Only the one that runs is imported.
_COMMANDS = {
    "solve": "solve",
    "neighbours": "solve",
    "check": "play",
    "play": "play",
    "menu": "menu",
    "puzzle": "setting",
    "hardest": "setting",
    "export": "setting",
    "batch": "batch",
    "crossword": "crossword",
    "builder": "letters",
    "anagram": "letters",
    "boggle": "boggle",
    "ingest": "ingest",
    "upgrade": "ingest",
    "stats": "explore",
    "sql": "explore",
    "schema": "explore",
}


class _LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            # An unknown name loads them all, so that Typer can suggest the nearest.
            for module in [_COMMANDS[cmd_name]] if cmd_name in _COMMANDS else _COMMANDS.values():
                commands = import_module(f"ladderdb.cli.{module}").commands
                self.commands.update(typer.main.get_group(commands).commands)
        return self.commands.get(cmd_name)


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
        command = typer.main.get_command(app)
        status = command.main(arguments or ["--help"], "ladderdb", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f" See '{context.command_path} --help'." if context else ""
        return _fail(" ".join(error.format_message().split()).rstrip(".") + "." + hint)
    except LadderdbError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"Cannot write the output: {error.strerror or error}.")
    except MemoryError:
        return _fail("Ran out of memory.")
    return status if isinstance(status, int) else 0


def _fail(message: str) -> int:
    note(f"Error: {message}".replace("?.", "?"), "error")
    return 2
