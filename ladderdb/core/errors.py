"""The exceptions ladderdb raises. Each message names the cause and, where there is one, the fix."""


class LadderdbError(Exception):
    """The base of every ladderdb exception."""


class InputError(LadderdbError):
    """An argument, query or file that cannot be used as it is, or is past a limit."""


class DatabaseError(LadderdbError):
    """A database that is missing, damaged, foreign, of another version or not writable."""


class UnknownWordError(LadderdbError):
    """A word that is not in the list, with near spellings that are."""

    def __init__(self, message: str, word: str = "", suggestions: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.word = word
        self.suggestions = suggestions


def quoted(text: object) -> str:
    """A user's text made fit for a one-line message: quoted, escaped and cut short."""
    shown = str(text)
    return repr(shown if len(shown) <= 70 else shown[:69] + "…")


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, for messages.

    >>> counted(1, "step"), counted(1420, "entry", "entries")
    ('1 step', '1,420 entries')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
