"""What a user can decide about how lists are read."""

from dataclasses import dataclass
from typing import Literal

Form = Literal[
    "lines", "words", "definitions", "table", "scored", "counts", "hunspell", "knuth", "json"
]


Scores = Literal["none", "own", "english"]


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Overrides for what ingest works out by itself; None leaves the decision to it."""

    form: Form | None = None
    encoding: str | None = None
    column: str | int | None = None
    header: bool | None = None
    squash: bool | None = None
    fold_accents: bool = False
    extract: str | None = None
    member: str | None = None
    sheet: str | None = None
    inflect: bool = False
    language: str | None = None
    scores: Scores | None = None
