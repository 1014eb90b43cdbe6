"""The exceptions that ladderdb raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Literal

from ladderdb.core.messages import advice, joined

ErrorCode = Literal[
    "invalid",
    "wrong_type",
    "conflict",
    "ambiguous",
    "over_limit",
    "unreadable",
    "unwritable",
    "unknown_word",
    "length_mismatch",
    "no_scores",
    "no_puzzle",
    "sql",
    "timed_out",
    "cancelled",
    "missing",
    "foreign",
    "damaged",
    "locked",
    "newer",
    "old_sqlite",
    "would_lose_data",
]


class LadderdbError(Exception):
    """The base of every ladderdb exception.

    cause: what is wrong.
    code: the kind of fault, for programs.
    parameter: the argument at fault, if one is.
    hint: what to do about it, or nothing.
    """

    _usual_code: ClassVar[ErrorCode] = "invalid"

    def __init__(
        self,
        cause: str = "",
        *,
        code: ErrorCode | None = None,
        parameter: str | None = None,
        hint: str = "",
    ) -> None:
        super().__init__(cause)
        self.cause, self.hint, self.parameter = cause, hint, parameter
        self.code: ErrorCode = code or self._usual_code

    @property
    def hint(self) -> str:
        """What to do. It is one item of advice, and may hold others that a page drops singly."""
        return self._hint

    @hint.setter
    def hint(self, hint: str) -> None:
        self._hint = advice("{}", hint)

    @property
    def message(self) -> str:
        """The cause, then the hint."""
        return joined(self.cause, self.hint)

    def __str__(self) -> str:
        return self.message


class InputError(LadderdbError):
    """An argument, query or file that cannot be used as it is, or is past a limit."""


class StoppedError(InputError):
    """A search that passed its time-out or was cancelled. `found` is its result so far, if any."""

    _usual_code = "timed_out"
    found: Any = None


class NoPuzzleError(InputError):
    """No puzzle can be set from what was given. The hint says what would work."""

    _usual_code = "no_puzzle"


class DatabaseError(LadderdbError):
    """A database that is missing, damaged, foreign, of another version or not writable."""

    _usual_code = "unreadable"


class UnknownWordError(LadderdbError):
    """A word that is not in the list, with near spellings that are."""

    _usual_code = "unknown_word"

    def __init__(
        self, message: str, word: str = "", suggestions: tuple[str, ...] = (), *, hint: str = ""
    ) -> None:
        super().__init__(message, hint=hint)
        self.word = word
        self.suggestions = suggestions


@contextmanager
def blaming(parameter: str, hint: str | None = None) -> Iterator[None]:
    """Lay the block's errors on a parameter, if they name none. A hint replaces theirs."""
    try:
        yield
    except (DatabaseError, StoppedError):
        raise
    except LadderdbError as error:
        if hint is not None:
            error.parameter, error.hint = parameter, hint
        error.parameter = error.parameter or parameter
        raise
