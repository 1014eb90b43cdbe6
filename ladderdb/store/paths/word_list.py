"""What the searches need to know of the list as a whole.

A `Lexicon` would open the file again. It could then find a newer file at that path, or be locked
out by the very connection that is asking.
"""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any

from ladderdb.core.english import offensive_words
from ladderdb.store import older_formats
from ladderdb.store.lexicon import OFFENSIVE_RUNG, speller_of


class WordList:
    """How the list is spelled and ranked. `rows` runs a query on the asking connection."""

    def __init__(self, rows: Callable[[str], list[Any]]) -> None:
        self._rows = rows
        self._meta = meta = dict(
            rows("SELECT CAST(key AS TEXT), CAST(value AS TEXT) FROM main.meta")
        )
        self.speller = speller_of(meta, json.loads(meta.get("options", "{}")))
        self.scored = meta.get("scores") != "none"
        self.curated = meta.get("graph") == "plain"

    def friendliness(self, word: str, score: int) -> int:
        """What a word adds to the total by which ladders are ranked."""
        return OFFENSIVE_RUNG if word in offensive_words() and self._is_english else score

    @cached_property
    def _is_english(self) -> bool:
        return older_formats.is_english(self._meta, self._all_words)

    def _all_words(self) -> set[str]:
        return {word for (word,) in self._rows("SELECT word FROM main.words")}
