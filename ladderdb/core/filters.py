"""The word filter that every command that gives words shares."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import ClassVar

from ladderdb.core.arguments import check_fields
from ladderdb.core.limits import check_range

COMMON_SCORE = 50
EVERYDAY_SCORE = 70
KIDS_SCORE = 90


@dataclass(frozen=True, kw_only=True)
class WordFilter:
    """Which words may be used. A ladder's own ends are exempt.

    min_score: the lowest score allowed; `WordFilter.COMMON` has 50. None means any, except that
        puzzles use common words.
    proper: whether proper words are allowed. None means yes, except in Boggle, and in
        `english`'s ladders and racks.
    avoid: words to leave out.
    phrases: whether phrases are allowed. None means yes, except in `english`'s ladders, racks and
        Boggle.
    clean: whether to leave out offensive words. None means only where ladderdb chooses them.
    """

    min_score: int | None = None
    proper: bool | None = None
    avoid: Collection[str] = frozenset()
    phrases: bool | None = None
    clean: bool | None = None

    COMMON: ClassVar["WordFilter"]

    def __post_init__(self) -> None:
        check_fields(self)
        for name in ("proper", "phrases", "clean"):
            if (choice := getattr(self, name)) is not None:
                object.__setattr__(self, name, bool(choice))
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
    return bool(
        allowed.min_score
        or allowed.avoid
        or allowed.clean
        or False in (allowed.proper, allowed.phrases)
    )


def chosen_by_us(allowed: WordFilter) -> WordFilter:
    """The filter for words that ladderdb chooses: clean, unless the user has said otherwise."""
    return replace(allowed, clean=True) if allowed.clean is None else allowed


def at_least(allowed: WordFilter, score: int) -> WordFilter:
    """The filter with a minimum score of this or more."""
    return replace(allowed, min_score=max(allowed.min_score or 0, score))
