"""Which list answers, what to call it, and whether another would do better."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import ladderdb
from ladderdb.core import bundled
from ladderdb.core.budget import Budget
from ladderdb.core.errors import LadderdbError
from ladderdb.core.messages import Message, Option, printable
from ladderdb.core.spelling import is_phrase
from ladderdb.database import Database, glance_at
from ladderdb.store.location import Location, is_chosen

_GLANCE_SECONDS = 3


def list_for_people(db: Location) -> Location:
    """The list for a game or a newer command: `english`, unless the user has chosen one."""
    if is_chosen(db):
        return db
    if ladderdb.database_path().exists():
        with ladderdb.open() as default:
            if default.meta.get("sha256") != bundled.WEB2_SHA256:
                return db
    return bundled.ENGLISH


def list_name(database: Database) -> str:
    """What a list is called."""
    return printable(database.meta.get("source", database.path.stem))


def is_curated(database: Database) -> bool:
    """Whether the list is `english`, alone or with others."""
    return database.meta.get("graph") == "plain"


def game_opening(database: Database) -> str:
    """A game's first line, which names its list."""
    line = f"Word list: {list_name(database)}."
    if database.meta.get("sha256") != bundled.WEB2_SHA256:
        return line
    better = "{} It has no plurals or other inflections; for those, play with {} or {}."
    return Message(better, line, Option("db", "english"), Option("db", "modern"))


def better_lists(database: Database, answers: Callable[[Database, Budget], object]) -> list[str]:
    """For a question that a bundled list could not answer, a note if another one can."""
    current = list_name(database)
    if current not in bundled.LISTS:
        return []
    budget = Budget(_GLANCE_SECONDS)
    for name in (bundled.ENGLISH, bundled.DEFAULT_LIST):  # english has all of modern
        if name == current:
            continue
        with suppress(LadderdbError), glance_at(name) as other:
            if answers(other, budget):
                return [Message("The {} list has an answer: add {}.", name, Option("db", name))]
    return []


def as_shown(database: Database) -> Callable[[Iterable[tuple[str, str]]], str]:
    """A function from (word, display) pairs to text. Only `english`'s capitals mean anything."""
    curated = is_curated(database)
    return lambda pairs: " ".join(
        printable(display) if curated or is_phrase(display) else word for word, display in pairs
    )
