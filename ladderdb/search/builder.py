"""The word builder: every word that a rack of letters can make."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ladderdb.core import limits, spelling
from ladderdb.core.budget import in_pieces
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.search.ordering import Sort, ordered
from ladderdb.store.lexicon import Lexicon

BLANK = "?"


@dataclass(frozen=True, slots=True)
class RackWord:
    """A word from a rack, the letters that blanks stood for, and whether it uses every letter."""

    word: str
    score: int
    blanks: str
    pangram: bool


def parse_rack(text: str) -> tuple[str, int]:
    """The letters and the number of blanks of a normalised rack."""
    tiles = "".join(text.replace(",", " ").split())
    letters = tiles.replace(BLANK, "")
    for character in letters:
        if not spelling.is_letter(character):
            raise InputError(f"A rack has letters, and ? for a blank, but not {quoted(character)}.")
    if not tiles:
        raise InputError("The rack is empty. Try one such as ancht.")
    if len(tiles) > limits.RACK_LETTERS:
        raise limits.over_limit("The rack", f"{limits.RACK_LETTERS} letters")
    return letters, len(tiles) - len(letters)


def build_words(
    lexicon: Lexicon,
    rack: str,
    *,
    min_length: int,
    require: str,
    reuse: bool,
    repeats: bool,
    allowed: WordFilter,
    sort: Sort,
) -> list[RackWord]:
    """The words of a rack. With `reuse`, a blank is one letter, as often as it is needed."""
    with blaming("rack"):
        letters, blanks = parse_rack(lexicon.speller.tiles(rack))
    limits.check_range("min_length", min_length, 1, limits.WORD_LETTERS)
    required = Counter(lexicon.speller.letters(require, "require"))
    supply = dict.fromkeys(letters, limits.WORD_LETTERS) if reuse else Counter(letters)
    if len(lacking := _shortfall("".join(required.elements()), supply, reuse)) > blanks:
        cause = Message("The rack lacks {}, which {} asks for.", quoted(lacking), Option("require"))
        raise InputError(cause, code="conflict", parameter="require")
    longest = limits.WORD_LETTERS if reuse else len(letters) + blanks
    others = limits.WORD_LETTERS if reuse and blanks else blanks
    distinct = set(letters)
    candidates = lexicon.spelled_from(
        letters, range(min_length, longest + 1), lexicon.for_tiles(allowed), others=others
    )

    def built(piece: list[tuple[str, int]]) -> Iterator[RackWord]:
        for word, score in piece:
            tiles = spelling.as_tiles(word)
            used = set(tiles)
            if len(used - distinct) > blanks or (not repeats and len(used) < len(word)):
                continue
            lacking = _shortfall(tiles, supply, reuse)
            if len(lacking) <= blanks and all(tiles.count(c) >= n for c, n in required.items()):
                pangram = used >= distinct if reuse else len(word) == longest
                yield RackWord(word, score, lacking, pangram)

    found = (one for piece in in_pieces(candidates, 2_000, lexicon.budget) for one in built(piece))
    return ordered(found, sort, lambda one: (one.word, one.score))


def _shortfall(word: str, supply: dict[str, int], reuse: bool) -> str:
    """The letters of a word that blanks must stand for, in the word's order."""
    left = dict(supply)
    lacking = ""
    for letter in word:
        if left.get(letter):
            left[letter] -= 1
        elif not (reuse and letter in lacking):
            lacking += letter
    return lacking
