"""The rules of a ladder: which words and which kinds of step."""

from collections.abc import Collection
from dataclasses import dataclass

from ladderdb.core import spelling
from ladderdb.core.arguments import check_fields
from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import quoted
from ladderdb.core.speller import Speller

Ladder = tuple[str, ...]

CHANGE, ADD_REMOVE, ANAGRAM = "change", "add-remove", "anagram"
MOVES = {
    CHANGE: "change exactly one letter",
    ADD_REMOVE: "add or remove one letter",
    ANAGRAM: "rearrange the letters",
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a ladder may do.

    words: the words it may pass through; its own ends are exempt.
    moves: any of "change", "add-remove" and "anagram".
    any_ends: whether its start and end may be letters that are not in the list.
    """

    words: WordFilter = EVERY_WORD
    moves: Collection[str] = frozenset({CHANGE})
    any_ends: bool = False

    def __post_init__(self) -> None:
        check_fields(self)
        moves = self.moves.split(",") if isinstance(self.moves, str) else self.moves
        moves = [move.strip().lower() for move in moves] or [""]
        for move in moves:
            if move not in MOVES:
                hint = f"Choose from {', '.join(MOVES)}."
                raise InputError(f"There is no move {quoted(move)}.", parameter="moves", hint=hint)
        object.__setattr__(self, "moves", frozenset(moves))


CLASSIC = Rules()


def moves_in_words(rules: Rules) -> str:
    """What a step may do, for a player."""
    return ", or ".join(MOVES[move] for move in MOVES if move in rules.moves)


def only_changes(rules: Rules) -> bool:
    """Whether the components that ingest found hold under these rules."""
    return rules.moves == {CHANGE}


def keeps_length(rules: Rules) -> bool:
    """Whether every word of a ladder has the same length."""
    return ADD_REMOVE not in rules.moves


def is_step(word: str, other: str, moves: Collection[str], speller: Speller) -> bool:
    """Whether one of the moves turns a word into another."""
    if len(word) != len(other):
        shorter, longer = sorted((word, other), key=len)
        return ADD_REMOVE in moves and shorter in spelling.without_one(longer)
    if CHANGE in moves and len(spelling.changed_positions(word, other)) == 1:
        return True
    if ANAGRAM not in moves or speller.as_tiles(word) == speller.as_tiles(other):
        return False
    return speller.sorted_letters(word) == speller.sorted_letters(other)
