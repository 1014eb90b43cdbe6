"""Turning a command's declaration into a Typer command."""

import inspect
from typing import Any

import typer

from ladderdb.cli.running import run_command
from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.parameter import REQUIRED, Parameter


def typer_command(command: Command) -> Any:
    """The command as Typer parses and runs it."""
    parameters = command.parameters("command line")

    def run(context: typer.Context, **given: object) -> None:
        for one in parameters:
            if one.usual is not None and not _was_typed(context, one):
                given[one.keyword] = None
        run_command(command, parameters, given)

    context = inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)
    signature = inspect.Signature([context, *map(_in_signature, parameters)])
    run.__signature__ = signature  # type: ignore[attr-defined]
    run.__annotations__ = {}  # the signature has them, and Typer would resolve these thrice
    app = typer.Typer(add_completion=False)
    app.command(help=command.help, **_settings(command))(run)
    return typer.main.get_command(app)


def _was_typed(context: typer.Context, parameter: Parameter) -> bool:
    source = context.get_parameter_source(parameter.keyword)
    return source is not None and source.name == "COMMANDLINE"


def _settings(command: Command) -> dict[str, Any]:
    if not command.takes_dashes:
        return {}
    context = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
    if not command.dash_is_blank:
        return {"context_settings": context}
    from ladderdb.cli.dashes import dashed_class

    return {"cls": dashed_class(command), "context_settings": context | {"allow_extra_args": True}}


def _in_signature(parameter: Parameter) -> inspect.Parameter:
    # As a default and not in `Annotated`, which is slower both to make and for Typer to read.
    return inspect.Parameter(
        parameter.keyword,
        inspect.Parameter.KEYWORD_ONLY,
        default=_typer_parameter(parameter),
        annotation=parameter.given_as,
    )


def _typer_parameter(parameter: Parameter) -> Any:
    default = parameter.default if parameter.usual is None else parameter.usual
    if default is REQUIRED and parameter.prompt:
        default = None
    if parameter.positional:
        return typer.Argument(default, help=parameter.help, metavar=parameter.metavar)
    flags = [parameter.flag]
    if parameter.negatable:
        flags = [f"{parameter.flag}/{parameter.negative_flag}"]
    if parameter.short_flag:
        flags.append(parameter.short_flag)
    return typer.Option(
        default,
        *flags,
        help=parameter.help,
        metavar=parameter.metavar,
        min=parameter.lowest,
        max=parameter.highest,
        envvar=parameter.variable,
        rich_help_panel=parameter.heading,
    )
