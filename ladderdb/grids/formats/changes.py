"""How a grid differs from the file that it was read from, and what that does to its clues."""

from collections.abc import Collection
from dataclasses import replace

from ladderdb.core.messages import counted, first_few
from ladderdb.grids.cells import EMPTY, Cell, Slot
from ladderdb.grids.formats.contents import Contents, Reading
from ladderdb.grids.formats.mentions import GONE, mentions_gone, renumbered, without_numbers


class Changes:
    """The contents `before` and `after` some edits. For a new file, there is nothing before.

    An entry is known by its cells, since its number may change. The clues that are
    `current` already mention other entries by their new numbers.
    """

    def __init__(self, reading: Reading, edited: Contents, current: Collection[str] = ()) -> None:
        self.before, self.after, self._links = reading.contents, edited, reading.links
        by_cells = {slot.cells: slot for slot in edited.slots}
        # What each old slot has become, if it is still there.
        self.successors = {
            old: by_cells[old.cells] for old in self.before.slots if old.cells in by_cells
        }
        self.resized = self.before.size != edited.size
        self.renumbered = _starts(self.before) != _starts(edited)
        self.solution_changed = self.before.texts != edited.texts
        self._given_clues = edited.clues
        self.after = replace(edited, clues=self._current_clues(current))

    def same_cell(self, cell: Cell) -> bool:
        """Whether a cell holds what it held."""
        return self.before.texts.get(cell) == self.after.texts.get(cell)

    def same_entry(self, old: Slot) -> bool:
        """Whether an old slot is still there, with its letters."""
        return old in self.successors and all(map(self.same_cell, old.cells))

    def same_word(self, old: Slot, new: Slot) -> bool:
        """Whether a new slot has the whole word that an old one had."""
        word = _word(self.before, old)
        return EMPTY not in word and word == _word(self.after, new)

    def dropped(self) -> list[str]:
        """What the edits have cost in any format."""
        dropped = ["the old numbering"] if self.renumbered and self.before.rows else []
        kept = set(map(without_numbers, self.after.clues.values()))
        linked_to_changes = self._broken_links()
        lost = sum(
            old.name in self.before.clues
            and without_numbers(self.before.clues[old.name]) not in kept
            for old in self.before.slots
            if old in linked_to_changes or not self.same_entry(old)
        )
        if lost == 1:
            dropped.append("the clue of an entry that changed")
        elif lost:
            dropped.append(f"the {counted(lost, 'clue')} of entries that changed")
        if strays := len(self.after.clues.keys() - {slot.name for slot in self.after.slots}):
            dropped.append(f"{counted(strays, 'clue')} for entries that the grid does not have")
        if dangling := [
            name
            for name, clue in self.after.clues.items()
            if mentions_gone(clue) and clue != self._given_clues[name]
        ]:
            named = first_few(dangling)
            dropped.append(f"the number of an entry that is gone, in the clue for {named}")
        return dropped

    def _broken_links(self) -> set[Slot]:
        """The old slots that share a clue with an entry that changed."""
        return {old for link in self._links if not all(map(self.same_entry, link)) for old in link}

    def _current_clues(self, current: Collection[str]) -> dict[str, str]:
        """The edited grid's clues, with those that the file gave brought up to date.

        A `Grid` does not know its links, so it cannot drop the clues of a broken one itself.
        """
        clues = {name: clue for name, clue in self.after.clues.items() if clue}
        broken = self._broken_links()
        for old, new in self.successors.items():
            if new.name not in clues or clues[new.name] != self.before.clues.get(old.name):
                continue
            if old in broken and self.same_entry(old):
                del clues[new.name]
            elif new.name not in current:
                clues[new.name] = renumbered(clues[new.name], self._number_now)
        return clues

    def _number_now(self, name: str) -> str | None:
        """The number of an old slot's word, wherever that is now, or else of its place."""
        old = next((slot for slot in self.before.slots if slot.name == name), None)
        if old is None:
            return None
        new = self.successors.get(old)
        if not self.same_entry(old):
            new = next((slot for slot in self.after.slots if self.same_word(old, slot)), new)
        return str(new.number) if new else GONE


def _word(contents: Contents, slot: Slot) -> str:
    return "".join(contents.texts[cell] for cell in slot.cells)


def _starts(contents: Contents) -> list[tuple[str, Cell]]:
    return [(slot.direction, slot.cells[0]) for slot in contents.slots]
