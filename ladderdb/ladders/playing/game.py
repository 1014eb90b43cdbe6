"""A ladder game in progress."""

from collections.abc import Collection
from dataclasses import replace

from ladderdb.core import limits
from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter, at_least, chosen_by_us
from ladderdb.ladders.playing.judge import Fault, Judge
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.solving.solve import friendliest, read_ends
from ladderdb.store.lexicon import Lexicon


class LadderGame:
    """A player's way from `start` to `end`. `answer` and `par` are None if there is no ladder.

    The player may type any word that the rules allow, and par is the least over those words.
    """

    def __init__(
        self, lexicon: Lexicon, start: str, end: str, *, rules: Rules, hint_score: int | None
    ) -> None:
        limits.check_range("hint_score", hint_score or 0, 0, 100)
        self._lexicon = lexicon
        self.start, self.end = read_ends(lexicon, start, end, rules)
        fit = lexicon.in_one_spelling(chosen_by_us(rules.words, "family"), (self.start, self.end))
        self.spelling = fit.spelling
        # Hints keep to one spelling, but a player may type either, so par counts both.
        self._rules = rules = replace(rules, words=replace(rules.words, spelling=None))
        self._judge = Judge(lexicon, rules, (self.start, self.end))
        score = lexicon.everyday_score if hint_score is None else hint_score
        self._for_hints = [at_least(fit, score), fit] if score else [fit]
        self.ladder: Ladder = (self.start,)
        self.answer: Ladder | None = friendliest(lexicon, self.start, self.end, rules)
        self.par: int | None = len(self.answer) - 1 if self.answer else None

    @property
    def steps(self) -> int:
        """The steps taken so far."""
        return len(self.ladder) - 1

    @property
    def won(self) -> bool:
        """Whether the player has reached the end."""
        return self.ladder[-1] == self.end

    @checked
    def move(self, word: str) -> Fault | None:
        """Take a step, or say why it is not allowed."""
        if self.won:
            raise InputError("The game is over: the ladder has reached its end.")
        word = self._lexicon.speller.word(word)
        fault = self._judge.step(self.ladder[-1], word)
        if not fault:
            self.ladder += (word,)
        return fault

    def undo(self) -> bool:
        """Take back the last step; False if there is none."""
        if self.steps == 0:
            return False
        self.ladder = self.ladder[:-1]
        return True

    def way_on(self) -> Ladder | None:
        """The friendliest shortest ladder from the current word that does not go back.

        None means a dead end: every way to the end is through a word that led here.
        """
        return self._way(self.ladder[-1], self._rules.words, self._behind())

    def hint(self) -> Ladder | None:
        """A clean way on, in everyday words if there is one, even though it may be longer."""
        ways = (self._way(self.ladder[-1], one, self._behind()) for one in self._for_hints)
        return next(filter(None, ways), None)

    def example(self) -> Ladder | None:
        """The ladder to show at the end: the shortest clean one, in everyday words if it can be."""
        ways = (self._way(self.start, allowed, ()) for allowed in self._for_hints)
        return min(filter(None, ways), key=len, default=None)

    def _behind(self) -> list[str]:
        behind: list[str] = []
        for word in self.ladder:
            if word in behind:  # the player went in a loop, so its words may be used again
                del behind[behind.index(word) :]
            behind.append(word)
        return behind

    def _way(self, origin: str, allowed: WordFilter, behind: Collection[str]) -> Ladder | None:
        rules = replace(self._rules, words=replace(allowed, avoid={*allowed.avoid, *behind}))
        return friendliest(self._lexicon, origin, self.end, rules)
