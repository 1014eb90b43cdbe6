"""What a kind of puzzle says about itself: its `__init__.py` has a `SHEET`, a `GAME` or both.

A setter is named, and not imported, so that listing the kinds loads none of their engines.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module

from ladderdb.puzzles.document import Document, Game


@dataclass(frozen=True, kw_only=True)
class Kind:
    """What a sheet and a game both declare.

    name: what commands and addresses call it, and its documents' `kind`.
    place: menus list the kinds from the lowest place to the highest.
    setter: the full name of the module that sets it.
    identity: the parts that make a puzzle the one it is. Moves are saved under them in this order.
        A puzzle that has the same parts in any order is a repeat, as a ladder is of its reverse.
    """

    name: str
    title: str
    place: int
    setter: str
    identity: Callable[[Document], Sequence[str]]

    @property
    def folder(self) -> str:
        """Its folder in `kinds/`."""
        return self.setter.split(".")[-2]

    def essence(self, puzzle: Document) -> tuple[str, ...]:
        """What a puzzle shares with all its repeats, and with no other puzzle of the kind."""
        return tuple(sorted(self.identity(puzzle)))


@dataclass(frozen=True, kw_only=True)
class SheetKind(Kind):
    """A kind to print. Its folder also has `sheet.html` and `sheet.css`.

    help: what its command makes.
    shares_pages: whether several go on one page.
    adds_words: whether it needs the word list's words beside the teacher's, as a ladder's rungs.
    """

    help: str
    shares_pages: bool = False
    adds_words: bool = False

    @property
    def set_puzzles(self) -> Callable[..., Iterator[Document]]:
        """The setter's `set_puzzles(brief, count, *, options...)`."""
        function: Callable[..., Iterator[Document]] = import_module(self.setter).set_puzzles
        return function


@dataclass(frozen=True, kw_only=True)
class GameKind(Kind):
    """A kind to play. Its folder also has `player.js`, `player.css` and `icon.svg`.

    noun: what a message calls one puzzle.
    about: a sentence for a newcomer.
    hue: its colour on a site, as #rrggbb. It must stand out from both light and dark cards.
    shares_words: whether many puzzles have the same words that may be typed.
    """

    noun: str
    about: str
    hue: str
    shares_words: bool = False

    @property
    def games(self) -> Callable[..., Iterator[Game]]:
        """The setter's `games(brief, count, *, options...)`."""
        function: Callable[..., Iterator[Game]] = import_module(self.setter).games
        return function
