"""What `words add` and `words remove` share: reading their words, and showing what changed."""

from __future__ import annotations

from collections.abc import Iterator

import ladderdb
from ladderdb.commands.shared.view import Table, View
from ladderdb.core.errors import blaming
from ladderdb.core.messages import counted, first_few, printable
from ladderdb.files.user_files import chosen_encoding, tell


def given_entries(values: list[str]) -> dict[str, int | None]:
    """The typed entries and those of each @FILE, with any scores that a file gives."""
    from ladderdb.ingest.edit_file import read_edit_file

    entries: dict[str, int | None] = {}
    for value in values:
        if value.startswith("@"):
            with blaming("words"):
                found, notes = read_edit_file(value.removeprefix("@"), chosen_encoding())
            entries |= found
            tell(*notes)
        else:
            entries.setdefault(value, None)
    return entries


def edit_view(report: ladderdb.EditReport) -> View:
    """The words that changed, and how."""
    changes = {"added": report.added, "removed": report.removed, "rescored": report.rescored}
    rows = [(word, change) for change, words in changes.items() for word in words]
    return View(
        json={"path": report.path, **changes},
        table=Table(("word", "change"), rows),
        plain=[word for word, _ in rows],
        text=_lines(changes, report) if rows else ["No word was changed."],
        notes=list(report.notes),
    )


def _lines(changes: dict[str, tuple[str, ...]], report: ladderdb.EditReport) -> Iterator[str]:
    for change, words in changes.items():
        if words:
            yield f"{change.capitalize()} {counted(len(words), 'word')}: {first_few(words)}."
    yield printable(f"Wrote {report.path}")
