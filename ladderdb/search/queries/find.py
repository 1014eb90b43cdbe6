"""Answering a query, and putting its results in order."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, product
from typing import Any, TypeVar

from ladderdb.core import limits, spelling
from ladderdb.core.budget import Budget, gathered, in_pieces
from ladderdb.core.errors import InputError, StoppedError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.search.queries import tree
from ladderdb.search.queries.enumeration import (
    Enumerations,
    Lengths,
    agreed_lengths,
    split_enumeration,
    wanted_lengths,
)
from ladderdb.search.queries.index import WordIndex
from ladderdb.search.queries.matcher import Matcher, Test
from ladderdb.search.queries.notation import Query, parse_query
from ladderdb.search.queries.solvers_forms import read_query
from ladderdb.store.lexicon import Candidate, Lexicon

T = TypeVar("T")
Result = tuple[Candidate, ...]

# Without a limit, this many results of several words are sorted; any more stream as they come.
_SORTED = 10_000


@dataclass(frozen=True, slots=True)
class Found:
    """A word and a display for each word clause, and the score of the least familiar."""

    words: tuple[str, ...]
    display: tuple[str, ...]
    score: int
    sense: str | None = None


def find(
    lexicon: Lexicon,
    query: str | None = None,
    *,
    clue: str | None = None,
    lengths: Sequence[int] | None = None,
    regex: bool = False,
    hidden: str | None = None,
    reversed: bool = False,
    words: WordFilter = EVERY_WORD,
    limit: int = 0,
    budget: Budget | None = None,
) -> Iterator[Found]:
    """The results of a query: most familiar first if they fit the limit, or best for a clue.

    A clue needs no query, and may then end in its answer's enumeration.

    >>> next(db.find(clue="Young swan (6)")).words
    ('cygnet',)
    >>> next(db.find("A;~A;|A|=6")).words
    ('drawer', 'reward')
    """
    lexicon = lexicon.within(budget)
    limits.check_range("limit", limit, 0)
    if query is None or (clue and not query):
        query, regex, lengths = "*", False, _lengths_for_clue_alone(clue, lengths)
    elif not regex:
        query, lengths = read_query(query, lengths, lexicon.speller)
    wanted, keep = wanted_lengths(lengths), _hiding(lexicon, hidden, reversed)
    with blaming("query"):
        parsed = Query([tree.RUN]) if regex else parse_query(query, lexicon.speller)
        parsed.loosen()
        if wanted:
            parsed.clauses[0] = tree.Sized((sum(wanted), sum(wanted)), parsed.clauses[0])
        matcher = Matcher(WordIndex(lexicon, words), parsed.sizes())
        is_plain = not regex and len(parsed.clauses) == 1 and not parsed.names()
        in_order = is_plain and (clue is not None or limit > 0)
        results = _results(parsed, matcher, keep, query if regex else None, in_order)
    enumerations = Enumerations(lexicon, words)

    def shown(results: Iterator[Result]) -> Iterator[Found]:
        found = _shown(lexicon, results, 500 if len(parsed.clauses) == 1 else 20)
        return _with_lengths(found, wanted, enumerations) if wanted else found

    def found_among(among: Iterable[str]) -> Iterator[Found]:
        return shown(_results_among(among, parsed.clauses[0], matcher, keep))

    found, limit = shown(results), min(limit, sys.maxsize)
    if clue is not None:
        found = _by_clue(lexicon, clue, found, found_among if is_plain else None)
    elif not in_order:
        # One word's results are no more than the list, so they can always be put in order.
        held = None if len(parsed.clauses) == 1 else (limit or _SORTED)
        found = chain(_arranged(islice(found, held), _by_score), found)
    return islice(found, limit or None)


def _lengths_for_clue_alone(clue: str | None, given: Sequence[int] | None) -> Sequence[int] | None:
    """With no query, the enumeration that ends the clue gives the answer's shape."""
    if not clue or clue.isspace():
        hint = Message("Give a pattern such as b?n?n?, or a clue with {}.", Option("clue"))
        raise InputError("There is nothing to search for.", parameter="query", hint=hint)
    _, typed = split_enumeration(clue)
    return agreed_lengths(typed, given)


