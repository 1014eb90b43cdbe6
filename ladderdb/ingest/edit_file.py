"""A file of words to add or remove, read as an override is."""

import re
from dataclasses import replace
from itertools import repeat

from ladderdb.files.reading import Source
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.sources import read_source
from ladderdb.ingest.scoring import on_our_scale
from ladderdb.ingest.vocabulary import notes_on

_WITH_SCORE = re.compile(r"([^;,\t]+)[;,\t] *(\d+)")


def read_edit_file(source: Source, encoding: str | None) -> tuple[dict[str, int | None], list[str]]:
    """The entries of a file of edits, each with its score if it has one, and notes on the rest."""
    text, listed = read_source(source, ReadOptions(scores="own", encoding=encoding))
    values: dict[str, float | None] = {}
    for entry, value in zip(listed.entries, listed.values or repeat(None), strict=False):
        # Where only a few lines have a score, the file is not read as a table.
        if found := _WITH_SCORE.fullmatch(entry):
            values[found[1]] = float(found[2])
        else:
            values[entry] = value
    scores = on_our_scale({entry: value for entry, value in values.items() if value is not None})
    notes = notes_on(replace(listed, definitions=()))
    if any(listed.definitions):
        notes.append(f"Left out the definitions in {text.name}. Only ingest stores definitions.")
    if not listed.entries:
        notes.append(f"There are no words in {text.name}.")
    return {entry: scores.get(entry) for entry in values}, notes
