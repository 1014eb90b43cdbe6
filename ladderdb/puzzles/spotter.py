"""Spotting words that lie hidden in a run of letters."""

from collections.abc import Iterable, Iterator


class Spotter:
    """Finds some words of two letters or more in any text, forwards or backwards.

    >>> list(Spotter(["cat", "pot"]).spans("stop a cat"))
    [(1, 4), (7, 10)]
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self._readings = {reading for word in self.words for reading in (word, word[::-1])}
        self._beginnings = {
            reading[:end] for reading in self._readings for end in range(2, len(reading) + 1)
        }

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """The start and end of each word in the text, as for a slice."""
        for start in range(len(text) - 1):
            end = start + 2
            while end <= len(text) and text[start:end] in self._beginnings:
                if text[start:end] in self._readings:
                    yield start, end
                end += 1

    def count_in(self, text: str) -> int:
        """How many times a word appears in the text."""
        return len(list(self.spans(text)))

    def is_all_of(self, text: str) -> bool:
        """Whether the whole text is one of the words, read either way."""
        return text in self._readings
