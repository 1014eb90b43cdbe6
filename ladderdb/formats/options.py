"""What a user can decide about how lists are read."""

from dataclasses import dataclass
from typing import Literal, get_args

from ladderdb.core.errors import InputError, quoted

Form = Literal[
    "lines", "words", "definitions", "table", "scored", "counts", "hunspell", "knuth", "json"
]


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Overrides for what ingest works out by itself; None leaves the decision to it."""

    form: Form | None = None
    encoding: str | None = None
    column: str | int | None = None
    header: bool | None = None
    squash: bool | None = None
    fold_accents: bool = False

    def __post_init__(self) -> None:
        if self.form not in (None, *get_args(Form)):
            forms = ", ".join(get_args(Form))
            raise InputError(f"There is no form {quoted(self.form)}. Choose from {forms}.")
