"""What a teacher should know about some puzzles before they go to the copier."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import ladderdb
from ladderdb.core.filters import EVERYDAY_SCORE
from ladderdb.core.messages import Message, Option, Suggested, advice, counted, first_few, printable
from ladderdb.puzzles.catalogue import SHEETS
from ladderdb.puzzles.document import Document, unclued_words
from ladderdb.puzzles.other_languages import is_in_another_language
from ladderdb.puzzles.own_words import letters_of, own_words
from ladderdb.puzzles.printing import week
from ladderdb.puzzles.same_word import clued_words, filed_under
from ladderdb.store.lexicon import Lexicon

# Each guess takes a search, and a list with more slips than this is in another language.
_MOST_GUESSES = 12


def notes_on_puzzles(documents: Sequence[Document], *, wanted: int, is_week: bool) -> Iterator[str]:
    """The words that are left out or have no clue, and anything that falls short."""
    yield from _left_out(documents)
    with_clues = (one for one in documents if not one.get("word_bank"))
    if unclued := dict.fromkeys(word for one in with_clues for word in unclued_words(one)):
        yield Message(
            "No suitable clue is known, so these are in a word bank: {}. {}",
            _listed(unclued),
            advice("Add your own with {}.", Option("clues")),
        )
    if is_week:
        yield from _shortfall_of_week(documents)
    elif len(documents) < wanted:
        yield f"Only {counted(len(documents), 'different puzzle')} could be set."


def notes_on_spelling(db: ladderdb.Database, words: Iterable[str]) -> Iterator[str]:
    """The teacher's words that may be slips of the keyboard. They are used all the same."""
    lexicon = lexicon_of(db)
    own, _ = own_words(lexicon, words)
    if is_in_another_language(lexicon, own):
        yield (
            "The list seems not to be English, so its spelling is not checked, "
            "and its only clues are yours."
        )
    elif unknown := [word.display for word in own if filed_under(lexicon, word.display) not in db]:
        named = [_with_near_spelling(db, word) for word in unknown[:_MOST_GUESSES]]
        named += map(printable, unknown[_MOST_GUESSES:])
        places = ", ".join(["{}"] * len(named))
        yield Message(f"Check the spelling of these, which the word list lacks: {places}.", *named)


def notes_on_clues(
    db: ladderdb.Database, names: Collection[str], words: Collection[str] | None
) -> Iterator[str]:
    """The clues that are for none of a sheet's `words`, or without those, for no listed word."""
    lexicon = lexicon_of(db)
    wanted = lexicon.find(filed_under(lexicon, name) for name in names) if words is None else words
    matched = set(clued_words(lexicon, names, wanted).values())
    if unmatched := [name for name in names if name not in matched]:
        place = "the word list" if words is None else "your list or its puzzles"
        yield f"These clues match no word of {place}: {printable(first_few(unmatched, 40))}."


def lexicon_of(db: ladderdb.Database) -> Lexicon:
    """The words as the setters see them, so that a note agrees with the puzzles."""
    return db._lexicon


def _with_near_spelling(db: ladderdb.Database, word: str) -> str:
    """A word that the list lacks, and after it the likeliest word that a class would know."""
    if not set(letters_of(lexicon_of(db), word)) <= set(lexicon_of(db).alphabet):
        return printable(word)  # a slip of the keyboard seldom makes a foreign letter
    try:
        db.word(word)
    except ladderdb.UnknownWordError as error:
        for near in map(db.word, error.suggestions):
            if (near.score or 0) >= EVERYDAY_SCORE:
                guess = Suggested(near.display, instead_of=word.lower())
                return Message("{} ({}?)", printable(word), guess)
    return printable(word)


def _left_out(documents: Sequence[Document]) -> Iterator[str]:
    """A note for each kind and reason, on the words that are in no puzzle of that kind."""
    used = {(one["kind"], word) for one in documents for word in one["used"]}
    reasons = {
        (one["kind"], left["word"]): left["reason"] for one in documents for left in one["left_out"]
    }
    groups: dict[tuple[str, str], list[str]] = {}
    for (kind, word), reason in reasons.items():
        if (kind, word) not in used:
            groups.setdefault((kind, reason), []).append(word)
    for (kind, reason), words in groups.items():
        puzzle = SHEETS[kind].title.lower()
        yield f"Left out of the {puzzle} ({printable(reason)}): {_listed(words)}."


def _shortfall_of_week(documents: Sequence[Document]) -> Iterator[str]:
    if len(documents) < week.TIMES_PRACTISED:
        return
    practised = week.times_practised(documents)
    left_out = dict.fromkeys(left["word"] for one in documents for left in one["left_out"])
    if neglected := [word for word in left_out if practised[word] < week.TIMES_PRACTISED]:
        yield f"Not practised twice in the week: {_listed(neglected)}."


def _listed(words: Iterable[str]) -> str:
    return printable(", ".join(words))
