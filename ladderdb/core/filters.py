"""The word filter that every command that gives words shares."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from ladderdb.core.arguments import check_fields
from ladderdb.core.audiences import Audience
from ladderdb.core.errors import InputError
from ladderdb.core.limits import check_range
from ladderdb.core.messages import Message, Option

COMMON_SCORE = 50
EVERYDAY_SCORE = 70
KIDS_SCORE = 90

Spelling = Literal["us", "uk"]
USUAL_SPELLING: Spelling = "us"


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
        True never loosens a stricter default. False allows every word, whatever the audience.
    audience: who the words must suit: "any", "clean", "family" or "kids". With None, `clean` says.
    spelling: "us" or "uk", to leave out the words that only the other country writes. None means
        both, except where ladderdb chooses the words.
    """

    min_score: int | None = None
    proper: bool | None = None
    avoid: Collection[str] = frozenset()
    phrases: bool | None = None
    clean: bool | None = None
    audience: Audience | None = None
    spelling: Spelling | None = None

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
        or allowed.spelling
        or audience_of(allowed) != "any"
        or False in (allowed.proper, allowed.phrases)
    )


def audience_of(allowed: WordFilter) -> Audience:
    """The audience that a filter's `audience` and `clean` come to."""
    if allowed.clean is False:
        return "any"
    return allowed.audience or ("clean" if allowed.clean else "any")


def chosen_by_us(allowed: WordFilter, audience: Audience) -> WordFilter:
    """The filter for words that ladderdb chooses: for an audience, unless the user named one.

    `clean=True` names none, since asking for clean words must never let more in.
    """
    if allowed.audience is None and allowed.clean is not False:
        return replace(allowed, clean=True, audience=audience)
    return allowed


def for_kids(allowed: WordFilter, age: int | None = None) -> WordFilter:
    """What the option `kids`, or an `age`, makes of a filter."""
    asked = Option("kids", True) if age is None else Option("age", age)
    if allowed.clean is False:
        cause = "{} allows every word and {} does not, so give only one."
        message = Message(cause, Option("clean", False), asked)
        raise InputError(message, code="conflict", parameter="clean")
    if allowed.audience not in (None, "kids"):
        cause = "{} is itself an audience, so leave out {}."
        options = asked, Option("audience", allowed.audience)
        raise InputError(Message(cause, *options), code="conflict", parameter="audience")
    return replace(allowed, clean=True, audience="kids")


def at_least(allowed: WordFilter, score: int) -> WordFilter:
    """The filter with a minimum score of this or more."""
    return replace(allowed, min_score=max(allowed.min_score or 0, score))
