"""A grid beside a word list: its letters as tiles, and the words that fit its slots."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter, chosen_by_us
from ladderdb.core.messages import quoted
from ladderdb.grids.cells import BLOCK, EMPTY, Cell, Slot, cell_name
from ladderdb.grids.grid import Grid
from ladderdb.grids.likeness import entry_roots
from ladderdb.grids.phrases import english_row
from ladderdb.search import bitsets
from ladderdb.search.bitsets import WordBits, Words
from ladderdb.store.lexicon import Lexicon

# The tile of each cell that has one.
CellTiles = Mapping[Cell, str]

# Above every real score, so that whatever raises scores favours the preferred words.
PREFERRED = 101


def pattern(slot: Slot, letters: CellTiles) -> str:
    """A slot's tiles, with a dot for each empty cell."""
    return "".join([letters.get(cell, EMPTY) for cell in slot.cells])


def _lengthened(slot: Slot, further: Mapping[Cell, list[Cell]]) -> Slot:
    """A slot with some further cells after some of its own."""
    cells = (each for cell in slot.cells for each in (cell, *further.get(cell, ())))
    return slot._replace(cells=tuple(cells))


class Draft:
    """A grid that is being filled. Call `load`, the slow part, before asking which words fit."""

    def __init__(self, lexicon: Lexicon, grid: Grid | str, allow_inflections: bool) -> None:
        self.lexicon = lexicon
        # A result is looked up even after the time has run out.
        self._unhurried = lexicon.within(None)
        self.grid = Grid.parse(grid) if isinstance(grid, str) else grid
        self.given = {
            cell: self._tile(sign, cell)
            for cell, sign in self.grid.signs.items()
            if sign not in (BLOCK, EMPTY)
        }
        # The search puts one tile in a cell. So a rebus's further letters get cells of their own,
        # outside the grid, and both of its slots go through those.
        further: dict[Cell, list[Cell]] = defaultdict(list)
        for cell, letters in self.grid.rebus.items():
            for tile in spelling.squash(lexicon.speller.tiles(letters))[1:]:
                outside = -1, len(self.given)
                self.given[outside] = tile
                further[cell].append(outside)
        # The grid's slots, in its order, with a cell for every letter.
        self.slots = tuple(_lengthened(slot, further) for slot in self.grid.slots)
        self.through: dict[Cell, list[Slot]] = defaultdict(list)
        for slot in self.slots:
            for cell in slot.cells:
                self.through[cell].append(slot)
        # A list that names no language may be too short to tell, so it is taken for English.
        self.is_english = lexicon.meta.get("language", "") in ("", "en")
        self._minds_roots = self.is_english and not allow_inflections
        self._roots: dict[str, frozenset[str]] = {}
        self._names: dict[str, bool] = {}
        self._bits: Mapping[int, WordBits] = {}

    def _tile(self, sign: str, cell: Cell) -> str:
        if len(tile := self.lexicon.speller.tiles(sign)) != 1:
            cause = f"This list spells the {quoted(sign)} at {cell_name(cell)} as {quoted(tile)}."
            raise InputError(cause, parameter="grid", hint="Give each letter a cell.")
        return tile

    def load(
        self,
        slots: Iterable[Slot],
        allowed: WordFilter,
        prefer: Iterable[str],
        only: Container[str] | None = None,
    ) -> None:
        """Load the words for some slots, and if there is an `only`, none but those.

        Preferred words skip `only` and the filter, unless that avoids them.
        """
        speller = self.lexicon.speller
        prefer = prefer.split(",") if isinstance(prefer, str) else prefer

        def tiles(words: Iterable[str]) -> set[str]:
            return {spelling.squash(speller.tiles(word)) for word in words}

        own = list(filter(spelling.is_word, tiles(prefer) - tiles(allowed.avoid)))
        entries = self.complete_entries(self.given).values()
        allowed = self.lexicon.in_one_spelling(allowed, [*entries, *own])
        lengths = {len(slot.cells) for slot in slots}
        self._bits = bitsets.load(
            self.lexicon,
            lengths,
            chosen_by_us(allowed, "clean"),
            dict.fromkeys(own, PREFERRED),
            only=only,
        )

    def use(self, bits: Mapping[int, WordBits]) -> None:
        """Take words that are loaded already, by their length, in place of calling `load`."""
        self._bits = bits

    def bits(self, slot: Slot) -> WordBits:
        """The words of a slot's length."""
        return self._bits[len(slot.cells)]

    def fitting(self, slot: Slot, letters: CellTiles) -> Words:
        """The words that fit a slot's letters."""
        return self.bits(slot).fitting(pattern(slot, letters))

    def roots(self, tiles: str) -> frozenset[str]:
        """What an entry uses up. Two entries are too alike if they have any of it in common."""
        if tiles not in self._roots:
            self._roots[tiles] = self._roots_of(tiles) if self._minds_roots else frozenset([tiles])
        return self._roots[tiles]

    def _roots_of(self, tiles: str) -> frozenset[str]:
        word = self.listed(tiles)[0] if self.lexicon.has_variants else tiles
        return entry_roots(word, self.display(word))

    def display(self, word: str) -> str:
        """How an English entry is written: as `english` has it, or else as this list does."""
        row = english_row(word)
        return row.display if row else self.lexicon.displays([word]).get(word, word)

    def is_name(self, tiles: str) -> bool:
        """Whether an English entry is a name or an abbreviation. Many lists do not mark them."""
        if tiles not in self._names:
            row = english_row(tiles) or self.lexicon.find([tiles]).get(tiles)
            self._names[tiles] = bool(self.is_english and row and row.proper)
        return self._names[tiles]

    def rows(self, letters: CellTiles) -> tuple[str, ...]:
        """The grid's rows with some letters in them."""
        return tuple(
            "".join(letters.get((row, column), sign) for column, sign in enumerate(text))
            for row, text in enumerate(self.grid.rows)
        )

    def complete_entries(self, letters: CellTiles) -> dict[Slot, str]:
        """The entries that are complete."""
        patterns = ((slot, pattern(slot, letters)) for slot in self.slots)
        return {slot: tiles for slot, tiles in patterns if EMPTY not in tiles}

    def touching(self, cells: Iterable[Cell]) -> list[Slot]:
        """The slots through some cells, in the grid's order."""
        found = {slot for cell in cells for slot in self.through[cell]}
        return sorted(found, key=lambda slot: (slot.direction, slot.number))

    def around(self, middle: Iterable[Cell], rings: int, within: Collection[Cell]) -> set[Cell]:
        """Some cells, those of the slots through them, and so on outwards."""
        cells = {cell for cell in middle if cell in within}
        for _ in range(rings):
            cells |= {
                cell for near in self.touching(cells) for cell in near.cells if cell in within
            }
        return cells

    def listed(self, tiles: str) -> tuple[str, int | None]:
        """The word that some tiles spell, and its score if it is listed."""
        if not all(map(spelling.is_letter, tiles)):  # a rebus may have a sign that GLOB would obey
            return tiles, None
        if not self.lexicon.has_variants:
            return tiles, self._unhurried.scores([tiles]).get(tiles)
        rows = self._unhurried.matching([len(tiles)], EVERY_WORD, prefixes=[tiles], glob=tiles)
        return max((row[1:] for row in rows), key=lambda row: row[1], default=(tiles, None))
