"""How long a Boggle word must be, and what it scores."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from ladderdb.core.filters import WordFilter

RulesName = Literal["classic", "big", "linear"]


class Scoring(NamedTuple):
    """The shortest word allowed, the points for a number of letters, and those points in words."""

    shortest: int
    points: Callable[[int], int]
    description: str


@cache
def _classic_points(letters: int) -> int:
    return 11 if letters >= 8 else {5: 2, 6: 3, 7: 5}.get(letters, 1)


_CLASSIC = "Up to 4 letters score 1 point; 5 score 2; 6 score 3; 7 score 5; 8 or more score 11."
SCORING: dict[RulesName, Scoring] = {
    "classic": Scoring(3, _classic_points, _CLASSIC),
    "big": Scoring(4, _classic_points, _CLASSIC),
    "linear": Scoring(4, lambda letters: letters - 3, "A word scores its letters minus 3."),
}


def without_proper(allowed: WordFilter) -> WordFilter:
    """The filter with Boggle's default: no proper words unless it asks for them."""
    return replace(allowed, proper=bool(allowed.proper))
