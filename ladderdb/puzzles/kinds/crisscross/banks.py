"""The word banks of a crisscross that has no clues."""

from collections.abc import Iterable
from itertools import groupby

from ladderdb.puzzles.document import Answer


def by_length(entries: Iterable[Answer]) -> list[list[Answer]]:
    """The entries in banks of one length each. A word that would be alone joins the next bank.

    >>> banks = by_length({"word": word} for word in ["at", "cat", "hat", "that", "chat", "chats"])
    >>> [[entry["word"] for entry in bank] for bank in banks]
    [['at', 'cat', 'hat'], ['chat', 'that', 'chats']]
    """
    ordered = sorted(entries, key=lambda entry: (len(entry["word"]), entry["word"]))
    banks: list[list[Answer]] = []
    for _, alike in groupby(ordered, key=lambda entry: len(entry["word"])):
        if banks and len(banks[-1]) == 1:
            banks[-1] += alike
        else:
            banks.append(list(alike))
    if len(banks) > 1 and len(banks[-1]) == 1:
        banks[-2:] = [banks[-2] + banks[-1]]
    return banks
