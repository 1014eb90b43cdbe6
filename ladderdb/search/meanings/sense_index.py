"""Finding the WordNet senses that fit some stems, from the bundled FTS5 index and links.

FTS5's own ranking is not used. It knows nothing of the links, and puts fewer answers first.
"""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate

from ladderdb.core import bundled

INDEX_FILE = "english-index.sqlite"

# A stem's worth in each of the index's columns.
_WORTHS = {"names": 1.2, "definition": 1.0, "examples": 0.4}
# The shares that pass from a sense to a narrower one, and to any other relation.
_NARROWER, _RELATED = 0.7, 0.5
_TOO_COMMON_TO_SPREAD = 1_500


@cache
def _index() -> sqlite3.Connection:
    address = (bundled.folder("data") / INDEX_FILE).as_uri()
    return sqlite3.connect(f"{address}?immutable=1", uri=True, check_same_thread=False)


def _senses_with(stem: str) -> list[tuple[int, str]]:
    """(sense's number, column) for each place of a stem."""
    return _index().execute("SELECT doc, col FROM places WHERE term = ?", [stem]).fetchall()


@cache
def _links() -> list[str]:
    return bundled.lines("english-links.txt")


@lru_cache(1_000)
def rarity(stem: str) -> float:
    """How much a stem tells: about 4 for "large", and 11 for one that hardly any sense has."""
    return math.log(len(_links()) / (len(_senses_with(stem)) + 1))


def sense_worths(stems: Iterable[str]) -> dict[int, float]:
    """Each stem gives its rarity to the senses that have it, and less to their near relations."""
    worths: dict[int, float] = defaultdict(float)
    for stem in stems:
        stems_worth = rarity(stem)
        for number, share in _shares(stem).items():
            worths[number] += stems_worth * share
    return worths


def _shares(stem: str) -> dict[int, float]:
    direct = {number: _WORTHS[column] for number, column in _senses_with(stem)}
    shares, is_rare = dict(direct), len(direct) < _TOO_COMMON_TO_SPREAD
    for number, worth in direct.items():
        named = worth == _WORTHS["names"]
        if named or (worth == _WORTHS["definition"] and is_rare):
            for other, share in _relations(number, named):
                shares[other] = max(shares.get(other, 0), worth * share)
    return shares


def _relations(number: int, named: bool) -> Iterator[tuple[int, float]]:
    """A sense's near relations and their shares. One that the clue names reaches a step further."""
    links = _links()
    narrower, _, others = links[number - 1].partition("\t")
    for other in _numbers(narrower):
        yield other, _NARROWER if named else _RELATED
        if named:
            for further in _numbers(links[other - 1].partition("\t")[0]):
                yield further, _NARROWER**2
    yield from ((other, _NARROWER if named else _RELATED) for other in _numbers(others))


def _numbers(gaps: str) -> Iterator[int]:
    return accumulate(map(int, gaps.split()))
