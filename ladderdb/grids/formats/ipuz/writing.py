"""Changing an .ipuz file so that it holds a grid."""

import json
from typing import Any

from ladderdb.grids.formats.changes import Changes
from ladderdb.grids.formats.contents import CREDITS, Written
from ladderdb.grids.formats.ipuz.document import VERSION, Document, as_dict, as_text
from ladderdb.grids.formats.ipuz.formatting import LOST_FORMATTING, edited
from ladderdb.grids.formats.ipuz.reading import field_name
from ladderdb.grids.formats.ipuz.writing_cells import CellWriter
from ladderdb.grids.formats.ipuz.writing_clues import ClueWriter


def write(document: Document, changes: Changes) -> Written:
    """The file with the changes made, and what it loses by them."""
    grid, fields = changes.after, dict(document.fields)
    dropped = []
    for name in CREDITS:
        if getattr(grid, name) != getattr(changes.before, name):
            fields[name], has_loss = edited(fields.get(name), getattr(grid, name))
            dropped += [LOST_FORMATTING] if has_loss else []
    if changes.resized:
        height, width = grid.size
        fields["dimensions"] = as_dict(fields.get("dimensions")) | {
            "width": width,
            "height": height,
        }
    cells, clues = CellWriter(document, changes), ClueWriter(document, changes)
    fields["puzzle"] = cells.puzzle()
    if changes.solution_changed or document.solution:
        fields["solution"] = cells.solution()
    if lists := clues.lists():
        fields["clues"] = lists
    stale = _stale_fields(document.fields, fields, changes)
    fields = {key: value for key, value in fields.items() if key not in stale}
    fields["version"] = VERSION
    # Half of a surrogate pair is written as its escape, which JSON allows.
    data = f"{json.dumps(fields, ensure_ascii=False)}\n".encode(errors="backslashreplace")
    dropped += [*clues.dropped, *cells.dropped(), *map(field_name, stale)]
    return Written(data, list(dict.fromkeys(dropped)))


def _stale_fields(old: dict[str, Any], new: dict[str, Any], changes: Changes) -> list[str]:
    """The fields that the changes have made untrue.

    Under `volatile`, a file names its extensions, each with the fields whose change spoils it.
    """
    stale = {"saved", "checksum"} if changes.solution_changed else set()
    if changes.before.texts.keys() - changes.after.texts.keys():
        stale.add("zones")
    changed = {key for key in new if new[key] != old.get(key)}
    for extension, spoilers in as_dict(old.get("volatile")).items():
        names = set(as_text(spoilers).replace(",", " ").split())
        if changed & names or (changed and "*" in names):
            stale |= {key for key in old if ":" in key and key.startswith(extension)}
    return [key for key in old if key in stale and old[key]]
