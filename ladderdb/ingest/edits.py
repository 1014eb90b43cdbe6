"""Editing a list in place, and applying its stored edits to the list that replaces it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.arguments import check
from ladderdb.core.errors import DatabaseError, InputError
from ladderdb.core.messages import Call, Message, first_few, quoted
from ladderdb.core.speller import Speller
from ladderdb.ingest.editor import Editor, editing
from ladderdb.ingest.vocabulary import fault_of
from ladderdb.store import schema
from ladderdb.store.connection import is_ours
from ladderdb.store.edits import edits_to_carry
from ladderdb.store.migrate import changing


@dataclass(frozen=True)
class EditReport:
    """The words that an edit changed, and notes on anything else that its owner should know."""

    path: Path
    added: tuple[str, ...]
    removed: tuple[str, ...]
    rescored: tuple[str, ...]
    notes: tuple[str, ...]


def edit(path: Path, *, add: Mapping[str, int | None], remove: list[str]) -> EditReport:
    """Add entries, each with its score or None, and remove others, in one transaction."""
    check("add", list(add), list[str])
    check("remove", remove, list[str])
    add = {entry: _checked_score(score) for entry, score in add.items()}
    with changing(path) as database, editing(database) as editor:
        words = {entry: _word_to_add(entry, editor.speller) for entry in add}
        unwanted = dict.fromkeys(map(editor.speller.word, remove))
        if both := unwanted.keys() & words.values():
            cause = f"Cannot both add and remove {_some(sorted(both))}. Nothing was changed."
            raise InputError(cause, code="conflict", parameter="remove")
        editor.remove([word for word in unwanted if not fault_of(word)])
        for entry, score in add.items():
            editor.add(words[entry], entry=entry.strip(), score=score)
    rescored = _without(editor.rescored, editor.added)
    notes = list(_notes(editor, path))
    if listed := _without(words.values(), editor.added + rescored):
        notes.append(f"Already in the list: {_some(listed)}.")
    if unlisted := _without(unwanted, editor.removed):
        notes.append(f"Not in the list, so there is nothing to remove: {_some(unlisted)}.")
    if not editor.scored and any(score is not None for score in add.values()):
        notes.append("This list has no scores of its own, so yours rank words but filter none out.")
    return EditReport(
        path, tuple(editor.added), tuple(editor.removed), tuple(rescored), tuple(notes)
    )


def _checked_score(score: int | None) -> int | None:
    if score is None:
        return None
    check("score", score, int)
    limits.check_range("score", score, 0, 100)
    return int(score)  # SQLite would store one of NumPy's numbers as bytes


def _word_to_add(entry: str, speller: Speller) -> str:
    word = speller.word(entry)
    if reason := fault_of(word):
        cause = f"Cannot add {quoted(entry)} ({reason}). Nothing was changed."
        raise InputError(cause, parameter="add")
    return word


def _notes(editor: Editor, path: Path) -> Iterator[str]:
    if editor.new_names:
        yield f"Taken for names, because of their capitals: {_some(editor.new_names)}."
    if editor.unanalysed:
        lengths = ", ".join(map(str, editor.unanalysed))
        yield Message(
            "The analysis of the words of {} letters was out of date, and is now empty."
            " To do it again: {}",
            lengths,
            Call("analyse", db=str(path)),
        )


def _without(words: Iterable[str], others: Iterable[str]) -> list[str]:
    left_out = set(others)
    return [word for word in dict.fromkeys(words) if word not in left_out]


def _some(words: list[str]) -> str:
    return first_few([quoted(word) for word in words])


def carry_edits(old: Path, draft: Path, *, force: bool = False) -> int:
    """Apply a database's edits to the draft that will replace it, and give their number."""
    try:
        edits = edits_to_carry(old) if is_ours(old) else {}
    except DatabaseError as error:
        if not force or error.code == "locked":
            raise
        return 0
    if not edits:
        return 0
    with closing(schema.open_draft(draft)) as database, database, editing(database) as editor:
        # The new list may spell otherwise, as when it has no accents.
        spell = editor.speller.word
        unwanted = {spell(one.word) for one in edits if one.removed}
        for word in unwanted:  # it is remembered even if this list lacks it
            editor.record(word, removed=True)
        for one, entry in edits.items():
            if (word := spell(one.word)) not in unwanted:
                editor.add(word, entry=entry if spell(entry) == word else word, score=one.score)
                editor.record(word, score=one.score)
        editor.remove(unwanted)
    return len(edits)
