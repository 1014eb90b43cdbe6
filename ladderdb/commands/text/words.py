"""The words that a search found, as lines."""

from collections.abc import Callable, Sequence

from ladderdb.commands.text.colour import paint
from ladderdb.core.messages import printable
from ladderdb.core.spelling import is_phrase
from ladderdb.database import Database
from ladderdb.store.list_facts import is_curated


def as_shown(db: Database) -> Callable[[str, str], str]:
    """A function from a word and its display to text. Only `english`'s capitals mean anything."""
    curated = is_curated(db.meta)
    return lambda word, display: printable(display) if curated or is_phrase(display) else word


def annotated(text: str, score: int | None, sense: str | None) -> str:
    """A result with its score and the sense that fitted, where those are wanted."""
    line = text if score is None else f"{score:3}  {text}"
    return f"{line}  {paint(printable(sense), 'dim')}" if sense else line


def blanks_played(letters: Sequence[str]) -> str:
    """What follows a word that needed blank tiles."""
    return f"  (? = {', '.join(letters)})" if letters else ""
