"""Reading typed text in the way that a list's entries were read."""

from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted


class Speller(NamedTuple):
    """The choices that ingest made about spelling."""

    fold_accents: bool = False
    squash: bool = False

    def normalise(self, typed: str) -> str:
        """Text with the case and accents that the entries were given."""
        return spelling.normalise(typed, self.fold_accents)

    def tiles(self, typed: str) -> str:
        """Text as loose letters, for a pattern, a rack or a board."""
        return spelling.as_tiles(self.normalise(typed))

    def word(self, typed: str) -> str:
        """A word, treated in every way as the entries were."""
        word = self.normalise(typed)
        if self.squash and not word.isalpha():
            return spelling.squash(word) or word
        return word

    def letters(self, typed: str, parameter: str) -> str:
        """The letters typed for an option, which spaces and commas may separate."""
        letters = "".join(self.tiles(typed).replace(",", " ").split())
        if not all(map(spelling.is_letter, letters)):
            cause = Message("{} must be letters only, not {}.", Option(parameter), quoted(typed))
            raise InputError(cause, parameter=parameter)
        return letters
