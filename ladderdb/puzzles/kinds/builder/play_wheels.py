"""Word builders to play."""

from collections.abc import Iterator

from ladderdb.core.filters import WordFilter
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document, Game
from ladderdb.puzzles.kinds.builder.set_wheels import set_puzzles
from ladderdb.puzzles.kinds.builder.wheels import parts_of
from ladderdb.puzzles.typed_words import spelling_of
from ladderdb.store.lexicon import Lexicon


def games(brief: Brief, count: int) -> Iterator[Game]:
    """Up to `count` games, no two with the same letters."""
    for puzzle in set_puzzles(brief, count):
        words = _words_that_count(brief.lexicon, puzzle)
        yield Game({**puzzle, "spelling": spelling_of(brief.lexicon)}, words)


def _words_that_count(lexicon: Lexicon, puzzle: Document) -> list[str]:
    """The key's words and the wheel's other real ones, however rare, but no names or phrases."""
    parts = {
        part
        for part in parts_of(sorted(puzzle["letters"]))
        if puzzle["centre"] in part and len(part) >= puzzle["shortest"]
    }
    real = lexicon.with_letters(parts, lexicon.for_tiles(WordFilter(proper=False)))
    return sorted({*puzzle["words"], *(word for _, word, _ in real)})
