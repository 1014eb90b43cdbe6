"""The rows of the tables of senses: the lists' own definitions, then those of `english`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from ladderdb.core import bundled
from ladderdb.core.english import has_offensive_word
from ladderdb.ingest.vocabulary import Vocabulary
from ladderdb.store.senses import MEANINGS_FILE, SENSES_FILE, meanings

Row = tuple[object, ...]


class SenseRows:
    """`english`'s senses keep their numbers, and the lists' own follow them."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._bundled = bundled.lines(SENSES_FILE) if vocabulary.curated else []
        texts = dict.fromkeys(text for own in vocabulary.definitions.values() for text in own)
        self._numbers = {text: n for n, text in enumerate(texts, len(self._bundled) + 1)}

    def senses(self) -> Iterator[Row]:
        """(id, part, text)."""
        for line in self._bundled:
            number, part, text, *_ = line.split("\t")
            yield int(number), part, text
        yield from ((number, "", text) for text, number in self._numbers.items())

    def word_senses(self, ids: Mapping[str, int]) -> Iterator[Row]:
        """(word_id, rank, sense_id, base, offensive), in the order of their key."""
        own = self._vocabulary.definitions
        lines = bundled.lines(MEANINGS_FILE) if self._vocabulary.curated else []
        borrowed = {line.partition("\t")[0]: line for line in lines}
        for word in sorted(borrowed | own, key=ids.__getitem__):
            word_id, found = ids[word], meanings(borrowed.get(word, ""))
            if word in own:
                found = chain(self._own_meanings(own[word]), found)
            for rank, (number, base, offensive) in enumerate(found, 1):
                yield word_id, rank, number, base, int(offensive)  # sqlite3 binds a bool slowly

    def _own_meanings(self, texts: Iterable[str]) -> Iterator[tuple[int, None, bool]]:
        is_english = self._vocabulary.language == "en"
        for text in texts:
            yield self._numbers[text], None, is_english and has_offensive_word(text)
