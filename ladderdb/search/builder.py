"""The word builder: every word that a rack of letters can make."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ladderdb.core import limits
from ladderdb.core.budget import in_pieces
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.search.ordering import Sort, ordered
from ladderdb.search.rack import Rack
from ladderdb.store.lexicon import Candidate, Lexicon


@dataclass(frozen=True, slots=True)
class RackWord:
    """A word from a rack, the letters that blanks stood for, and whether it uses every letter."""

    word: str
    score: int
    blanks: str
    pangram: bool


def build_words(
    lexicon: Lexicon,
    typed: str,
    *,
    min_length: int,
    require: str,
    reuse: bool,
    repeats: bool,
    allowed: WordFilter,
    sort: Sort,
) -> list[RackWord]:
    """The words of a rack. With `reuse`, a blank is one letter, as often as it is needed."""
    rack = Rack(typed, lexicon.speller, reuse)
    letters, blanks = rack.letters, rack.blanks
    limits.check_range("min_length", min_length, 1, limits.WORD_LETTERS)
    required = Counter(lexicon.speller.letters(require, "require"))
    lacking = "".join(
        set(required) - set(letters) if reuse else (required - Counter(letters)).elements()
    )
    if len(lacking) > blanks:
        cause = Message("The rack lacks {}, which {} asks for.", quoted(lacking), Option("require"))
        raise InputError(cause, code="conflict", parameter="require")
    longest = limits.WORD_LETTERS if reuse else len(letters) + blanks
    others = limits.WORD_LETTERS if reuse and blanks else blanks
    distinct = set(letters)
    candidates = lexicon.spelled_from(
        letters, range(min_length, longest + 1), lexicon.for_tiles(allowed), others=others
    )

    def built(piece: list[Candidate]) -> Iterator[RackWord]:
        for tiles, word, score in piece:
            used = set(tiles)
            if len(used - distinct) > blanks or (not repeats and len(used) < len(tiles)):
                continue
            lacking, pangram = rack.spell(tiles)
            if len(lacking) <= blanks and all(tiles.count(c) >= n for c, n in required.items()):
                yield RackWord(word, score, lacking, pangram)

    found = (one for piece in in_pieces(candidates, 2_000, lexicon.budget) for one in built(piece))
    return ordered(found, sort, lambda one: (one.word, one.score))
