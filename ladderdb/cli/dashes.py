"""Telling an argument of dashes, such as the pattern --ple, from an option."""

import re
from typing import Any

from typer.core import TyperCommand

from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.wording import long_flags, mistyped_option
from ladderdb.core.errors import InputError


def dashed_class(command: Command) -> type[TyperCommand]:
    """A Typer command that takes any one argument that is not an option, dashes and all."""
    parameters = command.parameters("command line")
    [argument] = (parameter for parameter in parameters if parameter.positional)

    class Dashed(TyperCommand):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            _disguise_two_dashes(args, long_flags(parameters))
            extra = super().parse_args(ctx, args)
            if extra and not ctx.resilient_parsing:
                raise _too_many([ctx.params[argument.keyword], *extra], parameters, argument.name)
            return extra

    return Dashed


def _disguise_two_dashes(args: list[str], flags: list[str]) -> None:
    """With no argument after it, -- is itself the argument: any two letters. Write it as ??."""
    if "--" in args:
        at = args.index("--")
        if at == len(args) - 1 or (at < len(args) - 2 and args[at + 1] in flags):
            args[at] = "??"


def _too_many(arguments: list[str], parameters: list[Parameter], noun: str) -> InputError:
    for likeness in (0.85, 0.7):
        for argument in arguments:
            if error := mistyped_option(argument, parameters, likeness=likeness):
                return error
    unknown = [word for word in arguments if re.fullmatch(r"--?[a-z][a-z-]*(=.*)?", word)]
    if unknown:
        return InputError(f"No such option: {unknown[-1]}. There can be only one {noun}.")
    return InputError(f"Give one {noun}. Quote it, so that the shell leaves * and ? alone.")
