"""What to say about the list that answers."""

from typing import Any

from ladderdb.core.listing import Listing
from ladderdb.core.messages import printable
from ladderdb.database import Database


def list_name(database: Database) -> str:
    """What a list is called."""
    return printable(database.meta.get("source", database.path.stem))


def game_opening(database: Database) -> str:
    """A game's first line, which names its list."""
    return f"Word list: {list_name(database)}."


def clue_notes(database: Database, clue: str | None, results: Listing[Any]) -> list[str]:
    """A warning if the list has no meanings to match a clue with, or if the best is no match."""
    if clue is None:
        return []
    if database.language != "en":
        return ["This list is not English, so the clue is matched only with its own definitions."]
    if clue.strip() and any(not best.sense for best in results.peek(1)):
        return ["No word that fits has a meaning close to the clue, so their order is a guess."]
    return []
