"""Setting missing letters: as many of the words as fit a page, each with just one answer."""

from collections.abc import Iterator, Sequence

from ladderdb.core.errors import NoPuzzleError
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer, Document
from ladderdb.puzzles.kinds.gaps import SHEET
from ladderdb.puzzles.kinds.gaps.blanking import Blanker, with_gaps
from ladderdb.puzzles.kinds.gaps.layout import LONGEST_WORD, fits_a_page
from ladderdb.puzzles.own_words import OwnWord
from ladderdb.puzzles.word_pages import different_pages

_LENGTHS_TO_CHOOSE = range(3, 10)


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` pages. Each favours the words that the earlier ones left out."""
    for_list = Blanker(brief, [word.letters for word in brief.own])

    def page_of(words: Sequence[OwnWord]) -> Document:
        blanker = for_list if brief.own else Blanker(brief, [word.letters for word in words])
        items, reasons = _items(brief, words, blanker)
        if not items:
            cause = f"No word can lose a letter: {'; '.join(dict.fromkeys(reasons.values()))}."
            raise NoPuzzleError(cause, hint=f"Give some words of 3 to {LONGEST_WORD} letters.")
        items = brief.chance.shuffled(items)
        used = [item["word"] for item in items]
        return brief.document("gaps", used=used, reasons=reasons, items=items)

    yield from different_pages(
        SHEET, brief, count, page_of=page_of, own=brief.own, lengths=_LENGTHS_TO_CHOOSE
    )


def _items(
    brief: Brief, words: Sequence[OwnWord], blanker: Blanker
) -> tuple[list[Answer], dict[str, str]]:
    """The items for a page, in the words' order; and why each other word has none."""
    items: list[Answer] = []
    reasons = {}
    for word, display in words:
        brief.lexicon.budget.check()
        gaps = blanker.gaps_in(word)
        item = brief.answer(word) | {"shown": with_gaps(display, word, gaps)}
        if obstacle := _obstacle(item, items, has_gaps=bool(gaps)):
            reasons[word] = obstacle
        else:
            items.append(item)
    return items, reasons


def _obstacle(item: Answer, items: Sequence[Answer], *, has_gaps: bool) -> str:
    """What keeps an item from joining the others; or nothing."""
    if len(item["word"]) == 1:
        return "only one letter long"
    if len(item["word"]) > LONGEST_WORD:
        return f"over {LONGEST_WORD} letters long"
    if not has_gaps:
        return "every gap would fit another word too"
    if not fits_a_page([item]):
        return "the clue is too long for a page"
    return "" if fits_a_page([*items, item]) else "no room on the page"
