"""How much of a grid's answers a clue gives away."""

from collections.abc import Collection

from ladderdb.core import spelling
from ladderdb.grids.phrases import LITTLE_WORDS, parts_of, words_in
from ladderdb.grids.roots import forms
from ladderdb.store.lexicon import Lexicon

_MOST_WORDS_IN_AN_ANSWER = 5


class Giveaways:
    """Finds the answers of one grid in clues."""

    def __init__(self, lexicon: Lexicon, answers: Collection[str]) -> None:
        self._answers = set(map(spelling.without_accents, answers))
        self._forms: set[str] = set()
        if lexicon.is_english():
            parts = {part for answer in self._answers for part in parts_of(answer, answer)}
            self._forms.update(*map(forms, parts - LITTLE_WORDS))

    def count(self, clue: str) -> tuple[int, int]:
        """How many answers a clue holds, and how many forms of an answer or of its words."""
        words = words_in(clue)
        phrases = {
            "".join(words[start : start + length])
            for start in range(len(words))
            for length in range(1, _MOST_WORDS_IN_AN_ANSWER + 1)
        }
        related = [word for word in words if self._forms and forms(word) & self._forms]
        return len(phrases & self._answers), len(related)
