"""The clues that a constructor need not write: a list's own definitions, and the word book's."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from ladderdb.core import spelling, word_book
from ladderdb.core.audiences import suits
from ladderdb.core.filters import COMMON_SCORE, WordFilter, audience_of
from ladderdb.search.meanings.clues import Clues
from ladderdb.search.meanings.define import book_entry
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.senses import all_own_definitions


class StockClues:
    """The clues that suit a filter's audience, in its spelling. An entry is given by its tiles."""

    def __init__(self, lexicon: Lexicon, allowed: WordFilter) -> None:
        self._lexicon, self._audience = lexicon, audience_of(allowed)
        self._clues = Clues(lexicon, allowed)

    def entries(self) -> set[str]:
        """Every entry that has a clue."""
        in_book = word_book.words_with_clues() if self._lexicon.is_english() else ()
        return {*filter(self._suits, in_book), *filter(self.choices, self._defined)}

    def choices(self, entry: str) -> list[str]:
        """An entry's clues, with the plainest first."""
        if not self._suits(entry):
            return []
        words = self._defined.get(entry, [entry])
        own = [clue for word in words for clue in self._clues.clues_for(word)]
        if not own:
            return []
        # A definition is written in lower case, and a clue is not.
        clues = (clue[0].upper() + clue[1:] for clue in own if clue)
        return list(dict.fromkeys([*clues, *self._in_book(entry)]))

    def best_together(self, entries: Collection[str]) -> dict[str, str]:
        """For each entry of a grid that has clues, the first that gives away least of the rest."""
        if not (choices := {entry: found for entry in entries if (found := self.choices(entry))}):
            return {}
        from ladderdb.grids.giveaways import Giveaways

        giveaways = Giveaways(self._lexicon, entries)
        return {entry: min(clues, key=giveaways.count) for entry, clues in choices.items()}

    def _in_book(self, entry: str) -> Iterator[str]:
        """The book's clues, and those of the familiar twins, which a grid does not tell apart."""
        if not (line := book_entry(self._lexicon, entry)):
            return
        yield from self._clues.clues_in(line)
        for twin in word_book.twins().get(line.word, ()):
            if twin.score >= COMMON_SCORE and twin.audience in ("kids", "family"):
                yield from self._clues.clues_in(twin)

    def _suits(self, entry: str) -> bool:
        if not self._lexicon.is_english():
            return True
        return suits(spelling.without_accents(entry), self._audience)

    @cached_property
    def _defined(self) -> dict[str, list[str]]:
        """The words that the list itself defines, by their tiles."""
        words = defaultdict(list)
        for word in dict(all_own_definitions(self._lexicon)):
            words[self._lexicon.speller.as_tiles(word)].append(word)
        return words
