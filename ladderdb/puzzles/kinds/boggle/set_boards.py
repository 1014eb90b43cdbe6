"""Setting a sheet of Boggle boards."""

from collections.abc import Iterator, Mapping
from itertools import islice

from ladderdb.boggle.boards import SolvedBoard, shaken_boards
from ladderdb.boggle.dice import check_size
from ladderdb.boggle.rules import SCORING, RulesName
from ladderdb.core import limits
from ladderdb.core.advice import ANOTHER_TOPIC, WIDER_FILTER
from ladderdb.core.budget import UNLIMITED
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.messages import Alternatives, Message, counted, printable
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.kinds.boggle.from_words import BoardBuilder
from ladderdb.puzzles.kinds.boggle.laying import tiles_of

_LONGEST_OF_A_TOPIC = 8


def set_puzzles(
    brief: Brief,
    count: int,
    *,
    size: int = 4,
    min_words: int | None = None,
    rules: RulesName = "classic",
) -> Iterator[Document]:
    """Boards with at least `min_words` words: built round a list or a topic, or else shaken."""
    check_size(size)
    if min_words is None:
        min_words = brief.level.board_words
    limits.check_range("min_words", min_words, 0)
    if brief.own:
        yield from _from_list(brief, count, size=size, min_words=min_words, rules=rules)
    elif brief.topic is not None:
        wanted = _topic_words(brief, rules)
        builder = BoardBuilder(brief, wanted, size=size, min_words=min_words, rules=rules)
        for one in builder.boards(count):
            used = [word for word in one.words if word in wanted]
            yield board_document(brief, one, rules, {}) | {"used": used, "topic": brief.topic}
    else:
        boards = shaken_boards(
            # The shaking heeds the budget itself, so that it can name the best board so far.
            brief.lexicon.within(UNLIMITED),
            size=size,
            min_words=min_words,
            seed=brief.seed,
            rules=rules,
            allowed=brief.allowed,
            budget=brief.lexicon.budget,
        )
        yield from (board_document(brief, one, rules, {}) for one in islice(boards, count))


def _topic_words(brief: Brief, rules: RulesName) -> list[str]:
    """The topic's words that suit a board, in a random order."""
    words = brief.topic_words(range(SCORING[rules].shortest, _LONGEST_OF_A_TOPIC + 1))
    if not words:
        hint = Message("Choose {}.", Alternatives(ANOTHER_TOPIC, WIDER_FILTER))
        raise NoPuzzleError("The list has no words of that topic for a board.", hint=hint)
    return brief.draw.ranked(words)


def _from_list(
    brief: Brief, count: int, *, size: int, min_words: int, rules: RulesName
) -> Iterator[Document]:
    misfits = {word: _misfit(word, size, rules) for word, _ in brief.own}
    wanted = [word for word, misfit in misfits.items() if not misfit]
    if not wanted:
        causes = ", ".join(f"{display} ({misfits[word]})" for word, display in brief.own)
        hint = f"Give some words of {SCORING[rules].shortest} to 10 letters."
        raise NoPuzzleError(f"None of your words fits a board: {printable(causes)}.", hint=hint)
    builder = BoardBuilder(brief, wanted, size=size, min_words=min_words, rules=rules)
    boards = list(builder.boards(count))

    def why_not(word: str) -> str:
        if any(word in one.words for one in boards):
            return "on another board"
        if word in builder.failed:
            return f"no suitable board with {counted(min_words, 'word')} was found"
        return misfits[word] or f"no room on {counted(len(boards), 'board')}"

    reasons = {word: why_not(word) for word in misfits}
    for one in boards:
        yield board_document(brief, one, rules, reasons, displays=brief.displays(one.words))


def _misfit(word: str, size: int, rules: RulesName) -> str:
    """Why no board can have a word, or nothing if one can."""
    if len(word) < (shortest := SCORING[rules].shortest):
        return f"under {shortest} letters long"
    if len(tiles_of(word)) > size * size:
        return "too long for the board"
    return ""


def board_document(
    brief: Brief, one: SolvedBoard, rules: RulesName, reasons: Mapping[str, str], **fields: object
) -> Document:
    """A board's document, with any further keys. The `reasons` are for a teacher's words."""
    return brief.document(
        "boggle",
        used=one.words,
        reasons=reasons,
        board=str(one.board),
        rows=list(map(list, one.board.rows)),
        words=list(one.words),
        shortest=SCORING[rules].shortest,
        **fields,
    )
