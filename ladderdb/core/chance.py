"""Seeded randomness that gives the same results on every platform and Python version."""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ladderdb.core.limits import check_range

T = TypeVar("T")


class Chance:
    """Choices made from `Random.random` alone, the one method Python promises not to change."""

    def __init__(self, seed: int | None) -> None:
        check_range("seed", seed or 0, 0)  # Random would treat -1 as 1
        self.fraction = random.Random(seed).random

    def below(self, count: int) -> int:
        """A number from 0 to count - 1."""
        return int(self.fraction() * count)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a random order."""
        return sorted(items, key=lambda _: self.fraction())


def glibc_rand(seed: int) -> Iterator[int]:
    """The numbers that glibc's rand() returns after srand(seed).

    >>> next(glibc_rand(1))
    1804289383
    """
    seed = seed % 2**32 or 1
    state = deque([seed - 2**32 if seed >= 2**31 else seed], maxlen=31)
    for _ in range(30):
        state.append(16807 * state[-1] % (2**31 - 1))
    state.rotate(-3)

    def advance() -> int:
        state.append((state[0] + state[-3]) % 2**32)
        return state[-1] >> 1

    for _ in range(310):
        advance()
    while True:
        yield advance()
