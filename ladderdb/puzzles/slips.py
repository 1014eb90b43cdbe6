"""Finding the slips of the keyboard in a spelling list, as the setters would read it."""

from collections.abc import Iterable
from dataclasses import dataclass

from ladderdb.core.filters import EVERY_WORD, EVERYDAY_SCORE
from ladderdb.puzzles.other_languages import is_in_another_language
from ladderdb.puzzles.own_words import letters_of, own_words
from ladderdb.puzzles.same_word import filed_under, spellings_of
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.lookup import unknown_word

# Each guess takes a search, and a list with more slips than this is in another language.
_MOST_GUESSES = 12


@dataclass(frozen=True)
class SpellingCheck:
    """`unknown` has each word that the word list lacks, with the one that was likely meant or None.

    It is empty if the words are in another language, which `is_foreign` says.
    """

    is_foreign: bool
    unknown: dict[str, str | None]


def check_spelling(lexicon: Lexicon, own: Iterable[str]) -> SpellingCheck:
    """The words of a spelling list that may be slips.

    >>> db.check_spelling(["friend", "freind"]).unknown
    {'freind': 'friend'}
    """
    lexicon.notice_changes()
    words, _ = own_words(lexicon, own)
    if is_in_another_language(lexicon, words):
        return SpellingCheck(is_foreign=True, unknown={})
    filed = {word.display: filed_under(lexicon, word.display) for word in words}
    listed = lexicon.find(filed.values())
    unlisted = (word for word, letters in filed.items() if letters not in listed)
    # An English list may be a small one, so whatever `english` has is no slip either.
    unknown = [word for word in unlisted if not spellings_of(lexicon, word)]
    guesses = {word: _likely_meant(lexicon, word) for word in unknown[:_MOST_GUESSES]}
    return SpellingCheck(is_foreign=False, unknown={word: guesses.get(word) for word in unknown})


def _likely_meant(lexicon: Lexicon, word: str) -> str | None:
    """The nearest spelling that a class would know."""
    if not set(letters_of(lexicon, word)) <= set(lexicon.alphabet):
        return None  # a slip of the keyboard seldom makes a foreign letter
    suggestions = unknown_word(lexicon, lexicon.speller.word(word), EVERY_WORD).suggestions
    listed = lexicon.find(suggestions)
    known = (listed[near] for near in suggestions if listed[near].score >= EVERYDAY_SCORE)
    return next((near.display for near in known), None)
