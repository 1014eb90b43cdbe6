"""Setting long ladders: which words they aim for, and why the others are left out."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from ladderdb.core.advice import WIDER_FILTER
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.messages import Message, remedies
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.kinds.long_ladder.graph import RungGraph
from ladderdb.puzzles.kinds.long_ladder.routes import Chain, Routes, has_room
from ladderdb.puzzles.kinds.long_ladder.steps import LONGEST, instruction

# Longer words have few neighbours, so they are loaded only to reach the list's own.
_SHORTEST_TO_CHOOSE, _LONGEST_TO_CHOOSE = 3, 6
# Each wanted word costs a search of the whole graph.
_MOST_WANTED = 60


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` different ladders. Words that one leaves out come first in the next."""
    own = [word.letters for word in brief.own if len(word.letters) <= LONGEST]
    fewest, _, _ = rungs = brief.level.rungs
    lengths = range(_SHORTEST_TO_CHOOSE, _longest_to_add(brief, own) + 1)
    graph = RungGraph(
        brief.choices(lengths),
        own,
        is_english=brief.lexicon.is_english(),
        budget=brief.lexicon.budget,
    )
    by_need = own or brief.draw.ranked(brief.topic_words(lengths))
    ladders: list[Chain] = []
    for number in range(count):
        with_room = (word for word in by_need if has_room(graph, word, fewest))
        wanted = list(islice(with_room, _MOST_WANTED))
        found = Routes(graph, wanted, brief.draw.on(number), rungs=rungs).ladders()
        ladder = next((one for one in found if one not in ladders), None)
        if ladder is None:
            break
        ladders.append(ladder)
        yield _document(brief, graph, ladder)
        by_need = sorted(by_need, key=ladder[1:].__contains__)
    if not ladders:
        cause = f"The word list has too few suitable words for a ladder of {fewest} rungs."
        raise NoPuzzleError(
            cause, hint=remedies("use a larger word list", Message("{}", WIDER_FILTER))
        )


def _longest_to_add(brief: Brief, own: Sequence[str]) -> int:
    """The most letters in a word that we add. A young class gets none longer than its own."""
    longest_own = max(map(len, own), default=0)
    useful = max(_LONGEST_TO_CHOOSE, longest_own + 1)
    return min(useful, max(brief.level.longest, longest_own), LONGEST)


def _document(brief: Brief, graph: RungGraph, ladder: Chain) -> Document:
    missing = (word.letters for word in brief.own if word.letters not in ladder[1:])
    return brief.document(
        "long-ladder",
        used=ladder[1:],
        reasons={word: _reason(brief, word, graph, ladder) for word in missing},
        ladder=list(ladder),
        rungs=[
            {**brief.answer(word), "instruction": instruction(above, word)}
            for above, word in pairwise(ladder)
        ],
    )


def _reason(brief: Brief, word: str, graph: RungGraph, ladder: Sequence[str]) -> str:
    """Why a word of the list is not a rung."""
    if len(word) > LONGEST:
        return "too long for a ladder"
    if word == ladder[0]:
        return "printed at the top, so not written"
    if not graph.neighbours(word):
        return "no suitable word is a step away"
    if word not in graph.distances_from(ladder[0]):
        return "no chain of suitable words leads to the ladder"
    return f"no place found in a ladder of at most {max(brief.level.rungs)} rungs"
