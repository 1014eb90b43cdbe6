"""The numbers by which a clue mentions other entries. `mentions.js` finds them on the Fill page."""

import re
from collections.abc import Callable

# It stands for the number of an entry that is gone, since another may have that number now.
GONE = "?"

_NUMBER = re.compile(r"\b[1-9][0-9]{0,2}|\B\?")
_ONE = f"(?:{_NUMBER.pattern})"
_JOINT = "[-\u2011\u2013]?(?:,? (?:and|or) | ?[,/&] ?)"
_ENDING = r"[-\u2011\u2013\s]?(?:across|down)\b|(?:ac|dn|a|d)\b|(?=\.?$|[,:] | \()"
_PHRASE = re.compile(f"(^see |^with )?({_ONE}(?:{_JOINT}{_ONE}){{0,20}})({_ENDING})", re.IGNORECASE)
# 1A and 3D have other meanings.
_EVERYDAY = re.compile("[1-4][ad]", re.IGNORECASE)


def renumbered(clue: str, number_of: Callable[[str], str | None]) -> str:
    """A clue with new numbers, which `number_of` gives for the entries' old names.

    >>> renumbered("17- and 23-Across, in 3D", {"17A": "18", "23A": GONE, "3D": "4"}.get)
    '18- and ?-Across, in 3D'
    """

    def new_number(number: str, names: list[str]) -> str:
        known = list(filter(None, map(number_of, names)))
        return next((one for one in known if one != GONE), GONE if known else number)

    return _replaced(clue, new_number)


def without_numbers(clue: str) -> str:
    """What stays of a clue however the grid is numbered."""
    return _replaced(clue, lambda number, names: GONE)


def mentions_gone(clue: str) -> bool:
    """Whether a clue mentions an entry that is gone."""
    return _replaced(clue, lambda number, names: number.replace(GONE, "")) != clue


def _replaced(clue: str, replace: Callable[[str, list[str]], str]) -> str:
    """`replace` gets each mention's number, and the names of the entries that it may mean."""

    def new_phrase(phrase: re.Match[str]) -> str:
        lead, numbers, ending = phrase.groups("")
        if not lead and (not ending or _EVERYDAY.fullmatch(phrase[0])):
            return phrase[0]
        ways = re.findall("[AD]", ending.upper()) or ["A", "D"]
        numbers = _NUMBER.sub(lambda at: replace(at[0], [at[0] + way for way in ways]), numbers)
        return lead + numbers + ending

    return _PHRASE.sub(new_phrase, clue)
