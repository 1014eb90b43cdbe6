"""Changing the clues of puzzles that have been set."""

from collections.abc import Iterator, Mapping, Sequence

from ladderdb.puzzles.document import Answer, Document, answers_of


def words_to_clue(documents: Sequence[Document]) -> set[str]:
    """The words for which a clue may be meant: the answers, and all of the spelling list."""
    words = {answer["display"] for answer in asked_by_clue(documents)}
    for document in documents:
        words.update(document.get("used", ()))
        words.update(left["word"] for left in document.get("left_out", ()))
    return words


def change_clues(documents: Sequence[Document], clues: Mapping[str, str]) -> None:
    """Put some clues, by their words as those are written, into the documents."""
    for answer in asked_by_clue(documents):
        answer["clue"] = clues.get(answer["display"], answer["clue"])


def asked_by_clue(documents: Sequence[Document]) -> Iterator[Answer]:
    """The answers of all the puzzles but those that were set to have no clues."""
    for document in documents:
        if document.get("shows_clues", True) and not document.get("word_bank"):
            yield from answers_of(document)
