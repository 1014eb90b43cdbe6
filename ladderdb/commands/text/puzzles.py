"""Puzzle documents of any kind, with their answers, to read before printing them."""

from collections.abc import Iterator, Sequence

from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.layout import wrapped
from ladderdb.core.messages import printable
from ladderdb.puzzles.catalogue import SHEETS
from ladderdb.puzzles.document import Answer, Document, answers_of, words_of


def puzzle_lines(documents: Sequence[Document]) -> Iterator[str]:
    """Each puzzle's name, its letters, and then its words."""
    for number, document in enumerate(documents, 1):
        if number > 1:
            yield ""
        yield paint(f"{number}. {SHEETS[document['kind']].title}", "strong")
        yield from (f"   {' '.join(row)}" for row in document.get("rows", ()))
        if "centre" in document:
            yield f"   {' '.join(document['letters'])}, with {document['centre']} in the centre"
            yield f"   Good is {document['good']} words, and excellent is {document['excellent']}."
        if "ladder" in document:
            yield f"   {document['ladder'][0]} to {document['ladder'][-1]}"
        yield from (f"   {printable(_answer_line(answer))}" for answer in answers_of(document))
        if without_clues := [word for word in words_of(document) if "clue" not in word]:
            listed = ", ".join(word.get("display") or word["word"] for word in without_clues)
            yield from wrapped([printable(listed)], "   ")


def _answer_line(answer: Answer) -> str:
    """An answer between what a solver is given for it.

    >>> _answer_line({"number": 2, "direction": "down", "display": "cat", "clue": "A pet"})
    '2 down  cat  A pet'
    """
    place = f"{answer['number']} {answer['direction']}" if "number" in answer else None
    given = answer.get("letters") or answer.get("shown") or " + ".join(answer.get("halves", ()))
    parts = place, given, answer["display"], answer.get("instruction")
    return "  ".join(filter(None, (*parts, answer["clue"])))
