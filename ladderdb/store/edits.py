"""The edits that a database holds."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ladderdb.store import connection
from ladderdb.store.lexicon import Lexicon

_EDITS = """SELECT e.word, e.score, e.removed, ifnull(w.display, e.word)
    FROM edits AS e LEFT JOIN words AS w ON w.word = e.word ORDER BY w.id, e.word"""


@dataclass(frozen=True)
class Edit:
    """The owner's change to one word. `score` is None unless they gave one."""

    word: str
    score: int | None
    removed: bool


def edits(lexicon: Lexicon) -> list[Edit]:
    """The words that the list's owner has added, removed or scored.

    >>> db.edits()
    []
    """
    rows = lexicon.rows("SELECT word, score, removed FROM edits ORDER BY word")
    return [Edit(word, score, bool(removed)) for word, score, removed in rows]


def edits_to_carry(path: Path) -> dict[Edit, str]:
    """The edits of a file that is to be replaced, each with its word as the list writes it.

    Added words come in the order of their adding.
    """
    with connection.reading_errors(path), closing(connection.open_reader(path)) as database:
        rows = connection.execute(database, path, _EDITS).fetchall()
    return {Edit(word, score, bool(removed)): entry for word, score, removed, entry in rows}
