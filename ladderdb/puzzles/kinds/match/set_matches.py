"""Setting matches: the words in small groups, each with its clues in another order."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from ladderdb.core.errors import NoPuzzleError
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer, Document
from ladderdb.puzzles.kinds.match import SHEET
from ladderdb.puzzles.kinds.match.halves import halves_of
from ladderdb.puzzles.kinds.match.layout import LONGEST_WORD, fits_a_page
from ladderdb.puzzles.own_words import OwnWord
from ladderdb.puzzles.word_pages import different_pages

_LENGTHS_TO_CHOOSE = range(3, 10)
_DEALS = 8
# With fewer words than this to cut in half, they go among the others and not in a group apart.
_SMALLEST_GROUP = 3

Group = list[Answer]


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` matches. Each favours the words that the earlier ones left out."""

    def page_of(words: Sequence[OwnWord]) -> Document:
        return _document(brief, *_pageful(brief, words))

    yield from different_pages(
        SHEET, brief, count, page_of=page_of, own=brief.listed, lengths=_LENGTHS_TO_CHOOSE
    )


def _pageful(brief: Brief, words: Sequence[OwnWord]) -> tuple[list[Answer], dict[str, str]]:
    """The words that a page can take; and why it cannot take each of the others."""
    items: list[Answer] = []
    reasons = {}
    occurrences: Counter[str] = Counter()
    for word, _ in words:
        brief.lexicon.budget.check()
        answer = brief.answer(word, occurrence=occurrences[word])
        occurrences[word] += 1
        if obstacle := _obstacle(brief, answer, items):
            reasons[word] = obstacle
        else:
            items.append(answer)
    return items, reasons


def _obstacle(brief: Brief, answer: Answer, items: Sequence[Answer]) -> str:
    """What keeps an answer from joining the items; or nothing."""
    if len(answer["word"]) > LONGEST_WORD:
        return f"over {LONGEST_WORD} letters long"
    if not answer["clue"] and len(answer["word"]) == 1:
        return "no clue, and too short to cut in half"
    if answer["clue"] and any(answer["clue"].lower() == item["clue"].lower() for item in items):
        return "the same clue as another word"
    if not fits_a_page([answer], 1):
        return "the clue is too long for a page"
    most_groups = len(items) // brief.level.pairs + 2
    return "" if fits_a_page([*items, answer], most_groups) else "no room on the page"


def _document(brief: Brief, answers: Sequence[Answer], reasons: dict[str, str]) -> Document:
    items: list[Answer] = []
    orders = []
    for group in _best_deal(brief, answers):
        orders.append(_deranged(brief, range(len(items), len(items) + len(group))))
        items += group
    if len(items) < 2:
        hint = "Give two words or more, each with a clue of its own or at least two letters."
        raise NoPuzzleError("A match needs at least two words that can be told apart.", hint=hint)
    uncut = {one["word"]: "no clue, and no way to halve it that has one answer" for one in answers}
    used = [item["word"] for item in items]
    return brief.document("match", used=used, reasons=uncut | reasons, items=items, groups=orders)


def _best_deal(brief: Brief, answers: Sequence[Answer]) -> list[Group]:
    """The first deal into groups that loses no word, or else the one that loses the fewest."""
    deals = []
    for _ in range(_DEALS):
        brief.lexicon.budget.check()
        groups = (_with_halves(brief, group) for group in _dealt(brief, answers))
        deals.append([group for group in groups if len(group) > 1])
        if sum(map(len, deals[-1])) == len(answers):
            break
    return max(deals, key=lambda deal: sum(map(len, deal)))


def _dealt(brief: Brief, answers: Sequence[Answer]) -> Iterator[Group]:
    """Groups of even size, small enough that their lines can be followed. Clues come first."""
    shuffled = brief.chance.shuffled(answers)
    piles = [[one for one in shuffled if bool(one["clue"]) == clued] for clued in (True, False)]
    if min(map(len, piles)) < _SMALLEST_GROUP:
        piles = [shuffled]
    for pile in piles:
        groups = math.ceil(len(pile) / brief.level.pairs)
        yield from (pile[first::groups] for first in range(groups))


def _with_halves(brief: Brief, group: Group) -> Group:
    """A group, in which each word that has no clue is cut in half or else left out."""
    unclued = [item["display"] for item in group if not item["clue"]]
    halves = dict(zip(unclued, halves_of(brief, unclued), strict=True))
    kept = []
    for item in group:
        if item["clue"]:
            kept.append(item)
        elif cut := halves[item["display"]]:
            kept.append(item | {"halves": list(cut)})
    return kept


def _deranged(brief: Brief, rows: range) -> list[int]:
    """The rows in an order in which no line goes straight across. There must be two or more."""
    while True:
        order = brief.chance.shuffled(rows)
        if all(one != other for one, other in zip(order, rows, strict=True)):
            return order
