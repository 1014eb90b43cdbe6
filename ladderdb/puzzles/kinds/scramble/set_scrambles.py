"""Setting scrambles: as many of the words as fit a page, each with a jumble of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ladderdb.core.errors import NoPuzzleError
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer, Document
from ladderdb.puzzles.kinds.scramble.jumbles import jumbles_of
from ladderdb.puzzles.kinds.scramble.layout import LONGEST_WORD, fits_a_page
from ladderdb.puzzles.own_words import OwnWord, least_used_first

_WORDS_TO_CHOOSE, _LENGTHS_TO_CHOOSE = 12, range(4, 10)
_TRIES_FOR_A_PUZZLE = 10


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` scrambles. Each favours the words that the earlier ones left out."""
    wanted = min(_WORDS_TO_CHOOSE, brief.level.words)
    uses: Counter[str] = Counter()
    seen: list[list[Answer]] = []
    for attempt in range(count * _TRIES_FOR_A_PUZZLE):
        brief.turn_to("scramble", attempt)
        words = least_used_first(brief.listed, uses) or brief.words(wanted, _LENGTHS_TO_CHOOSE)
        items, reasons = _items(brief, words)
        if not items:
            cause = f"No word can be jumbled: {'; '.join(dict.fromkeys(reasons.values()))}."
            raise NoPuzzleError(cause, hint=f"Give some words of 4 to {LONGEST_WORD} letters.")
        items = _out_of_order(brief, items)
        if items not in seen:
            seen.append(items)
            used = [item["word"] for item in items]
            uses.update(used)
            yield brief.document("scramble", used=used, reasons=reasons, items=items)
        if len(seen) == count:
            return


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
