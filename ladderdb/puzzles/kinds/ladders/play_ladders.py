"""Ladders to play.

A game's words are the same for every ladder of its length, so that a site stores them once. Each
is a word, and perhaps a space and a mark:

- `cold 93` may be typed, and a hint may use it. The number is how friendly it is.
- `damn` may be typed, but does not suit the audience.
- `paul name` and `asis phrase` may not be typed. They are there so that a refusal can say why.
"""

from functools import lru_cache
from itertools import islice

from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter, chosen_by_us
from ladderdb.core.messages import joined
from ladderdb.ladders.rules import CLASSIC, Rules
from ladderdb.ladders.solving.solve import ShortestLadders
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Game
from ladderdb.puzzles.typed_words import spelling_of
from ladderdb.store import bulk

_LADDERS_SHOWN = 12
_MOST_KEYS = 66


def game_between(brief: Brief, start: str, end: str, relation: str | None = None) -> Game:
    """The game from one word to another. Its par is the least over all that may be typed.

    ladders: the friendliest of the `count` shortest that suit the audience, without those that
        needlessly use an obscure word. They may be over par.
    words: their words and the ends, with clues.
    everyday: the score from which a hint prefers a word.
    alphabet: the keys of the keyboard, or none if there would be too many.
    """
    lexicon = brief.lexicon.for_ladders(brief.asked)
    best = ShortestLadders(lexicon, start, end, CLASSIC).solution
    start, end = best.start, best.end
    if start == end:
        raise InputError(f"The ladder starts and ends at '{start}'.", parameter="end")
    if best.steps is None:
        raise InputError(
            joined(f"There is no ladder from '{start}' to '{end}'.", best.reason or "")
        )
    suitable = ShortestLadders(lexicon, start, end, Rules(words=_for_hints(brief)))
    friendliest = [list(ladder) for ladder in islice(suitable, _LADDERS_SHOWN)]
    familiar = set(brief.lexicon.scores(set().union(*friendliest), brief.allowed))
    ladders = [one for one in friendliest if familiar.issuperset(one[1:-1])] or friendliest[:1]
    shown = sorted({start, end}.union(*ladders))
    puzzle = brief.document(
        "ladder",  # not "ladders", which is a sheet's and has other keys
        used=shown,
        reasons={},
        start=start,
        end=end,
        par=best.steps,
        relation=relation,
        ladders=ladders,
        count=suitable.solution.count,
        words=[{"word": word, "clue": brief.clue_for(word)} for word in shown],
        everyday=lexicon.everyday_score or 0,
        alphabet=lexicon.alphabet if len(lexicon.alphabet) <= _MOST_KEYS else "",
        spelling=spelling_of(lexicon),
    )
    return Game(puzzle, _marked_words(brief, len(start)))


def _for_hints(brief: Brief) -> WordFilter:
    return chosen_by_us(brief.asked, "family")


@lru_cache(4)
def _marked_words(brief: Brief, length: int) -> tuple[str, ...]:
    """Every listed word of a length with its mark, in alphabetical order."""
    lexicon, whole = brief.lexicon.for_ladders(brief.asked), brief.lexicon.whole()
    may_be_typed = set(bulk.of_length(lexicon, length, EVERY_WORD))
    left_out = whole.find(set(bulk.of_length(whole, length, EVERY_WORD)) - may_be_typed)
    marks = {
        **{word: "phrase" if listed.phrase else "name" for word, listed in left_out.items()},
        **lexicon.friendliness(lexicon.scores(may_be_typed, _for_hints(brief))),
    }
    words = sorted(may_be_typed.union(left_out))
    return tuple(f"{word} {marks[word]}" if word in marks else word for word in words)
