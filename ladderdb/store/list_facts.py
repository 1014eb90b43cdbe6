"""What a database says about its list as a whole: how it is spelled, scored and ranked."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from ladderdb.core.english import offensive_words
from ladderdb.core.speller import Speller
from ladderdb.store import older_formats

_OFFENSIVE_RUNG = -100_000

# A user's temporary table could hide one of ours, so each is named with `main`.
_META = "SELECT CAST(key AS TEXT), CAST(value AS TEXT) FROM main.meta"
_OPTIONS = """SELECT key, value
    FROM json_each((SELECT CAST(value AS TEXT) FROM main.meta WHERE key = 'options'))"""


def is_curated(meta: Mapping[str, str]) -> bool:
    """Whether a list has `english`, which keeps its names and phrases out of its graph."""
    return meta.get("graph") == "plain"


class ListFacts:
    """The table `meta`, and what follows from it. `rows` runs a query on the database."""

    def __init__(self, rows: Callable[[str], list[Any]]) -> None:
        self.meta: dict[str, str] = dict(rows(_META))
        options = dict(rows(_OPTIONS))
        self.speller = Speller(
            str(options.get("language")),
            fold_accents=bool(options.get("fold_accents")),
            squash=bool(options.get("squash")),
            literal=older_formats.literal_letters(self.meta, options),
        )
        self.alphabet = self.meta.get("alphabet", "")
        # On a list without scores, every word has 0.
        self.scored = self.meta.get("scores") != "none"
        self.curated = is_curated(self.meta)
        self.is_english = cache(lambda: older_formats.is_english(self.meta, rows))

    def is_offensive(self, word: str) -> bool:
        """Whether a clean search leaves a word out."""
        return word in offensive_words() and self.is_english()

    def friendliness(self, scores: Mapping[str, int]) -> dict[str, int]:
        """The scores by which ladders are ranked. An offensive word outweighs all the others."""
        offensive = filter(self.is_offensive, offensive_words().intersection(scores))
        return {**scores, **dict.fromkeys(offensive, _OFFENSIVE_RUNG)}
