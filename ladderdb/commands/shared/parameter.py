"""One parameter of a command, declared once for the command line, the route and the pages."""

from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

Front = Literal["command line", "route"]

# The default of a parameter that has none.
REQUIRED: Any = ...


# These are named tuples since making a dataclass costs each command a fiftieth of its time.
class Parameter(NamedTuple):
    """Goes in a parameter's annotation: `count: Annotated[int, Parameter("How many.")] = 1`.

    The function's signature gives the keyword, the type and the default, and the rest have
    defaults that suit most options.
    """

    help: str
    # What users call it, when Python cannot: "from". By default, the keyword.
    name: str = ""
    # What the library's messages call it, if that is not the keyword.
    library_name: str = ""
    # What a page calls it. By default, the name with a capital.
    label: str = ""
    # The values that a page offers, each with its label. Others are accepted too.
    menu: Mapping[Any, str] = {}
    lowest: int | None = None
    highest: int | None = None
    # Turns what the user gave, which is then of the type `given_as`, into the function's value.
    read: Callable[[Any], Any] | None = None
    given_as: Any = None
    # The one front end that offers it, if both do not.
    only: Front | None = None
    # The fields that are different on the route, such as {"default": "classic"}.
    on_route: Mapping[str, Any] = {}
    # Whether its values are NAME=LIST, so that a server must check that it offers each list.
    attaches_lists: bool = False
    # Whether it may name a file of text. The command then has --encoding, and notes on its files.
    reads_file: bool = False

    # These matter only at the command line.
    # The default to show, for a function that gets None so that it can tell a choice from none.
    usual: Any = None
    positional: bool = False
    metavar: str | None = None
    short_flag: str = ""
    negatable: bool = False  # whether it has a --no- form
    heading: str | None = None  # of its part of the help
    variable: str | None = None  # of the environment, which gives it a value
    prompt: str = ""  # asks for a value that was left out
    stdin_prompt: str = ""  # tells a person what to type when the value is -

    # These are filled in from the signature.
    keyword: str = ""
    default: Any = REQUIRED

    def named(self, keyword: str, annotation: Any, default: Any) -> "Parameter":
        """The parameter with what a signature says about it."""
        name = self.name or keyword
        return self._replace(
            keyword=keyword,
            name=name,
            library_name=self.library_name or keyword,
            label=self.label or name.replace("_", " ").capitalize(),
            given_as=self.given_as or annotation,
            default=default,
        )

    @property
    def flag(self) -> str:
        """Its spelling as an option: --min-score."""
        return f"--{self.name.replace('_', '-')}"

    @property
    def negative_flag(self) -> str:
        """The option that turns it off: --no-proper."""
        return self.flag.replace("--", "--no-", 1)

    @property
    def repeatable(self) -> bool:
        """Whether it takes a list of values."""
        return get_origin(_without_none(self.given_as)) is list

    @property
    def value_type(self) -> Any:
        """The type of one value: `int` for `list[int] | None`."""
        given_as = _without_none(self.given_as)
        return get_args(given_as)[0] if self.repeatable else given_as

    @property
    def choices(self) -> tuple[str, ...]:
        """The only values that it takes, if there are just a few."""
        return get_args(self.value_type) if get_origin(self.value_type) is Literal else ()

    def value_of(self, given: Any) -> Any:
        """What the command's function gets for what the user gave."""
        return given if self.read is None or given is None else self.read(given)


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        return next(choice for choice in get_args(annotation) if choice is not NoneType)
    return annotation


class Group(NamedTuple):
    """Marks a parameter whose value is built by a function that has parameters of its own."""

    build: Callable[..., object]


def menu_of(*values: object) -> dict[object, str]:
    """A menu whose values are their own labels."""
    return {value: str(value) for value in values}
