"""Spelling text as one list does: its case, its accents, and its words as loose tiles."""

import re
import unicodedata
from collections.abc import Collection

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.languages import LANGUAGES, Language
from ladderdb.core.messages import Message, Option, quoted

# The number of these rules, which a database records.
RULES = 2

_FINAL_FORMS = {"ς": "σ", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
_LIGATURE = "[\ufb00-\ufb06\ufb13-\ufb17\u0132\u0133\u013f\u0140\u01c4-\u01cc]"
_PIECE = 10_000


class Speller:
    """The choices that ingest made about spelling, applied to entries and to typed text alike.

    A word's *tiles* are its letters as a rack, a board or a grid has them: Greek and Hebrew final
    forms are their usual letters, and joiners such as the dot of l·l take no tile. A list's
    `literal` letters are left as they are, even if they are final forms or ligatures.

    >>> Speller("de", fold_accents=True).word("Straße"), Speller().tiles("ΟΔΟΣ")
    ('strasse', 'οδοσ')
    """

    def __init__(
        self,
        language: str | None = None,
        *,
        fold_accents: bool = False,
        squash: bool = False,
        literal: str = "",
    ) -> None:
        self.language = LANGUAGES.get(language or "", Language())
        self.fold_accents, self.squash = fold_accents, squash
        self._literal = literal
        # Each character that is not its own tile, and the tile that it is.
        variants = _FINAL_FORMS | dict.fromkeys(spelling.JOINERS, "")
        self.variants = {letter: tile for letter, tile in variants.items() if letter not in literal}
        self._to_tiles = str.maketrans(self.variants)
        self._folds = {ord(fold[0]): fold[1:] for fold in self.language.folds}
        self._foldable = f"[^{self.language.own_letters or chr(0)}]+"

    def _cased(self, typed: str) -> str:
        """Text that Unicode's usual rules can put in lower case as the language would."""
        for capital, small in map(tuple, self.language.case):
            typed = unicodedata.normalize("NFC", typed).replace(capital, small)
        return typed

    def lower(self, typed: str) -> str:
        """Text trimmed, with the case and ligatures that the entries were given."""
        typed = self._cased(typed)
        if typed.isascii():
            return typed.strip().lower()
        return spelling.normalise(re.sub(_LIGATURE, self._expanded, typed))

    def _expanded(self, found: re.Match[str]) -> str:
        ligature = found[0]
        if ligature.lower() in self._literal:
            return ligature
        return unicodedata.normalize("NFKC", ligature)

    def normalise(self, typed: str) -> str:
        """Text trimmed, with the case, accents and ligatures that the entries were given."""
        text = self.lower(typed)
        if self.fold_accents and not typed.isascii():
            return re.sub(self._foldable, self._folded, text)
        return text

    def _folded(self, found: re.Match[str]) -> str:
        return spelling.without_accents(
            found[0].translate(self._folds) if self._folds else found[0]
        )

    def normalise_all(self, texts: list[str]) -> list[str]:
        """Each of some trimmed texts normalised, thousands at a time. None may have a NUL."""
        pieces = ("\0".join(texts[at : at + _PIECE]) for at in range(0, len(texts), _PIECE))
        return [text for piece in pieces for text in self.normalise(piece).split("\0")]

    def word(self, typed: str) -> str:
        """A word, treated in every way as the entries were."""
        if typed.isascii() and typed.isalpha() and typed.islower():
            return typed  # as most are, and files have many thousands
        word = self.normalise(typed)
        if self.squash and not word.isalpha():
            return spelling.squash(word) or word
        return word

    def words(self, typed: Collection[str]) -> Collection[str]:
        """Each of some texts as a `word`, in their order. Most files need no change at all."""
        letters = "".join(typed)
        if letters.isascii() and letters.isalpha() and letters.islower():
            return typed
        return list(map(self.word, typed))

    def as_tiles(self, word: str) -> str:
        """A normalised word's tiles."""
        return word if word.isascii() else word.translate(self._to_tiles)

    def tiles(self, typed: str) -> str:
        """Typed text as tiles, for a pattern, a rack or a board."""
        return self.as_tiles(self.normalise(typed))

    def capital(self, tile: str) -> str:
        """A tile in upper case, if that is one character and reads back as the same tile."""
        capitals = tile.upper(), *(pair[0] for pair in self.language.case)
        return next((c for c in capitals if len(c) == 1 and self.tiles(c) == tile), tile)

    def sorted_letters(self, word: str) -> str:
        """A word's tiles in code point order, which all its anagrams share."""
        return "".join(sorted(self.as_tiles(word)))

    def letters(self, typed: str, parameter: str) -> str:
        """The letters typed for an option, which spaces and commas may separate."""
        letters = "".join(self.tiles(typed).replace(",", " ").split())
        if not all(map(spelling.is_letter, letters)):
            cause = Message("{} must be letters only, not {}.", Option(parameter), quoted(typed))
            raise InputError(cause, parameter=parameter)
        return letters
