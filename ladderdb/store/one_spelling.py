"""Choosing between American and British spelling, so that one puzzle does not mix them."""

from collections.abc import Callable, Iterable, Iterator

from ladderdb.core import limits
from ladderdb.core.filters import USUAL_SPELLING, Spelling
from ladderdb.core.speller import Speller
from ladderdb.core.spelling import squash
from ladderdb.core.us_uk import conversions, prevailing

# Gives those of some words that the list has.
Listed = Callable[[Iterable[str]], Iterable[str]]

# A shorter word is too often inside an entry by chance, as litre is in SPLITREVIEWS.
_TELLING_LETTERS = 6


def spelling_of_entries(given: Iterable[str], speller: Speller, listed: Listed) -> Spelling | None:
    """The spelling in which a user typed some words or phrases, if they show one."""
    words = {squash(speller.word(part)) for entry in given for part in entry.split()}
    unlisted = words.difference(listed(words)) if words else words
    return prevailing(words.union(*map(_runs_in, unlisted)))


def _runs_in(entry: str) -> Iterator[str]:
    """The runs of letters that might be words of an entry that has lost its spaces."""
    for start in range(len(entry)):
        last = min(len(entry), start + limits.WORD_LETTERS)
        yield from (entry[start:end] for end in range(start + _TELLING_LETTERS, last + 1))


def spelling_of_list(listed: Listed) -> Spelling:
    """A user's list may have only British words, which the usual spelling would throw away."""
    return prevailing(listed([*conversions("us"), *conversions("uk")])) or USUAL_SPELLING
