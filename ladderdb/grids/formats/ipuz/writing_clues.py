"""Bringing an .ipuz file's lists of clues up to date."""

from typing import Any

from ladderdb.grids.cells import Slot
from ladderdb.grids.formats.changes import Changes
from ladderdb.grids.formats.contents import SPARE_CLUES
from ladderdb.grids.formats.ipuz.clues import (
    Clue,
    SlotFinder,
    clues_of,
    direction_of,
    places_of,
    pointer_to,
)
from ladderdb.grids.formats.ipuz.document import Document, as_dict, as_list, as_text
from ladderdb.grids.formats.ipuz.formatting import LOST_FORMATTING, edited
from ladderdb.grids.formats.ipuz.reading import clue_field_name

_ABOUT_THE_ANSWER = ("answer", "enumeration", "hints", "explanation", "image", "references")
_ABOUT_THE_LINK = ("continued", "numbers", "label", "cells")


class ClueWriter:
    """Each clue is written as the file had it, but for what differs. `lists` fills `dropped`."""

    def __init__(self, document: Document, changes: Changes) -> None:
        self._document, self._changes = document, changes
        self._clues = list(clues_of(document, changes.before.slots))
        self._finder = SlotFinder(document, changes.before.slots)
        self._uses_objects = any(isinstance(clue.written, dict) for clue in self._clues)
        self.dropped: list[str] = []

    def lists(self) -> dict[str, Any]:
        """The clues under each heading."""
        old = as_dict(self._document.fields.get("clues"))
        lists: dict[str, list[tuple[Slot | None, Any]]] = {
            heading: [] for heading in old if isinstance(old[heading], list)
        }
        for clue in self._clues:
            if clue.slots and clue.slots[0] in self._changes.successors:
                slot = self._changes.successors[clue.slots[0]]
                lists[clue.heading].append((slot, self._updated(clue)))
            elif clue.slots:
                self._without_stale_fields(clue)
            elif not self._changes.renumbered:
                lists[clue.heading].append((None, clue.written))
            elif clue.fields.get("clue"):
                self.dropped.append(SPARE_CLUES)
        for slot in self._unlisted():
            headings = (heading for heading in old if direction_of(heading) == slot.direction)
            listed = lists.setdefault(next(headings, slot.direction.title()), [])
            later = (at for at, (other, _) in enumerate(listed) if other and other > slot)
            listed.insert(next(later, len(listed)), (slot, self._added(slot)))
        return old | {heading: [written for _, written in lists[heading]] for heading in lists}

    def _unlisted(self) -> list[Slot]:
        """The slots that need a clue added. One that only continues another needs none."""
        changes = self._changes
        listed: set[Slot] = set()
        for clue in self._clues:
            listed.update(clue.slots[:1])
            if clue.slots and self._is_intact(clue):
                listed.update(part for part in clue.slots if self._only_points(part, clue.slots[0]))
        covered = {new for old, new in changes.successors.items() if old in listed}
        return [
            slot
            for slot in changes.after.slots
            if slot not in covered and (changes.renumbered or changes.after.clues.get(slot.name))
        ]

    def _only_points(self, part: Slot, first: Slot) -> bool:
        """Whether a linked entry's clue is the one that reading would give it anyway."""
        clues, successors = self._changes.after.clues, self._changes.successors
        head = successors[first]
        pointer = pointer_to(head) if clues.get(head.name) else ""
        return clues.get(successors[part].name, "") == pointer

    def _is_intact(self, clue: Clue) -> bool:
        return all(map(self._changes.same_entry, clue.slots))

    def _number(self, slot: Slot) -> int | str:
        """What the written file prints in a slot's first cell."""
        label = self._document.label(slot.cells[0])
        return slot.number if self._changes.renumbered or label == str(slot.number) else label

    def _html(self, slot: Slot, replaced: Clue | None = None) -> str:
        """A slot's clue, formatted like its word's old clue, or like the one it replaces."""
        changes = self._changes
        of_word = [
            one for one in self._clues if one.slots and changes.same_word(one.slots[0], slot)
        ]
        model = of_word[0] if of_word and replaced not in of_word else replaced
        text = changes.after.clues.get(slot.name, "")
        html, has_loss = edited(model and model.fields.get("clue"), text)
        if has_loss:
            self.dropped.append(LOST_FORMATTING)
        return html

    def _added(self, slot: Slot) -> Any:
        number, text = self._number(slot), self._html(slot)
        if not number:
            return {"cells": places_of(slot.cells), "clue": text}
        return {"number": number, "clue": text} if self._uses_objects else [number, text]

    def _updated(self, clue: Clue) -> Any:
        """A clue whose slot is still there, in the form that it had if that will do."""
        changes, old = self._changes, clue.slots[0]
        fields = dict(clue.fields) if self._is_intact(clue) else self._without_stale_fields(clue)
        text = changes.after.clues.get(changes.successors[old].name, "")
        if text != changes.before.clues.get(old.name, ""):
            fields["clue"] = self._html(changes.successors[old], clue)
        if references := as_list(fields.get("references")):
            fields["references"] = self._references(references, old.direction)
        if "see" in fields:
            seen = self._references([fields.pop("see")], old.direction)
            fields |= {"see": seen[0]} if seen else {}
        if changes.renumbered:
            fields = self._renumbered(fields, clue)
        if fields == clue.fields:
            return clue.written
        if isinstance(clue.written, dict) or fields.keys() - {"number", "clue"}:
            return fields
        return [fields["number"], fields["clue"]] if "number" in fields else fields["clue"]

    def _without_stale_fields(self, clue: Clue) -> dict[str, Any]:
        """The fields of a clue whose entry changed, without those about its old answer."""
        first, is_linked = clue.slots[0], len(clue.slots) > 1
        stale = [*_ABOUT_THE_ANSWER, *_ABOUT_THE_LINK] if is_linked else [*_ABOUT_THE_ANSWER]
        if first in self._changes.successors:
            length = sum(len(self._changes.after.texts[cell]) for cell in first.cells)
            if as_text(clue.fields.get("enumeration")) == str(length):
                stale.remove("enumeration")
        lost = [key for key in stale if clue.fields.get(key) and key not in _ABOUT_THE_LINK]
        fields = {key: value for key, value in clue.fields.items() if key not in stale}
        if is_linked:
            lost.append("continued")
            fields["number"] = self._number(first)
        self.dropped += [f"{clue_field_name(key)}, where entries changed" for key in lost]
        return fields

    def _references(self, references: list[Any], direction: str) -> list[Any]:
        """The references to entries that are the same, by the numbers that they have now."""
        kept = []
        for reference in references:
            old = self._finder.referred_to(reference, direction)
            if old and not self._changes.same_entry(old):
                self.dropped.append(f"{clue_field_name('references')}, where entries changed")
            elif old and self._changes.renumbered:
                new = self._changes.successors[old].number
                kept.append(reference | {"number": new} if isinstance(reference, dict) else new)
            else:
                kept.append(reference)
        return kept

    def _renumbered(self, fields: dict[str, Any], clue: Clue) -> dict[str, Any]:
        parts = clue.slots if self._is_intact(clue) else clue.slots[:1]
        first, *rest = slots = [self._changes.successors[old] for old in parts]
        fields = fields | {"number": first.number}
        if rest:
            fields["continued"] = [
                {"direction": slot.direction.title(), "number": slot.number} for slot in rest
            ]
        if "numbers" in fields:
            fields["numbers"] = [slot.number for slot in slots]
        label = "/".join(str(slot.number) for slot in slots)
        old_label = "/".join(self._document.label(old.cells[0]) for old in parts)
        if "label" in fields and label != old_label:
            fields["label"] = label
        return fields
