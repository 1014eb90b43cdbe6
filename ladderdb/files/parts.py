"""Choosing one part of a file: a member of an archive, or a sheet of a workbook."""

from collections.abc import Iterable, Sequence

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, first_few, quoted


class SeveralPartsError(InputError):
    """An archive or a workbook in which the user must choose. `choices` are the parts' names."""

    choices: tuple[str, ...] = ()


def choose_part(name: str, parameter: str, wanted: str | None, names: Iterable[str]) -> str:
    """The part that the user named, by its name or the end of its path, or else the only one."""
    choices = tuple(names)
    if wanted in choices:
        return wanted
    ending = "" if wanted is None else f"/{wanted}".lower()
    fitting = [choice for choice in choices if f"/{choice}".lower().endswith(ending)]
    if len(fitting) == 1:
        return fitting[0]
    if not choices:
        raise InputError(f"{name} has no {parameter} with words in it.", code="unreadable")
    lacks = f"no one {parameter} {quoted(wanted)}, but" if wanted else f"several {parameter}s:"
    hint = Message("Choose one with {}.", Option(parameter))
    error = SeveralPartsError(
        f"{name} has {lacks} {some_of(choices)}.", code="ambiguous", parameter=parameter, hint=hint
    )
    error.choices = choices
    raise error


def some_of(names: Sequence[str]) -> str:
    """The first few names, and how many more there are."""
    return first_few([quoted(name) for name in names], 8)