def _hiding(lexicon: Lexicon, hidden: str | None, backwards: bool) -> Test | None:
    if hidden is None:
        if backwards:
            template = "You gave {} without {}, so there is no text to read backwards."
            cause = Message(template, Option("reversed", True), Option("hidden"))
            hint = "Give the text to search, or reverse a pattern by putting ~ before it."
            raise InputError(cause, code="conflict", parameter="reversed", hint=hint)
        return None
    letters = "".join(filter(spelling.is_letter, lexicon.speller.tiles(hidden)))
    if backwards:
        letters = letters[::-1]
    return lambda tiles: tiles in letters


def _results(
    query: Query, matcher: Matcher, keep: Test | None, regex: str | None, best_first: bool
) -> Iterator[Result]:
    index, node = matcher.index, query.clauses[0]
    if regex is not None:
        from ladderdb.search.queries.expressions import searched

        pieces = searched(matcher, regex, node)
    elif len(query.clauses) == 1 and not query.names():
        pieces = matcher.select(node, best_first=best_first)
    else:
        from ladderdb.search.queries.equations import Equations

        distinct = _unseen(Equations(query, matcher, keep).solutions(), set())
        return (words for tiles in distinct for words in product(*map(index.words, tiles)))
    return ((row,) for piece in pieces for row in piece if not keep or keep(row[0]))


def _results_among(
    words: Iterable[str], node: tree.Node, matcher: Matcher, keep: Test | None
) -> Iterator[Result]:
    """Those of some words that are allowed, and fit a query of one word, in their order."""
    lexicon, fits = matcher.index.lexicon, matcher.test(node)
    spelled = ((lexicon.speller.as_tiles(word), word) for word in words)
    fitting = (
        (tiles, word) for tiles, word in spelled if fits(tiles) and (not keep or keep(tiles))
    )
    for piece in in_pieces(fitting, 500, lexicon.budget):
        scores = lexicon.scores([word for _, word in piece], matcher.index.allowed)
        yield from (((tiles, word, scores[word]),) for tiles, word in piece if word in scores)


def _unseen(items: Iterable[T], seen: set[T]) -> Iterator[T]:
    """The items that are not yet in a set, which takes each of them."""
    for item in items:
        if item not in seen:
            seen.add(item)
            yield item


def _shown(lexicon: Lexicon, results: Iterator[Result], at_once: int) -> Iterator[Found]:
    """The results with their displays, which are looked up for several at once."""

    def with_displays(some: Iterable[Result]) -> list[Found]:
        piece, found = list(some), []
        shown = lexicon.within(None).displays({word for result in piece for _, word, _ in result})
        for result in piece:
            _, words, scores = zip(*result, strict=True)
            found.append(Found(words, tuple(map(shown.get, words, words)), min(scores)))
        return found

    for first in results:
        yield from _arranged(chain([first], islice(results, at_once - 1)), with_displays)


def _with_lengths(
    found: Iterable[Found], wanted: Lengths, enumerations: Enumerations
) -> Iterator[Found]:
    """The results whose first word has a display of these lengths, each with that display."""
    for one in found:
        if display := enumerations.of(one.words[0], one.display[0]).get(wanted):
            yield replace(one, display=(display, *one.display[1:]))


def _by_score(found: Iterable[Found]) -> list[Found]:
    return sorted(found, key=lambda one: (-one.score, one.words))


def _by_clue(
    lexicon: Lexicon,
    clue: str,
    found: Iterator[Found],
    found_among: Callable[[Iterable[str]], Iterator[Found]] | None,
) -> Iterator[Found]:
    """The best fits first.

    With `found_among`, the results come most familiar first, and the shortlist can be looked up.
    So the rest of a long list is read only if it is wanted.
    """
    from ladderdb.search.meanings.ranking import WEIGHED, ClueRanker

    ranker = ClueRanker(lexicon, split_enumeration(clue)[0])
    given: set[Found] = set()

    def worth_weighing() -> Iterator[Found]:
        yield from _unseen(islice(found, WEIGHED if found_among else None), given)
        if found_among and len(given) == WEIGHED:
            yield from islice(_unseen(found_among(ranker.shortlist), given), WEIGHED)

    def best_first(results: Iterable[Found]) -> list[Found]:
        ranked = ranker.ranked(results, lambda one: (one.words, one.score))
        return [replace(one, sense=sense) if sense else one for one, sense in ranked]

    yield from _arranged(worth_weighing(), best_first)
    yield from _unseen(found, given)


def _arranged(
    found: Iterable[Any], arrange: Callable[[Iterable[Any]], list[Found]]
) -> Iterator[Found]:
    """The results in order. Those found before a stop are still given."""
    try:
        yield from gathered(found, arrange)
    except StoppedError as stop:
        yield from stop.found
        raise
