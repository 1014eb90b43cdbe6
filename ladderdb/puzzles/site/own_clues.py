"""Putting a host's own clues into puzzles that are already set."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy

from ladderdb.core.filters import EVERY_WORD
from ladderdb.core.messages import first_few, quoted
from ladderdb.formats.clues import slot_name
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document, answers_of
from ladderdb.puzzles.same_word import filed_under
from ladderdb.puzzles.site.day_files import Published
from ladderdb.store.lexicon import Lexicon


def by_letters(lexicon: Lexicon, given: Mapping[str, str]) -> dict[str, str]:
    """The clues that are for words of the list, by the letters that a puzzle has for each."""
    clues = Brief(lexicon, allowed=EVERY_WORD, seed=None, clues=given).own_clues
    listed = lexicon.whole().find(clues)
    return {
        word: " ".join(clue.split()).encode(errors="replace").decode()
        for word, clue in clues.items()
        if word in listed and clue.strip() and not slot_name(word)
    }


def with_clues(puzzle: Document, clues: Mapping[str, str]) -> Document:
    """The same puzzle, in which each answer that has one of these clues uses it."""
    puzzle = deepcopy(puzzle)
    # A puzzle may have a hint for one of its longest words, and it gains one if that is clued.
    clued = [word for word in puzzle.get("longest", ()) if word in clues]
    if clued and (puzzle.get("hint") or {}).get("word") not in clued:
        puzzle["hint"] = {"word": clued[0], "display": clued[0], "clue": ""}
    for answer in answers_of(puzzle):
        answer["clue"] = clues.get(answer["word"], answer["clue"])
    return puzzle


def unmatched_notes(
    lexicon: Lexicon, given: Collection[str], kept: Collection[str], coming: Published
) -> Iterator[str]:
    """Name each clue that was `given` and that no coming puzzle shows."""
    puzzles = (puzzle for days in coming.values() for puzzle in days.values())
    asked = {answer["word"] for puzzle in puzzles for answer in answers_of(puzzle)}
    letters = {quoted(name): filed_under(lexicon, name) for name in given}
    if unknown := [name for name, word in letters.items() if word not in kept]:
        yield f"Left out the clues that are for no word of the list: {', '.join(unknown)}."
    if unused := [name for name, word in letters.items() if word in kept and word not in asked]:
        yield f"No coming puzzle has a clue for {first_few(unused)}. Yours are kept for later days."
