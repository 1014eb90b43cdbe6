"""The step from one word to the next, and the instruction that tells a child to take it."""

from typing import Literal, NamedTuple

_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
LONGEST = len(_ORDINALS)


class Step(NamedTuple):
    """What is done to a word, and the place of that letter in the longer word, from 0."""

    action: Literal["change", "add", "drop"]
    place: int


def step_between(word: str, following: str) -> Step:
    """The step between two words that are one letter apart."""
    shorter, longer = sorted((word, following), key=len)
    place = next((at for at, letter in enumerate(shorter) if letter != longer[at]), len(shorter))
    if len(word) == len(following):
        return Step("change", place)
    return Step("add" if len(following) > len(word) else "drop", place)


def instruction(word: str, following: str) -> str:
    """How to make the following word.

    >>> instruction("main", "rain"), instruction("rain", "raid")
    ('Change the first letter', 'Change the last letter')
    >>> instruction("ran", "rain"), instruction("rain", "ran")
    ('Add a letter after the second letter', 'Drop the third letter')
    """
    action, place = step_between(word, following)
    if action != "add":
        ordinal = "last" if place == len(word) - 1 else _ORDINALS[place]
        return f"{action.capitalize()} the {ordinal} letter"
    if place == 0:
        return "Add a letter at the start"
    if place == len(word):
        return "Add a letter at the end"
    return f"Add a letter after the {_ORDINALS[place - 1]} letter"
