"""The clues that a sheet may give a word."""

import re
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from ladderdb.core.audiences import suits
from ladderdb.core.filters import WordFilter, audience_of
from ladderdb.core.us_uk import respelled_clue
from ladderdb.core.word_book import BookEntry
from ladderdb.search.meanings.define import book_entry, shortened
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.senses import own_definitions


class Clues:
    """The list's own definition, or else the word book's clues, in the filter's spelling.

    English for children has only the book's. `senses` are clues from `school_senses`, which take
    the place of the book's usual ones.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        allowed: WordFilter,
        *,
        senses: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        self._lexicon, self._spelling, self._senses = lexicon, allowed.spelling, senses
        self._for_children = audience_of(allowed) == "kids" and lexicon.is_english()
        self.clues_for = cache(self._clues_for)

    def _clues_for(self, word: str) -> tuple[str, ...]:
        """All the clues that suit, the plainest first."""
        if not self._for_children and (definition := self._definition_of(word)):
            return (self._respelled(definition, word),)
        entry = book_entry(self._lexicon, word)
        if entry and word in self._senses:
            return (self._respelled(self._senses[word], word),)
        return self.clues_in(entry) if entry else ()

    def clues_in(self, entry: BookEntry) -> tuple[str, ...]:
        """Those of a line's clues that suit."""
        return tuple(self._respelled(clue, entry.word) for clue in self._for_audience(entry))

    def _respelled(self, clue: str, word: str) -> str:
        return respelled_clue(clue, word, self._spelling) if self._lexicon.is_english() else clue

    def _for_audience(self, entry: BookEntry) -> tuple[str, ...]:
        """A child can be given a harder word's plain clue."""
        if not self._for_children:
            return entry.clues
        is_easy = entry.audience == "family" and all(
            suits(word, "kids") for word in re.findall("[a-z]{2,}", entry.clue.lower())
        )
        return entry.clues[:1] if entry.audience == "kids" or is_easy else ()

    def _definition_of(self, word: str) -> str:
        """The list's first definition that is clean and does not give the word away."""
        defined = own_definitions(self._lexicon, [word]).get(word, ())
        clean = (shortened(text) for text, offensive in defined if not offensive)
        return next((text for text in clean if word not in text.lower()), "")
