"""Finding a typed word, and helping when it is not in the list."""

from difflib import SequenceMatcher

from ladderdb.core import bundled, limits, spelling
from ladderdb.core.errors import UnknownWordError, blaming
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.store.lexicon import Lexicon, Word


def look_up(lexicon: Lexicon, typed: str, parameter: str = "word") -> Word:
    """The listed word that was typed, or an UnknownWordError."""
    word = lexicon.speller.word(typed)
    if found := lexicon.find([word]):
        return found[word]
    with blaming(parameter):
        raise unknown_word(lexicon, word)


def unknown_word(lexicon: Lexicon, word: str) -> UnknownWordError:
    """The error for a word that the list lacks."""
    suggestions = _near_spellings(lexicon, word)
    message = f"{quoted(word)} is not in the list."
    if not spelling.is_word(word):
        message += " Words are made of letters only."
    if suggestions:
        message += f" Near spellings: {', '.join(suggestions)}."
    elsewhere = spelling.is_word(word) and bundled.in_modern(word)
    hint = Message("The modern list has it: add {}.", Option("db", "modern")) if elsewhere else ""
    return UnknownWordError(message, word, suggestions, hint=hint)


def _near_spellings(lexicon: Lexicon, word: str) -> tuple[str, ...]:
    letters = spelling.sorted_letters("".join(filter(spelling.is_letter, word)))
    if len(letters) > limits.WORD_LETTERS:
        return ()
    keys = {
        letters,
        *spelling.without_one(letters),
        *spelling.with_one_more(letters, lexicon.alphabet),
        *spelling.with_one_changed(letters, lexicon.alphabet),
    }
    ranked = []
    for key, near, score in lexicon.with_letters(keys):
        likeness = SequenceMatcher(None, word, near).ratio()
        if likeness >= 0.65:
            # Swapped letters are the likeliest slip, and a familiar word the likeliest aim.
            ranked.append((-likeness - 0.1 * (key == letters) - score / 400, near))
    return tuple(near for _, near in sorted(ranked)[:5])
