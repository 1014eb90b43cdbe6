"""The length of a ladder puzzle's words, when the user gives none."""

from collections.abc import Callable
from typing import TypeVar

from ladderdb.commands.shared.common_options import USUAL_LENGTH
from ladderdb.commands.shared.request import Request

T = TypeVar("T")


def at_some_length(
    request: Request, given: int | None, set_puzzles: Callable[[int], T]
) -> tuple[int, T]:
    """A length and its puzzles. Unless one is given, it is the nearest to the usual that has any.

    If no length has any, it is the nearest of which the list has words.
    """
    length = USUAL_LENGTH if given is None else given
    puzzles = set_puzzles(length)
    if puzzles or given is not None:
        return length, puzzles
    listed = [row.length for row in request.db.stats().lengths if row.words > 1]
    listed.sort(key=lambda other: (abs(other - length), -other))
    for other in listed:
        if other != length and (found := set_puzzles(other)):
            if length in listed:
                request.remark(f"Using {other} letters, since no such puzzle has {length}.")
            return other, found
    return next(iter(listed), length), puzzles
