"""The grid in a .puz file."""

from collections.abc import Iterator

import puz

from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted, quoted
from ladderdb.grids.cells import BLOCK, EMPTY, cell_name, slots_of
from ladderdb.grids.formats.contents import (
    CREDITS,
    PROGRESS,
    SPARE_CLUES,
    Contents,
    Extras,
    Reading,
    damaged,
    rows_and_rebus,
)
from ladderdb.grids.formats.puz.document import BLOCKS, CIRCLED, MARKS, SECTIONS, PuzFile

_SIGNS = dict.fromkeys(BLOCKS + BLOCK, BLOCK) | dict.fromkeys("-?_ \0", EMPTY)


def read(file: PuzFile) -> Reading:
    """What a file holds, unless its solution is locked."""
    if file.solution_state not in (puz.SolutionState.Unlocked, puz.SolutionState.NotProvided):
        hint = "Unlock it with its key in a solving program, and save it again."
        raise InputError("It has a locked solution, whose letters are scrambled.", hint=hint)
    rows, rebus = rows_and_rebus(_texts(file))
    slots = sorted(slots_of(rows))  # by number, and across before down
    clues = zip(slots, file.clues, strict=False)
    marks = zip(file.cells(), file.board(MARKS), strict=True)
    contents = Contents(
        rows,
        **{name: file.shown(getattr(file, name)) for name in CREDITS},  # type: ignore[arg-type]
        clues={slot.name: file.shown(clue) for slot, clue in clues if clue},
        circles=frozenset(cell for cell, mark in marks if mark & CIRCLED),
        rebus=rebus,
    )
    return Reading(
        contents,
        list(_remarks(file, len(slots))),
        _extras(file, len(slots)),
        is_diagramless=file.puzzletype == puz.PuzzleType.Diagramless,
    )


def section_name(section: bytes) -> str:
    """How a note names a section that ladderdb does not know."""
    return f"the section {section.decode()}"


def _texts(file: PuzFile) -> list[list[str]]:
    """What each cell holds. A file without a solution has only what a solver has typed."""
    is_solved = file.solution_state == puz.SolutionState.Unlocked
    signs = file.shown(file.solution if is_solved else file.fill)
    rebus = file.rebus_texts() if is_solved else {}
    texts: list[list[str]] = [[] for _ in range(file.height)]
    for (row, column), sign in zip(file.cells(), signs, strict=True):
        text = _SIGNS.get(sign, sign)
        if not text.isprintable():
            raise damaged(".puz", f"it has {quoted(text)} at {cell_name((row, column))}")
        texts[row].append(BLOCK if text == BLOCK else rebus.get((row, column), text))
    return texts


def _remarks(file: PuzFile, entries: int) -> Iterator[str]:
    if not file.has_version:
        yield "The file names no version, so it was read as version 1.3."
    if not file.sound:
        yield "The file's checksum does not match, so it may have been edited or damaged."
    if file.solution_state == puz.SolutionState.NotProvided:
        yield "The file has no solution, so the grid has only the letters that a solver typed."
    if file.clues and len(file.clues) != entries:
        numbers = f"{counted(len(file.clues), 'clue')} for {counted(entries, 'entry', 'entries')}"
        yield f"The file has {numbers}, so some may be on the wrong entries."


def _extras(file: PuzFile, entries: int) -> Extras:
    extras: Extras = {}
    if file.puzzletype == puz.PuzzleType.Diagramless:
        extras["the setting that makes it diagramless"] = {"diagramless"}
    if progress := file.progress():
        extras[PROGRESS] = {progress}
    if spare := set(filter(None, file.clues[entries:])):
        extras[SPARE_CLUES] = spare
    for section, data in file.extensions.items():
        if section not in SECTIONS:
            extras[section_name(section)] = {data.hex()}
    return extras
