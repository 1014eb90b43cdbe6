"""Telling a pattern of dashes, such as --ple, from an option."""

import re
from difflib import get_close_matches
from typing import Any

from typer.core import TyperCommand

from ladderdb.core.errors import InputError

# The options of the first release. Any other, given without a pattern, was a pattern then.
_FIRST_OPTIONS = {
    *("--common", "--min-score", "--proper", "--no-proper", "--avoid", "--length", "--with"),
    *("--without", "--sort", "--limit", "--db", "--format", "--help"),
}


def _option_names(command: Any) -> list[str]:
    names = (name for option in command.params for name in option.opts + option.secondary_opts)
    return [name for name in names if name.startswith("--")] + ["--help"]


def mistyped_option(argument: str, command: Any, cutoff: float) -> InputError | None:
    """The error for an argument that is nearly one of the command's options."""
    name = argument.partition("=")[0]
    near = get_close_matches(name, _option_names(command), 1, cutoff)
    if near and re.fullmatch(r"--?[a-z][a-z-]{2,}", name):
        return InputError(f"No such option: {name}.", hint=f"Did you mean {near[0]}?")
    return None


def _lone_pattern(arguments: list[str], command: Any) -> int | None:
    """The place of the only argument that is neither a first option nor its value."""
    takes_value = {
        name
        for option in command.params
        for name in option.opts
        if name in _FIRST_OPTIONS and not option.is_flag
    }
    places = [
        at
        for at, argument in enumerate(arguments)
        if argument.partition("=")[0] not in _FIRST_OPTIONS
        and not (at and arguments[at - 1] in takes_value)
    ]
    return places[0] if len(places) == 1 else None


class DashedCommand(TyperCommand):
    """Takes any one argument that is not an option as the pattern, dashes and all."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """As for any command."""
        names = _option_names(self)
        # With no pattern after it, -- is itself a pattern: any two letters.
        if "--" in args:
            at = args.index("--")
            if at == len(args) - 1 or (at < len(args) - 2 and args[at + 1] in names):
                args[at] = "??"
        if (lone := _lone_pattern(args, self)) is not None and args[lone] in names:
            args[lone] = args[lone].replace("-", "?")
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            raise self._too_many([ctx.params["pattern"], *extra])
        return extra

    def _too_many(self, arguments: list[str]) -> InputError:
        for cutoff in (0.85, 0.7):
            for argument in arguments:
                if error := mistyped_option(argument, self, cutoff):
                    return error
        unknown = [word for word in arguments if re.fullmatch(r"--?[a-z][a-z-]*(=.*)?", word)]
        return InputError(
            f"No such option: {unknown[-1]}. There can be only one pattern."
            if unknown
            else "Give one pattern. Quote it, so that the shell leaves * and ? alone."
        )
