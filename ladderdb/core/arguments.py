"""Holding the public API's arguments to their annotations, so that a wrong one is an InputError."""

import functools
import inspect
import itertools
import types
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, BinaryIO, Literal, ParamSpec, TextIO, TypeVar, Union, get_args, get_origin

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted

P = ParamSpec("P")
R = TypeVar("R")

# By what they can do, so that NumPy's numbers and anything like a file are welcome.
_TESTS: dict[object, tuple[str, Callable[[Any], bool]]] = {
    int: ("a whole number", lambda value: hasattr(value, "__index__")),
    float: ("a number", lambda value: hasattr(value, "__float__")),
    bool: ("True or False", lambda value: value is None or hasattr(value, "__int__")),
    str: ("text", lambda value: isinstance(value, str)),
    BinaryIO: ("a binary stream such as io.BytesIO", lambda value: hasattr(value, "read")),
    TextIO: ("a text stream", lambda value: hasattr(value, "write")),
    Callable: ("a function", callable),
    types.NoneType: ("None", lambda value: value is None),
}


def checked(function: Callable[P, R]) -> Callable[P, R]:
    """The function, refusing any argument that does not fit its annotation."""

    @functools.wraps(function)
    def checking(*arguments: P.args, **keywords: P.kwargs) -> R:
        for name, value in (*zip(_names(function), arguments, strict=False), *keywords.items()):
            check(name, value, _annotation(function, name))
        return function(*arguments, **keywords)

    return checking


def _names(function: Callable[..., object]) -> Iterator[str]:
    """The parameter for each positional argument."""
    code = function.__code__
    yield from code.co_varnames[: code.co_argcount]
    rest = code.co_argcount + code.co_kwonlyargcount
    yield from itertools.repeat(
        code.co_varnames[rest] if code.co_flags & inspect.CO_VARARGS else ""
    )


@functools.cache
def _annotation(function: Callable[..., object], name: str) -> object:
    """Resolved one at a time and late, since naming a type can import its feature."""
    written = function.__annotations__.get(name, object)
    return eval(written, function.__globals__) if isinstance(written, str) else written


def check_fields(instance: Any) -> None:
    """Refuse a dataclass that has a field of the wrong type."""
    for name, value in vars(instance).items():
        check(name, value, instance.__dataclass_fields__[name].type)


def check(name: str, value: object, annotation: object) -> None:
    """Refuse a value that does not fit an annotation."""
    if not _fits(value, annotation):
        if isinstance(value, str):
            given = quoted(value)
        elif value is None:
            given = "None"
        else:
            given = _with_article(type(value))
        cause = Message("{} must be {}, not {}.", Option(name), _described(annotation), given)
        raise InputError(cause, code="wrong_type", parameter=name)


def check_texts(name: str, mapping: Mapping[Any, Any]) -> None:
    """Refuse a mapping that has anything but text in it, which `checked` does not look for."""
    for item in itertools.chain.from_iterable(mapping.items()):
        if not isinstance(item, str):
            cause = Message("{} must hold only text, but it has {}.", Option(name), repr(item))
            raise InputError(cause, code="wrong_type", parameter=name)


def _fits(value: Any, annotation: Any) -> bool:
    if type(value) is annotation:  # as nearly always
        return True
    kind, inner = get_origin(annotation) or annotation, get_args(annotation)
    if kind in _TESTS:
        return _TESTS[kind][1](value)
    if kind in (Union, types.UnionType):
        return any(_fits(value, choice) for choice in inner)
    if kind is Literal:
        return isinstance(value, str) and value in inner
    if not _holds_items(annotation):
        return isinstance(value, kind)
    if kind is Iterable or not isinstance(value, Sequence | set | frozenset):
        return isinstance(value, Iterable)  # looking at its items might use them up
    if kind is tuple and inner[-1] is not ...:
        return len(value) == len(inner) and all(map(_fits, value, inner))
    return set(map(type, value)) == {inner[0]} or all(_fits(item, inner[0]) for item in value)


def _holds_items(annotation: Any) -> bool:
    kind = get_origin(annotation)
    return isinstance(kind, type) and issubclass(kind, Iterable) and kind is not Mapping


def _described(annotation: Any) -> str:
    kind, inner = get_origin(annotation) or annotation, get_args(annotation)
    if kind in _TESTS:
        return _TESTS[kind][0]
    if kind in (Union, types.UnionType):
        return " or ".join(_described(choice) for choice in inner if choice is not types.NoneType)
    if kind is Literal:
        return f"one of {', '.join(inner)}"
    return (
        f"{_with_article(kind)} of text"
        if _holds_items(annotation) and inner == (str,)
        else _with_article(kind)
    )


def _with_article(kind: type) -> str:
    return f"{'an' if kind.__name__[0] in 'AEIOaeio' else 'a'} {kind.__name__}"
