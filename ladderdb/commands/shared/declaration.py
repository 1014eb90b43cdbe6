"""A command: a function from a request and some parameters to a view, and what is said about it."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, NamedTuple, get_args

from ladderdb.commands.shared import standard
from ladderdb.commands.shared.parameter import REQUIRED, Front, Group, Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.core import limits
from ladderdb.store.location import Preference


class Command(NamedTuple):
    """What `@command` makes. The function's docstring is the command's help."""

    name: str
    function: Callable[..., object]
    # The one front end that has it, if both do not.
    only: Front | None = None
    # The bundled list that it prefers at the command line. `chosen_location` has the rule.
    default_list: Preference = None
    # The default of --timeout, where 0 is never. With None it has no such option.
    timeout: float | None = None
    route_timeout: float = limits.WEB_SECONDS
    # Where a time-out is an error. Elsewhere it gives what had been found by then.
    time_out_fails: Front | None = None
    # The standard options that it has at the command line, apart from --timeout.
    standard_options: tuple[str, ...] = ("db", "format", "bom")
    # How it differs from other commands in a parameter that they share: {keyword: {field: value}}.
    changes: Mapping[str, Mapping[str, Any]] = {}
    # Whether it is refused by a server that has SQL turned off.
    runs_sql: bool = False
    # Whether Ctrl-C ends only the search, so that the best result so far is still shown.
    shows_best_on_ctrl_c: bool = False
    # Whether its argument may start with a dash. It then has no short options, not even -h.
    takes_dashes: bool = False
    # Whether a dash is a blank in its argument, so that even -- may be that argument.
    dash_is_blank: bool = False
    # For a game or a server: the module of `cli/` whose `run` takes what the function gives.
    continues_in: str = ""

    @property
    def help(self) -> str:
        """What it does, and an example."""
        return inspect.getdoc(self.function) or ""

    @property
    def route(self) -> str:
        """Its path under /api/."""
        return self.name.replace(" ", "/")

    def parameters(self, front: Front) -> list[Parameter]:
        """What it takes on one front end: its own parameters, and then the standard ones."""
        declared = list(_flattened(self.function))
        if front == "command line":
            declared += self._standard_options(declared)
        offered = [one._replace(**self.changes.get(one.keyword, {})) for one in declared]
        if front == "route":
            offered = [one._replace(prompt="", **one.on_route) for one in offered]
            offered.append(standard.ROUTE_TIMEOUT._replace(default=self.route_timeout))
            offered += standard.ON_ROUTES
        return [parameter for parameter in offered if parameter.only in (None, front)]

    def _standard_options(self, declared: list[Parameter]) -> list[Parameter]:
        options = [standard.OPTIONS[keyword] for keyword in self.standard_options]
        has_own = any(one.keyword == "encoding" for one in declared)
        if any(one.reads_file for one in declared) and not has_own:
            options.insert(0, standard.ENCODING)
        if self.timeout is None:
            return options
        return [standard.TIMEOUT._replace(default=self.timeout), *options]

    def run(self, request: Request, values: Mapping[str, object]) -> object:
        """Call the function. A parameter that `values` lacks gets its default."""
        return _call(self.function, request, values)


def command(name: str, **settings: Any) -> Callable[[Callable[..., object]], Command]:
    """Declare a command. The settings are the fields of `Command`."""
    return partial(Command, name, **settings)


@cache
def _declared(function: Callable[..., object]) -> dict[str, Parameter | Group]:
    """What the annotations say about each of a function's parameters after the request."""
    _request, *parameters = inspect.signature(function, eval_str=True).parameters.values()
    declared = {}
    for parameter in parameters:
        annotation, mark = get_args(parameter.annotation)
        default = REQUIRED if parameter.default is parameter.empty else parameter.default
        if isinstance(mark, Parameter):
            mark = mark.named(parameter.name, annotation, default)
        declared[parameter.name] = mark
    return declared


def _flattened(function: Callable[..., object]) -> Iterator[Parameter]:
    for mark in _declared(function).values():
        if isinstance(mark, Group):
            yield from _flattened(mark.build)
        else:
            yield mark


def _call(
    function: Callable[..., object], request: Request, values: Mapping[str, object]
) -> object:
    arguments = {}
    for keyword, mark in _declared(function).items():
        if isinstance(mark, Group):
            arguments[keyword] = _call(mark.build, request, values)
        else:
            arguments[keyword] = values.get(keyword, mark.default)
    return function(request, **arguments)
