"""Making a command from a function whose parameters may be groups of options."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, get_args

import typer


class Options:
    """Marks a parameter as the value of a function whose own parameters are options."""

    def __init__(self, build: Callable[..., object]) -> None:
        self.build = with_options(build)


def with_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function with each `Options` parameter replaced by the options that make it."""
    groups = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(function).parameters.items():
        marks = [mark for mark in get_args(parameter.annotation) if isinstance(mark, Options)]
        if marks:
            members = inspect.signature(marks[0].build).parameters
            groups[name] = marks[0].build, list(members)
            parameters += members.values()
        else:
            parameters.append(parameter.replace(kind=parameter.KEYWORD_ONLY))

    @functools.wraps(function)
    def expanded(**values: object) -> object:
        for name, (build, members) in groups.items():
            values[name] = build(**{member: values.pop(member) for member in members})
        return function(**values)

    expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    expanded.__annotations__ = {}  # the signature has them, and Typer would resolve these thrice
    return expanded


def command(
    group: typer.Typer | None = None, **settings: Any
) -> Callable[[Callable[..., None]], typer.Typer]:
    """Turn a function into a command, on its own or in a group."""

    def register(function: Callable[..., None]) -> typer.Typer:
        app = group or typer.Typer(add_completion=False)
        app.command(**settings)(with_options(function))
        return app

    return register
