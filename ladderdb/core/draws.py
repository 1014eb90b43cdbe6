"""A seeded choice that stays the same when other candidates come and go."""

import hashlib
import os
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from ladderdb.core.chance import Chance
from ladderdb.core.limits import check_range

if TYPE_CHECKING:
    from numpy import uint64
    from numpy.typing import NDArray

Fingerprints = TypeVar("Fingerprints", int, "NDArray[uint64]")

_LAST_RANK = 2**64 - 1


@lru_cache(2**15)
def fingerprint(text: str) -> int:
    """A hash of 64 bits that is the same on every platform."""
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def seed_of(chosen: int | date | None) -> int | None:
    """A seed as a number. A day's is YYYYMMDD."""
    return int(f"{chosen:%Y%m%d}") if isinstance(chosen, date) else chosen


class Draw:
    """Ranks each candidate by a hash of a seed, an occasion and the candidate itself.

    A setter takes the first that suits, so a candidate matters only where it would have come first.

    >>> monday = Draw(1).on("2027-01-04")
    >>> monday.ranked(["cold", "warm", "cool"]), monday.ranked(["cold", "warm"])
    (['cold', 'cool', 'warm'], ['cold', 'warm'])
    """

    def __init__(self, seed: int | None) -> None:
        """With no seed, the draw cannot be repeated."""
        check_range("seed", seed or 0, 0)
        self._key = fingerprint(os.urandom(8).hex() if seed is None else f"{seed:x}")

    def on(self, occasion: object) -> "Draw":
        """The separate draw for a date, a name or a number."""
        return Draw(fingerprint(f"{self._key} {occasion}"))

    def rank_of(self, fingerprints: Fingerprints) -> Fingerprints:
        """The rank of one fingerprint, or of a whole array. The lowest comes first."""
        # Multiplying by an odd number shuffles them, at far less cost than hashing each again.
        return fingerprints * (self._key | 1) & _LAST_RANK  # type: ignore[return-value]

    def rank(self, candidate: str) -> int:
        """A candidate's rank."""
        return self.rank_of(fingerprint(candidate))

    def ranked(self, candidates: Iterable[str]) -> list[str]:
        """The candidates from first to last."""
        return sorted(candidates, key=self.rank)

    def fraction(self, candidate: str) -> float:
        """A candidate's rank, as a number from 0 to 1."""
        return self.rank(candidate) / _LAST_RANK

    def chance(self) -> Chance:
        """Random numbers for this occasion, for what has no candidates to rank, such as dice."""
        return Chance(self._key)


def draw_by(chance: Chance) -> Draw:
    """A new draw that takes one random number, where a shuffle takes one for each candidate."""
    return Draw(chance.below(2**53))
