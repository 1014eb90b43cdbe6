"""The game's rules: judging one word, or one step."""

from collections.abc import Collection, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ladderdb.core.filters import WordFilter, audience_of
from ladderdb.core.messages import counted, quoted
from ladderdb.ladders.rules import Rules, is_step, keeps_length, moves_in_words
from ladderdb.ladders.solving.solve import may_be_unlisted
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.lookup import unknown_word


@dataclass(frozen=True)
class Fault:
    """Why a step is not allowed."""

    kind: Literal["length", "unknown", "filtered", "not_a_step"]
    message: str


class Judge(NamedTuple):
    """The rules of one ladder, whose ends are exempt from the word filter.

    `passed` has words that are known to be listed and allowed, and so need no query.
    """

    lexicon: Lexicon
    rules: Rules
    ends: Collection[str]
    passed: Set[str] = frozenset()

    def step(self, previous: str, word: str) -> Fault | None:
        """The first rule that a step breaks: length, then the list and filter, then the move."""
        if abs(len(word) - len(previous)) > (0 if keeps_length(self.rules) else 1):
            sizes = f"{counted(len(word), 'letter')}, but {quoted(previous)} has {len(previous)}"
            return Fault("length", f"{quoted(word)} has {sizes}.")
        if fault := self.word(word):
            return fault
        if not is_step(previous, word, self.rules.moves, self.lexicon.speller):
            moves = moves_in_words(self.rules)
            return Fault("not_a_step", f"{quoted(previous)} to '{word}' is not a step: {moves}.")
        return None

    def word(self, word: str) -> Fault | None:
        """Why the ladder may not hold a word."""
        if word in self.passed:
            return None
        listed, allowed = self.lexicon.find([word]).get(word), self.rules.words
        if word in self.ends and (listed or may_be_unlisted(word, self.rules)):
            return None
        if not listed:
            return Fault("unknown", unknown_word(self.lexicon, word, allowed).message)
        # The query would say so too, but it must first parse every word that is avoided.
        if word not in self.lexicon.barred(allowed) and self.lexicon.find([word], allowed):
            return None
        why = self._why_filtered(listed)
        return Fault("filtered", f"The word filter leaves out '{word}': {why}.")

    def _why_filtered(self, listed: Word) -> str:
        allowed = self.rules.words
        if listed.score < (allowed.min_score or 0):
            return f"its score is {listed.score}, under {allowed.min_score}"
        if listed.proper and allowed.proper is False:
            return "it is proper"
        if listed.phrase and allowed.phrases is False:
            return "it is a phrase"
        if listed.word in self.lexicon.barred(WordFilter(avoid=allowed.avoid)):
            return "it is avoided"
        if self.lexicon.is_spelled_otherwise(listed.word, allowed):
            return f"it is not the {str(allowed.spelling).upper()} spelling"
        if self.lexicon.is_offensive(listed.word):
            return "it is offensive"
        return f"it does not suit the audience {audience_of(allowed)}"
