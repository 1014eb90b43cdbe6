"""Setting mini crosswords, as documents."""

from collections import Counter
from collections.abc import Iterator

from ladderdb.core.advice import WIDER_FILTER
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.messages import Message, Option, Reworded, counted, joined, remedies
from ladderdb.grids.giveaways import Giveaways
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.kinds.mini.choosing import Chooser, wanted_own_words
from ladderdb.puzzles.kinds.mini.filling import Mini
from ladderdb.puzzles.kinds.mini.patterns import LENGTHS
from ladderdb.puzzles.numbered_entries import numbered_entries


def set_puzzles(brief: Brief, count: int) -> Iterator[Document]:
    """Up to `count` minis, no two with the same entries."""
    chooser = Chooser(brief)
    shown = Counter(entry["clue"] for mini in brief.earlier for entry in mini["entries"])
    for number in range(count):
        if mini := chooser.next_mini():
            yield _document(brief, mini, shown)
        elif number == 0:
            raise _no_mini(brief, len(chooser.filler.words))
        else:
            return


def _document(brief: Brief, mini: Mini, shown: Counter[str]) -> Document:
    """Each entry has the clue that gives least away, and then that has been `shown` least."""
    wanted = wanted_own_words(brief)
    reasons = {word.letters: _why_left_out(word.letters, wanted) for word in brief.own}
    entries = numbered_entries(brief, mini.rows)
    giveaways = Giveaways(brief.lexicon, mini.words)
    for entry in entries:
        clues = brief.clues_of(entry["display"])
        entry["clue"] = min(clues, key=lambda one: (giveaways.count(one), shown[one]), default="")
        shown[entry["clue"]] += 1
    return brief.document(
        "mini", used=mini.entries.values(), reasons=reasons, rows=list(mini.rows), entries=entries
    )


def _why_left_out(word: str, wanted: list[str]) -> str:
    if len(word) not in LENGTHS:
        return "not 3 to 5 letters"
    return "no room in the grid" if word in wanted else "no suitable clue"


def _no_mini(brief: Brief, words: int) -> NoPuzzleError:
    cause = (
        f"No mini crossword can be filled from the {counted(words, 'word')} "
        "of 3 to 5 letters that can be given a clue."
    )
    if brief.lexicon.is_english():
        english = Reworded("the english list", Option("db", "english"))
        more_words = remedies(Message("use {}", english), Message("{}", WIDER_FILTER))
        hint = joined("It takes a thousand or so.", more_words)
        return NoPuzzleError(cause, hint=hint)
    other_ways = remedies(
        Message("give a thousand or so clues with {}", Option("clues")),
        "make a crisscross, which needs only your own words",
    )
    return NoPuzzleError(cause, hint=joined("The word book is English.", other_ways))
