"""The part of the graph that an export asks for: one length, or the words around one word."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ladderdb.core import limits
from ladderdb.core.breadth_first import Neighbours, Side, pooled
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option
from ladderdb.ladders.graph.neighbours import WordGraph, in_batches
from ladderdb.ladders.rules import Rules
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.lookup import look_up


@dataclass(frozen=True)
class Selection:
    """Some words, in alphabetical order.

    If they lie around one word, `levels[n]` has those that are n steps from it.
    """

    words: list[str]
    neighbours: Neighbours
    levels: tuple[set[str], ...] = ()

    def edges(self) -> Iterator[tuple[str, str]]:
        """Every step between two of the words, once, in alphabetical order."""
        selected = set(self.words)
        for word, found in in_batches(self.neighbours, self.words):
            for other in sorted(selected.intersection(found)):
                if other > word:
                    yield word, other


def select(
    lexicon: Lexicon, rules: Rules, *, length: int | None, word: str | None, within: int | None
) -> Selection:
    """The allowed words of a length, or those that a word reaches, perhaps within some steps."""
    if within is not None and word is None:
        template = "{} counts the steps from a word, so name one with {}."
        cause = Message(template, Option("within"), Option("word"))
        raise InputError(cause, code="conflict", parameter="within")
    if word is not None and length is None:
        return _around(lexicon, rules, word, within)
    if length is not None and word is None:
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
        words = sorted(found for _, found, _ in lexicon.matching([length], rules.words))
        return Selection(words, WordGraph(lexicon, rules).neighbours)
    if word is None:
        template = "Say what to export: {} for all the words of a length, or {} for a component."
    else:
        template = "You gave both {} and {}, but an export takes only one. Leave one out."
    cause = Message(template, Option("length"), Option("word"))
    raise InputError(cause, code="conflict", parameter="length")


def _around(lexicon: Lexicon, rules: Rules, typed: str, within: int | None) -> Selection:
    if within is not None:
        limits.check_range("within", within, 1)
    origin = look_up(lexicon, typed, rules.words).word
    neighbours = WordGraph(lexicon, rules, [origin]).neighbours
    side = Side(origin, partial(pooled, neighbours))
    while side.frontier and (within is None or len(side.levels) <= within):
        side.advance()
    return Selection(sorted(side.seen), neighbours, tuple(filter(None, side.levels)))
