"""The problems with the clues of a grid's complete entries."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ladderdb.core import spelling
from ladderdb.core.budget import Budget
from ladderdb.core.messages import quoted
from ladderdb.grids.checking.entries import Entry
from ladderdb.grids.checking.report import GridProblem, problem_in
from ladderdb.grids.phrases import LITTLE_WORDS, words_in
from ladderdb.grids.roots import forms

# Such as "See 17-Across" or "With 4 down", which give away neither SEE nor DOWN.
_REFERENCE = re.compile(r"(\bsee\s+)?\d+[\s-]*(across|down)\b|\bsee\s+\d+", re.IGNORECASE)


def has_clue(entry: Entry, clues: Mapping[str, str]) -> bool:
    """Whether an entry has a clue, though it only refers to another."""
    return bool(clues.get(entry.slot.name, "").strip())


def missing_clues(entries: Sequence[Entry], clues: Mapping[str, str]) -> Iterator[GridProblem]:
    """A problem for each entry without a clue, unless the cluing has not begun."""
    if any(clue.strip() for clue in clues.values()):
        for entry in entries:
            if not has_clue(entry, clues):
                yield problem_in("no_clue", [entry.slot], f"{entry} has no clue.")


def answers_in_clues(
    entries: Sequence[Entry], clues: Mapping[str, str], budget: Budget
) -> Iterator[GridProblem]:
    """A problem for each clue that has its own answer, or a word of it."""
    for entry in entries:
        budget.check()
        words = words_in(_REFERENCE.sub(" ", clues.get(entry.slot.name, "")))
        if given_away := _whole_answer(entry, words) or _form_of_answer(entry, words):
            message = f"The clue for {entry} gives it away with {quoted(given_away)}."
            yield problem_in("answer_in_clue", [entry.slot], message)


def _whole_answer(entry: Entry, words: Sequence[str]) -> str | None:
    """The word of a clue, or the run of words, that spells the answer."""
    answer = spelling.without_accents(entry.word)
    for start in range(len(words)):
        end = start + 1
        while end < len(words) and len("".join(words[start:end])) < len(answer):
            end += 1
        if "".join(words[start:end]) == answer:
            return " ".join(words[start:end])
    return None


def _form_of_answer(entry: Entry, words: Sequence[str]) -> str | None:
    """The word of a clue that is a form of the answer, or of one of its words."""
    answer_forms = {form for word in entry.key_words for form in forms(word)}
    telling = (word for word in words if word not in LITTLE_WORDS)
    return next((word for word in telling if forms(word) & answer_forms), None)
