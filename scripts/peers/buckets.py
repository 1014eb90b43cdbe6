"""A word list and its edges, by the usual wildcard buckets."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import combinations
from pathlib import Path


def read_words(path: str) -> set[str]:
    return {
        word for word in Path(path).read_text(encoding="utf-8").lower().split() if word.isalpha()
    }


def additions(words: Collection[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        shorter = {word[:at] + word[at + 1 :] for at in range(len(word))}
        yield from ((other, word) for other in shorter if other in words)


def edges(words: Collection[str]) -> Iterator[tuple[str, str]]:
    buckets = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            buckets[f"{word[:at]}_{word[at + 1 :]}"].append(word)
    for bucket in buckets.values():
        if len(bucket) > 1:
            yield from combinations(bucket, 2)
