"""What a teacher should know about some puzzles before they go to the copier.

Each kind of thing takes one line. `view.py` puts first those that the teacher must act on.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import ladderdb
from ladderdb.core.messages import Message, Option, Suggested, advice, counted, first_few, printable
from ladderdb.puzzles.catalogue import SHEETS
from ladderdb.puzzles.document import Document, banked_words, unclued_words
from ladderdb.puzzles.printing import week


def notes_on_puzzles(documents: Sequence[Document], *, wanted: int, is_week: bool) -> Iterator[str]:
    """The words that have no clue or too little practice, and anything else that falls short."""
    yield from _unclued(documents)
    if is_week:
        yield from _shortfall_of_week(documents)
        return
    for kind, reasons in _left_out(documents).items():
        yield f"Left out of the {_title(kind)}: {_with_reasons(reasons)}."
    if len(documents) < wanted:
        yield f"Only {counted(len(documents), 'different puzzle')} could be set."


def notes_on_pages(documents: Sequence[Document]) -> Iterator[str]:
    """The words that a page of a week lacks, although the week practises them enough."""
    neglected, pages = week.neglected_words(documents, is_week=True), []
    for kind, reasons in _left_out(documents).items():
        if words := [word for word in reasons if word not in neglected]:
            pages.append(f"the {_title(kind)} ({_listed(words)})")
    if pages:
        yield f"Practised on other pages, but left out of {'; '.join(pages)}."


def notes_on_spelling(spelling: ladderdb.SpellingCheck) -> Iterator[str]:
    """The teacher's words that may be slips of the keyboard. They are used all the same."""
    if named := [_with_guess(word, guess) for word, guess in spelling.unknown.items()]:
        places = ", ".join(["{}"] * len(named))
        yield Message(f"Check the spelling of these, which the word list lacks: {places}.", *named)


def notes_on_language(db: ladderdb.Database, spelling: ladderdb.SpellingCheck) -> Iterator[str]:
    """What a list in another language goes without."""
    if spelling.is_foreign:
        language = "English" if db.language == "en" else "in the word list's language"
        yield (
            f"The list seems not to be {language}, so its spelling is not checked, "
            "and its only clues are yours."
        )


def notes_on_clues(
    db: ladderdb.Database, names: Collection[str], words: Collection[str] | None
) -> Iterator[str]:
    """The clues that are for none of a sheet's `words`, or without those, for no listed word."""
    matched = set(db.clued_words(names, words).values())
    if unmatched := [name for name in names if name not in matched]:
        place = "the word list" if words is None else "your list or its puzzles"
        yield f"These clues match no word of {place}: {printable(first_few(unmatched, 40))}."


def _with_guess(word: str, guess: str | None) -> str:
    if guess is None:
        return printable(word)
    return Message("{} ({}?)", printable(word), Suggested(guess, instead_of=word.lower()))


def _unclued(documents: Sequence[Document]) -> Iterator[str]:
    with_clues = [one for one in documents if not one.get("word_bank")]
    unclued = dict.fromkeys(word for one in with_clues for word in unclued_words(one))
    if not unclued:
        return
    are_banked = {bool(banked_words(one)) for one in with_clues if unclued_words(one)}
    helps = {True: "are in a word bank", False: "have some letters shown"}
    yield Message(
        "No suitable clue is known, so these {}: {}. {}",
        " or ".join(text for is_banked, text in helps.items() if is_banked in are_banked),
        _listed(unclued),
        advice("Add your own with {}.", Option("clues")),
    )


def _left_out(documents: Sequence[Document]) -> dict[str, dict[str, str]]:
    """For each kind, the words that are in no puzzle of that kind, with their reasons."""
    used = {(one["kind"], word) for one in documents for word in one["used"]}
    by_kind: dict[str, dict[str, str]] = {}
    for one in documents:
        for left in one["left_out"]:
            if (one["kind"], left["word"]) not in used:
                by_kind.setdefault(one["kind"], {})[left["word"]] = left["reason"]
    return by_kind


def _shortfall_of_week(documents: Sequence[Document]) -> Iterator[str]:
    if neglected := week.neglected_words(documents, is_week=True):
        how_often = "twice in the week" if len(documents) > 1 else "at all"
        yield f"Not practised {how_often}: {_with_reasons(neglected)}."


def _with_reasons(reasons: Mapping[str, str]) -> str:
    """Some words, with each reason given once.

    >>> _with_reasons({"a": "too short", "zoo": "no room", "I": "too short"})
    'a, I (too short); zoo (no room)'
    """
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for word, reason in reasons.items():
        groups[reason].append(word)
    return "; ".join(f"{_listed(words)} ({printable(why)})" for why, words in groups.items())


def _title(kind: str) -> str:
    return SHEETS[kind].title.lower()


def _listed(words: Iterable[str]) -> str:
    return printable(", ".join(words))
