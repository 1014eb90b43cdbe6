"""Setting scrambles: as many of the words as fit a page, each with a jumble of its own."""

from collections.abc import Iterator, Sequence

from ladderdb.core.errors import NoPuzzleError
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer, Document
from ladderdb.puzzles.kinds.scramble import SHEET
from ladderdb.puzzles.kinds.scramble.jumbles import jumbles_of
from ladderdb.puzzles.kinds.scramble.layout import LONGEST_WORD, fits_a_page
from ladderdb.puzzles.own_words import OwnWord
from ladderdb.puzzles.word_pages import different_pages

_LENGTHS_TO_CHOOSE = range(4, 10)


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` scrambles. Each favours the words that the earlier ones left out."""

    def page_of(words: Sequence[OwnWord]) -> Document:
        items, reasons = _items(brief, words)
        if not items:
            cause = f"No word can be jumbled: {'; '.join(dict.fromkeys(reasons.values()))}."
            raise NoPuzzleError(cause, hint=f"Give some words of 4 to {LONGEST_WORD} letters.")
        items = _out_of_order(brief, items)
        used = [item["word"] for item in items]
        return brief.document("scramble", used=used, reasons=reasons, items=items)

    yield from different_pages(
        SHEET, brief, count, page_of=page_of, own=brief.listed, lengths=_LENGTHS_TO_CHOOSE
    )


def _items(brief: Brief, words: Sequence[OwnWord]) -> tuple[list[Answer], dict[str, str]]:
    """The items for a page, in the words' order; and why each other word has none."""
    items: list[Answer] = []
    reasons = {}
    listed = [word.letters for word in words]
    for at, word in enumerate(listed):
        brief.lexicon.budget.check()
        answer = brief.answer(word, occurrence=listed[:at].count(word))
        reason = _obstacle(answer, items)
        jumbles = [] if reason else jumbles_of(brief, word, others=listed)
        taken = {item["letters"] for item in items}
        if free := [jumble for jumble in jumbles if jumble not in taken]:
            items.append({"letters": free[0], **answer})
        elif jumbles:
            reasons[word] = "other words of the list have taken every jumble"
        else:
            reasons[word] = reason or "every jumble is a word, or is unsuitable"
    return items, reasons


def _obstacle(answer: Answer, items: Sequence[Answer]) -> str:
    """What keeps an answer from joining the items, whatever its jumble; or nothing."""
    if len(set(answer["word"])) == 1:
        return "only one order of the letters"
    if len(answer["word"]) > LONGEST_WORD:
        return f"over {LONGEST_WORD} letters long"
    if not fits_a_page([answer]):
        return "the clue is too long for a page"
    return "" if fits_a_page([*items, answer]) else "no room on the page"


def _out_of_order(brief: Brief, items: list[Answer]) -> list[Answer]:
    """The items shuffled, and never in the list's order, from which a child could copy them."""
    shuffled = brief.chance.shuffled(items)
    words = [item["word"] for item in shuffled]
    in_the_lists_order = [word.letters for word in brief.listed if word.letters in words]
    return shuffled[::-1] if words == in_the_lists_order else shuffled
