"""An enumeration such as (3,5), typed where a crossword prints it: after a pattern or a clue."""

from ladderdb.core.messages import Option, advice, joined
from ladderdb.core.speller import Speller
from ladderdb.search.queries.enumeration import split_enumeration, written
from ladderdb.search.queries.solvers_forms import word_lengths


def lengths_option(lengths: list[int]) -> Option:
    """The option that asks for these lengths."""
    return Option("lengths", written(lengths))


def notes_on_clue(clue: str | None, lengths: list[int] | None) -> list[str]:
    """A note if a clue ends in an enumeration that the search did not use."""
    _, typed = split_enumeration(clue or "")
    if not typed or typed == lengths:
        return []
    ignored = f"The ({written(typed)}) in the clue is ignored."
    return [joined(ignored, advice("To use it, give {}.", lengths_option(typed)))]


def notes_on_size(pattern: str, lengths: list[int] | None, language: str) -> list[str]:
    """A note if a pattern and an enumeration have different numbers of letters."""
    words = word_lengths(pattern, Speller(language))
    if not lengths or not words or sum(words) == sum(lengths):
        return []
    return [f"The pattern's length is {sum(words)}, but ({written(lengths)}) needs {sum(lengths)}."]
