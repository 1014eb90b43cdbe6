"""Wordle's marks: reading them, giving them, and finding those that contradict each other."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted, quoted
from ladderdb.core.speller import Speller

GREEN, YELLOW, GREY = "g", "y", "."
# Orange and blue are the game's high-contrast colours.
_SIGNS = {GREEN: "g🟩🟧", YELLOW: "y🟨🟦", GREY: ".xbw-_⬛⬜"}
_MARKS = {sign: mark for mark, signs in _SIGNS.items() for sign in signs}
# The invisible signs that follow a square pasted from a chat.
_VARIATION_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


class Marked(NamedTuple):
    """A guess and its marks."""

    tiles: str
    marks: str

    def __str__(self) -> str:
        return f"{self.tiles}={self.marks}"

    def marks_of(self, letter: str) -> str:
        """The marks that one letter got, in order."""
        return "".join(m for tile, m in zip(self.tiles, self.marks, strict=True) if tile == letter)

    def shown(self, letter: str) -> int:
        """How many of a letter the answer is shown to have."""
        return len(self.marks_of(letter).replace(GREY, ""))


def read_guess(text: str, speller: Speller) -> Marked:
    """A guess as it is typed: crane=..g.y"""
    word, _, marks = text.partition("=")
    tiles, marks = speller.tiles(word), marks.translate(_VARIATION_SELECTORS).strip().lower()
    if not spelling.is_word(tiles) or len(marks) != len(tiles) or not _MARKS.keys() >= set(marks):
        raise InputError(
            f"{quoted(text)} is not a word with a mark for each letter.",
            parameter="guesses",
            hint="Write crane=..g.y, with g for green, y for yellow, and ., x or b for grey.",
        )
    return Marked(tiles, "".join(_MARKS[mark] for mark in marks))


def marks_for(guess: str, answer: str) -> str:
    """Greens come first; then each of the answer's other letters yellows one, from the left.

    >>> marks_for("speed", "abide")
    '..y.y'
    """
    spare = [wanted for tried, wanted in zip(guess, answer, strict=True) if tried != wanted]
    marks = ""
    for tried, wanted in zip(guess, answer, strict=True):
        if tried == wanted:
            marks += GREEN
        elif tried in spare:
            marks += YELLOW
            spare.remove(tried)
        else:
            marks += GREY
    return marks


def check_consistent(played: Sequence[Marked]) -> None:
    """Refuse marks that no answer could get, naming them."""
    for one, other in product(played, repeat=2):
        if reason := _clash(one, other):
            named = str(one) if one == other else f"{one} and {other}"
            raise _contradiction(f"{named}: {reason}")
    needed = Counter[str]()
    for one in played:
        needed |= Counter({letter: one.shown(letter) for letter in one.tiles})
    if played and needed.total() > len(played[0].tiles):
        raise _contradiction(
            f"they need {needed.total()} letters, {''.join(sorted(needed.elements()))}"
        )
    for letter, times in needed.items():
        places = sum(_may_stand(letter, at, played) for at in range(len(played[0].tiles)))
        if places < times:
            raise _contradiction(f"they need {letter}, but leave {counted(places, 'place')} for it")


def _contradiction(reason: str) -> InputError:
    return InputError(
        f"The marks contradict each other; {reason}.", code="conflict", parameter="guesses"
    )


def _may_stand(letter: str, at: int, played: Sequence[Marked]) -> bool:
    """Whether the answer could have a letter at a position."""
    for one in played:
        is_green, is_same_letter = one.marks[at] == GREEN, one.tiles[at] == letter
        if is_green != is_same_letter:  # another letter was green here, or this one was not
            return False
    return True


def _clash(one: Marked, other: Marked) -> str | None:
    for at, letter in enumerate(one.tiles):
        if one.marks[at] == GREEN and not _may_stand(letter, at, [other]):
            return f"letter {at + 1} both is and is not {letter}"
        if GREY + YELLOW in one.marks_of(letter).replace(GREEN, "") and one == other:
            return f"a yellow {letter} cannot follow a grey one"
        if GREY in other.marks_of(letter) and one.shown(letter) > other.shown(letter):
            least, most = one.shown(letter), other.shown(letter)
            return f"the answer has at least {least} {letter} and at most {most}"
    return None
