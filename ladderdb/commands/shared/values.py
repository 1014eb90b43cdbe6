"""From options as people type them to the API's values."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted


def wrong_value(option: str, wanted: str, given: object) -> InputError:
    """The error for a value that an option does not take."""
    cause = Message("{} takes {}, not {}.", Option(option), wanted, quoted(given))
    return InputError(cause, parameter=option)


def typed_words(texts: Iterable[str]) -> list[str]:
    """Words parted by spaces, commas or arrows, or printed as a program's list.

    >>> typed_words(["dog -> dot", "['cot', 'cat']"])
    ['dog', 'dot', 'cot', 'cat']
    """
    words = re.sub(r"->|[→,]", " ", " ".join(texts)).split()
    return list(filter(None, (word.strip("[]()'\"") for word in words)))


def typed_phrases(texts: Iterable[str]) -> list[str]:
    """Words or phrases, parted by commas or new lines.

    >>> typed_phrases(["ice cream, sundae"])
    ['ice cream', 'sundae']
    """
    parts = (part.strip() for part in re.split(r"[,\n]", ",".join(texts)))
    return list(filter(None, parts))


def one_past(limit: int) -> int:
    """How many results to ask for, so that a listing can tell whether it is cut. 0 is all."""
    return limit + 1 if limit else 0


def length_range(text: str | None) -> tuple[int | None, int | None] | None:
    """The shortest and longest length.

    >>> length_range("7"), length_range("7-9"), length_range("7-")
    ((7, 7), (7, 9), (7, None))
    """
    if text is None:
        return None
    if found := re.fullmatch(r"([0-9]{1,9})|([0-9]{0,9})-([0-9]{0,9})", text.strip()):
        shortest, longest = found[1] or found[2], found[1] or found[3]
        return int(shortest) if shortest else None, int(longest) if longest else None
    raise wrong_value("length", "a number or a range such as 7-9", text)


def step_bounds(text: str) -> tuple[int, int]:
    """The fewest and most steps.

    >>> step_bounds("4-7"), step_bounds("5")
    ((4, 7), (5, 5))
    """
    if not (found := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", text.strip())):
        raise wrong_value("steps", "a number or a range such as 4-7", text)
    return int(found[1]), int(found[2] or found[1])


def first_date(text: str | None, *, option: str = "first") -> date:
    """A calendar's first day; by default today."""
    try:
        return date.today() if text is None else date.fromisoformat(text.strip())
    except ValueError as error:
        raise wrong_value(option, "a date such as 2027-01-31", text) from error


def part_lengths(text: str | None) -> list[int] | None:
    """The lengths of a phrase's parts.

    >>> part_lengths("3,5"), part_lengths("(4-2)")
    ([3, 5], [4, 2])
    """
    if text is None:
        return None
    if not re.fullmatch(r"[\s(]*[0-9]{1,9}([\s,-]+[0-9]{1,9})*[\s)]*", text):
        raise wrong_value("lengths", "numbers such as 3,5", text)
    return list(map(int, re.findall("[0-9]+", text)))


def known_letters(texts: Iterable[str]) -> dict[int, str]:
    """A codeword's known letters.

    >>> known_letters(["5=e,12=t"])
    {5: 'e', 12: 't'}
    """
    known: dict[int, str] = {}
    for text in typed_words(texts):
        found = re.fullmatch("([0-9]{1,9})=(.+)", text)
        if not found or known.setdefault(int(found[1]), found[2]) != found[2]:
            raise wrong_value("known", "each number once, with its letter as in 5=e", text)
    return known


def chosen_seed(
    seed: int | None, *, daily: bool = False, day: str | None = None
) -> int | date | None:
    """A puzzle's seed: the one given, or today's, or another day's."""
    if not daily and not day:
        return seed
    if seed is not None:
        options = Option("date" if day else "daily"), Option("seed")
        cause = Message("{0} sets the seed, so give either {0} or {1}.", *options)
        raise InputError(cause, code="conflict", parameter="seed")
    return first_date(day or None, option="date")


def json_in(sent: str | bytes) -> Any:
    """The value that some JSON holds, or None if it is not JSON."""
    import json

    try:
        return json.loads(sent)
    except (ValueError, RecursionError):
        return None


def texts_by_name(sent: str, *, option: str, wanted: str) -> dict[str, str]:
    """A JSON object whose values are all texts."""
    texts = json_in(sent)
    if not isinstance(texts, dict) or not all(isinstance(one, str) for one in texts.values()):
        raise InputError(f"{option} takes a JSON object of {wanted}.", parameter=option)
    return texts


def attachments(texts: Iterable[str]) -> dict[str, str]:
    """The database for each name.

    >>> attachments(["old=web2"])
    {'old': 'web2'}
    """
    found: dict[str, str] = {}
    for text in texts:
        name, equals, location = text.partition("=")
        if not (name and equals and location) or name in found:
            raise wrong_value("attach", "each name once, with its database as in old=web2", text)
        found[name] = location
    return found


def sql_parameter(text: str) -> tuple[str, object]:
    """A name and its value, which is a number only if it is written as SQL would print one."""
    name, equals, value = text.partition("=")
    if not equals or not name:
        raise wrong_value("params", "name=value", text)
    name = name.lstrip(":@$")
    if number := re.fullmatch(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?", value):
        return name, float(value) if number[1] else int(value)
    return name, value
