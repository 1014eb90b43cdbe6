"""What to say about the list that answers."""

from ladderdb.core.messages import printable
from ladderdb.database import Database


def list_name(database: Database) -> str:
    """What a list is called."""
    return printable(database.meta.get("source", database.path.stem))


def game_opening(database: Database) -> str:
    """A game's first line, which names its list."""
    return f"Word list: {list_name(database)}."


def clue_notes(database: Database, clue: str | None) -> list[str]:
    """A warning if the list has no meanings to match a clue with."""
    if clue is None or database.language == "en":
        return []
    return ["This list is not English, so the clue is matched only with its own definitions."]
