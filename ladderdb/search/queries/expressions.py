"""A user's regular expression, which may backtrack for ever, so it runs where it can be stopped."""

import re
from collections.abc import Iterator
from functools import partial

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.worker import in_worker
from ladderdb.search.queries.matcher import Matcher
from ladderdb.search.queries.tree import Node
from ladderdb.store.lexicon import Candidate

_PIECE = 5_000


def searched(matcher: Matcher, source: str, node: Node) -> Iterator[list[Candidate]]:
    """The words that fit a node and in which an expression finds a match, in pieces."""
    if len(source) > limits.QUERY_CHARACTERS:
        raise limits.over_limit("The expression", f"{limits.QUERY_CHARACTERS} characters")
    try:
        re.compile(source)
    except (re.error, OverflowError) as error:
        raise InputError(f"That is not a regular expression: {error}.") from error
    return _pieces(matcher, source, node)


def _pieces(matcher: Matcher, source: str, node: Node) -> Iterator[list[Candidate]]:
    index, fits = matcher.index, matcher.test(node)
    rows = index.lexicon.matching(matcher.lengths(node), index.allowed)
    work = partial(_places, source, "\n".join(word for _, word, _ in rows))
    for places in in_worker(work, index.lexicon.budget):
        yield [rows[at] for at in places if fits(rows[at][0])]


def _places(source: str, text: str) -> Iterator[list[int]]:
    words, search = text.splitlines(), re.compile(source, re.IGNORECASE).search
    for start in range(0, len(words), _PIECE):
        yield [at for at, word in enumerate(words[start : start + _PIECE], start) if search(word)]
