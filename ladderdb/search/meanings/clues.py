"""The clues that a sheet may give a word."""

import re
from collections.abc import Mapping
from functools import cache

from ladderdb.core.audiences import Audience, suits
from ladderdb.core.word_book import BookEntry
from ladderdb.search.meanings.define import book_entry, shortened
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.senses import own_definitions


class Clues:
    """The user's own clue, or else the list's own definition, or else the word book's clues.

    English for children has only the user's clues and the book's.
    """

    def __init__(self, lexicon: Lexicon, audience: Audience, own: Mapping[str, str]) -> None:
        self._lexicon = lexicon
        self._own = {
            lexicon.speller.word(str(word)): str(clue) for word, clue in own.items() if clue
        }
        self._for_children = audience == "kids" and lexicon.is_english()
        self.clues_for = cache(self._clues_for)

    def clue_for(self, word: str) -> str:
        """The plainest clue, or nothing if none is known."""
        return next(iter(self.clues_for(word)), "")

    def _clues_for(self, word: str) -> tuple[str, ...]:
        """All the clues that suit, the plainest first."""
        if word in self._own:
            return (self._own[word],)
        if not self._for_children and (definition := self._definition_of(word)):
            return (definition,)
        entry = book_entry(self._lexicon, word)
        return self.clues_in(entry) if entry else ()

    def clues_in(self, entry: BookEntry) -> tuple[str, ...]:
        """Those of a line's clues that suit. A child can be given a harder word's plain clue."""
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
