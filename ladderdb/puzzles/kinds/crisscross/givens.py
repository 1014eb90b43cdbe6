"""The letters to print in a grid, so that the words of its bank fit in only one way."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from ladderdb.core.budget import Budget
from ladderdb.grids.cells import Cell, slots_of

# The words that could still go in each slot, by the slot's place in the grid's list.
Options = Mapping[int, Sequence[str]]

_RIVALS_TO_COMPARE = 20
# Thirty rhymes can take minutes to search in full, and no child could solve them without help.
_MOST_GUESSES = 500


def letters_to_give(rows: Sequence[str], bank: Collection[str], budget: Budget) -> list[Cell]:
    """Cells whose letters leave one solution, none of them needless. Clues settle other words."""
    puzzle = _BankPuzzle(rows, bank, budget)
    given: list[Cell] = []
    while rivals := list(islice(puzzle.rivals(given), _RIVALS_TO_COMPARE)):
        [(rules_out_most, _)] = Counter(cell for rival in rivals for cell in rival).most_common(1)
        given.append(rules_out_most)
    for cell in list(given):
        others = [other for other in given if other != cell]
        if not any(puzzle.rivals(others)):
            given = others
    return sorted(given)


class _BankPuzzle:
    """The slots of a solved grid whose words are in the bank."""

    def __init__(self, rows: Sequence[str], bank: Collection[str], budget: Budget) -> None:
        slots = slots_of(rows)
        self._budget = budget
        self._clued = {cell for slot in slots if slot.read(rows) not in bank for cell in slot.cells}
        self._cells = [slot.cells for slot in slots if slot.read(rows) in bank]
        self._answers = [slot.read(rows) for slot in slots if slot.read(rows) in bank]
        self._copies = Counter(self._answers)  # it's and its have the same letters
        # For two slots that cross, the place of their shared cell in each.
        self._crossings = {
            (slot, other): (cells.index(cell), other_cells.index(cell))
            for slot, cells in enumerate(self._cells)
            for other, other_cells in enumerate(self._cells)
            for cell in cells
            if other != slot and cell in other_cells
        }

    def rivals(self, given: Collection[Cell]) -> Iterator[list[Cell]]:
        """For each wrong way to fit the words, the cells where it differs from the solution.

        If the search is too long to finish, the last is the cells that are most in doubt.
        """
        known = self._clued.union(given)
        options = {slot: self._words_that_fit(slot, known) for slot in range(len(self._answers))}
        guesses = self._guesses(options, {})
        for words in islice(guesses, _MOST_GUESSES):
            if len(words) == len(options) and (wrong := self._wrong_cells(words)):
                yield wrong
        if next(guesses, None) is not None:
            slot = max(options, key=lambda one: len(options[one]))
            yield self._wrong_cells({slot: options[slot][-1]})

    def _words_that_fit(self, slot: int, known: Collection[Cell]) -> list[str]:
        """The slot's answer comes first, because rivals are found soonest near the solution."""
        answer = self._answers[slot]
        shown = [at for at, cell in enumerate(self._cells[slot]) if cell in known]
        return [
            word
            for word in sorted(self._answers, key=lambda word: word != answer)
            if len(word) == len(answer) and all(word[at] == answer[at] for at in shown)
        ]

    def _guesses(self, options: Options, words: dict[int, str]) -> Iterator[dict[int, str]]:
        """Every way to fill more slots, partly or wholly, the one with the fewest options first."""
        self._budget.check()
        words_left = sum(self._copies[word] for word in set().union(*options.values()))
        has_words_enough = words_left >= len(options)
        if options and has_words_enough:
            slot = min(options, key=lambda one: len(options[one]))
            for word in options[slot]:
                guess = {**words, slot: word}
                yield guess
                yield from self._guesses(self._narrowed(options, slot, word), guess)

    def _narrowed(self, options: Options, slot: int, word: str) -> Options:
        """The options of the other slots, once one has its word."""
        narrowed = {}
        for other, words in options.items():
            unused = list(words)
            if word in unused:
                unused.remove(word)
            if crossing := self._crossings.get((slot, other)):
                here, there = crossing
                narrowed[other] = [one for one in unused if one[there] == word[here]]
            elif other != slot:
                narrowed[other] = unused
        return narrowed

    def _wrong_cells(self, words: Mapping[int, str]) -> list[Cell]:
        wrong = {
            cell
            for slot, word in words.items()
            for at, cell in enumerate(self._cells[slot])
            if word[at] != self._answers[slot][at]
        }
        return sorted(wrong)
