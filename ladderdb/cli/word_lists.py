"""What the commands that list words have in common."""

import sys
from typing import Annotated

import typer

from ladderdb.cli.terminal import ask
from ladderdb.search.ordering import Sort

SortOption = Annotated[
    Sort, typer.Option("--sort", help="Alphabetical, most familiar first or longest first.")
]
MinLengthOption = Annotated[int, typer.Option("--min-length", help="The shortest word.")]


def given_or_asked(argument: str | None, prompt: str) -> str:
    """The argument, or else an answer to a prompt that stays out of the results."""
    return ask(prompt, sys.stderr) if argument is None else argument
