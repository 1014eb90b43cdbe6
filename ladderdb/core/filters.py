"""The word filter that every command that gives words shares."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from ladderdb.core.arguments import check_fields
from ladderdb.core.limits import check_range

COMMON_SCORE = 50


@dataclass(frozen=True, kw_only=True)
class WordFilter:
    """Which words may be used. A ladder's own ends are exempt.

    min_score: the lowest score allowed; `WordFilter.COMMON` has 50. None means any, except that
        puzzles use common words.
    proper: whether proper words are allowed. None means yes, except in Boggle.
    avoid: words to leave out.
    """

    min_score: int | None = None
    proper: bool | None = None
    avoid: Collection[str] = frozenset()

    COMMON: ClassVar["WordFilter"]

    def __post_init__(self) -> None:
        check_fields(self)
        check_range("min_score", self.min_score or 0, 0, 100)
        avoid = self.avoid.split(",") if isinstance(self.avoid, str) else self.avoid
        object.__setattr__(self, "avoid", frozenset(avoid))


WordFilter.COMMON = WordFilter(min_score=COMMON_SCORE)
EVERY_WORD = WordFilter()


def is_obscure(score: int, scored_list: bool) -> bool:
    """Whether to mark a word as obscure. On a list without scores, none is."""
    return scored_list and score < COMMON_SCORE


def restricts(allowed: WordFilter) -> bool:
    """Whether the filter can leave out any word."""
    return bool(allowed.min_score or allowed.proper is False or allowed.avoid)
