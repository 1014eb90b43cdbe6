"""The letters that go between the words."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from ladderdb.core.chance import Chance
from ladderdb.core.filters import EVERY_WORD
from ladderdb.puzzles.kinds.word_search.grid import Grid
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

_SAMPLE_LENGTH, _LEAST_SAMPLE = 6, 100
_SHARE_FROM_THE_WORDS = 1 / 3
_DRAWS = 12


class Filler:
    """Draws letters as often as the language uses them, and some from the words, as decoys."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._sample = lexicon.speller.as_tiles(
            "".join(sorted(bulk.of_length(lexicon, _SAMPLE_LENGTH, EVERY_WORD)))
        )
        if len(self._sample) < _LEAST_SAMPLE:
            self._sample += lexicon.tile_alphabet
        self._alphabet = lexicon.tile_alphabet

    def fill(self, grid: Grid, chance: Chance) -> bool:
        """Fill the empty cells, and say whether each had a letter that causes no accident."""
        decoys = "".join(grid.places)
        # Russian words on an English list would stand out among its letters.
        is_same_script = sum(letter in self._alphabet for letter in decoys) * 2 > len(decoys)
        usual = self._sample if is_same_script else decoys
        return all(
            any(grid.try_letter(letter, cell) for letter in self._candidates(usual, decoys, chance))
            for cell in chance.shuffled(grid.cells)
            if cell not in grid.letters
        )

    def _candidates(
        self, usual: Sequence[str], decoys: Sequence[str], chance: Chance
    ) -> Iterator[str]:
        """A few likely letters, and then any at all, for a cell that nothing likely suits."""
        for _ in range(_DRAWS):
            letters = decoys if chance.fraction() < _SHARE_FROM_THE_WORDS else usual
            yield letters[chance.below(len(letters))]
        for letters in (decoys, self._alphabet, ascii_lowercase):
            yield from chance.shuffled(letters)
