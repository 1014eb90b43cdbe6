"""Setting word builders."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ladderdb.core.advice import WIDER_FILTER
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.messages import Message, Option, Reworded, joined, remedies
from ladderdb.puzzles.ages import WheelSize
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer, Document
from ladderdb.puzzles.kinds.builder.choosing import Chooser
from ladderdb.puzzles.kinds.builder.wheels import Vocabulary, Wheel, passable

# The targets, as shares of the key's words.
_GOOD, _EXCELLENT = 0.4, 0.7


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` wheels, no two with the same letters."""
    level = brief.level.wheel
    vocabulary = Vocabulary(brief, level)
    documents = (
        _document(brief, level, wheel, ring=ring, longest=vocabulary.longest(wheel))
        for wheel in Chooser(brief, level, vocabulary).wheels()
        if (ring := vocabulary.ring(wheel, brief.draw))
    )
    first = next(documents, None)
    if first is None:
        raise _no_wheel(level)
    yield first
    yield from islice(documents, count - 1)


def _document(
    brief: Brief, level: WheelSize, wheel: Wheel, *, ring: str, longest: list[str]
) -> Document:
    tiles_of = brief.lexicon.speller.sorted_letters
    return brief.document(
        "builder",
        used=wheel.words,
        reasons={word: _why_left_out(tiles_of(word), level, wheel) for word, _ in brief.own},
        letters=wheel.centre + ring,
        centre=wheel.centre,
        words=wheel.words,
        displays=brief.displays(wheel.words),
        shortest=level.shortest,
        good=round(len(wheel.words) * _GOOD),
        excellent=round(len(wheel.words) * _EXCELLENT),
        longest=longest,
        hint=_hint(brief, longest),
    )


def _why_left_out(tiles: str, level: WheelSize, wheel: Wheel) -> str:
    if len(tiles) < level.shortest:
        return f"under {level.shortest} letters long"
    if len(tiles) > level.sizes[-1]:
        return f"over {level.sizes[-1]} letters long"
    if Counter(tiles) <= Counter(wheel.tiles):
        return "without the centre letter"
    return "not among the wheel's letters"


def _hint(brief: Brief, longest: list[str]) -> Answer | None:
    """A long word with the teacher's clue. Failing that, children get the book's."""
    clued = [word for word in longest if word in brief.own_clues]
    if brief.for_children:
        own = {word.letters for word in brief.own}
        clued += sorted(filter(brief.clue_for, longest), key=lambda word: word not in own)
    return brief.answer(clued[0]) if clued else None


def _no_wheel(level: WheelSize) -> NoPuzzleError:
    sizes = " or ".join(map(str, level.sizes))
    fewest, *_, most = passable(level)
    cause = joined(
        f"No word of {sizes} letters makes a wheel.",
        f"Its letters must make {fewest} to {most} words with one letter in common,"
        " none of them rude and most of them not plurals.",
    )
    english = Reworded("english", Option("db", "english"))
    hint = remedies(Message("use a larger list, such as {}", english), Message("{}", WIDER_FILTER))
    return NoPuzzleError(cause, hint=hint)
