"""The problems with a grid's complete entries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ladderdb.core.audiences import barred_words, suits
from ladderdb.core.filters import WordFilter, chosen_by_us
from ladderdb.grids.cells import Slot
from ladderdb.grids.checking.report import GridProblem, in_a_list, problem_in
from ladderdb.grids.draft import Draft
from ladderdb.grids.likeness import key_words
from ladderdb.store.lexicon import Lexicon, Word


class Entry(NamedTuple):
    """A complete entry. `listed` is None if the list lacks it.

    `key_words` are the entry and, if it is a phrase, its words but for the little ones. They have
    no accents. An entry in another language than English has none, since we cannot tell its roots.
    """

    slot: Slot
    word: str
    listed: Word | None
    key_words: tuple[str, ...]
    roots: frozenset[str]

    def __str__(self) -> str:
        """Such as 17A EATEN."""
        return f"{self.slot.name} {self.word.upper()}"


def entries_of(draft: Draft) -> list[Entry]:
    """The complete entries, across and then down."""
    complete = draft.complete_entries(draft.given)
    tiles = {
        in_grid: complete[slot]
        for in_grid, slot in zip(draft.grid.slots, draft.slots, strict=True)
        if slot in complete
    }
    words = {slot: draft.listed(tiles[slot])[0] for slot in tiles}
    listed = draft.lexicon.find(words.values())
    entries = []
    for slot, word in words.items():
        draft.lexicon.budget.check()
        keys = key_words(word, draft.display(word)) if draft.is_english else ()
        entries.append(Entry(slot, word, listed.get(word), keys, draft.roots(tiles[slot])))
    return entries


def repeats(entries: Sequence[Entry]) -> Iterator[GridProblem]:
    """A problem for each word that is in the grid more than once."""
    places = defaultdict(list)
    for entry in entries:
        places[entry.word].append(entry.slot)
    for word, slots in places.items():
        if len(slots) > 1:
            names = in_a_list(slot.name for slot in slots)
            yield problem_in("repeat", slots, f"{word.upper()} is the answer at {names}.")


def shared_roots(entries: Sequence[Entry], theme: Sequence[Entry]) -> Iterator[GridProblem]:
    """A problem for each group of different entries that have a word in common.

    A `theme` often repeats a word on purpose, so its entries may share one with each other.
    """
    having: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for root in sorted(entry.roots):
            having[root].append(entry)
    reported: list[set[Entry]] = []
    for root in sorted(having, key=lambda root: (-len(having[root]), -len(root))):
        group = having[root]
        differ = len({entry.word for entry in group}) > 1
        is_meant = set(theme).issuperset(group)
        if differ and not is_meant and not any(earlier.issuperset(group) for earlier in reported):
            reported.append(set(group))
            message = f"{in_a_list(map(str, group))} share the word {root.upper()}."
            yield problem_in("shared_root", [entry.slot for entry in group], message)


def unlisted(
    entries: Sequence[Entry], lexicon: Lexicon, allowed: WordFilter
) -> Iterator[GridProblem]:
    """A problem for each entry that the list lacks, or that the filter leaves out of it."""
    whatever_the_audience = replace(allowed, clean=False)
    passing = lexicon.find([entry.word for entry in entries], whatever_the_audience)
    for entry in entries:
        if entry.word not in passing:
            message = f"{entry} {_why_left_out(lexicon, entry.listed, allowed)}."
            yield problem_in("unlisted", [entry.slot], message)


def _why_left_out(lexicon: Lexicon, listed: Word | None, allowed: WordFilter) -> str:
    if listed is None:
        return "is not in the word list"
    if allowed.min_score and listed.score < allowed.min_score:
        return f"scores {listed.score}, which is under {allowed.min_score}"
    if listed.proper and allowed.proper is False:
        return "is a name, and names are left out"
    if listed.phrase and allowed.phrases is False:
        return "is a phrase, and phrases are left out"
    if lexicon.is_spelled_otherwise(listed.word, allowed):
        return f"is not the {str(allowed.spelling).upper()} spelling"
    return "is one of the words to avoid"


def offensive(
    entries: Sequence[Entry], lexicon: Lexicon, allowed: WordFilter
) -> Iterator[GridProblem]:
    """A problem for each entry that does not suit the audience, which is `clean` by default."""
    audience = lexicon.audience(chosen_by_us(allowed, "clean"))
    for entry in entries:
        if not suits(entry.word, audience):
            yield problem_in("offensive", [entry.slot], f"{entry} {_why_unfit(entry.word)}.")


def _why_unfit(word: str) -> str:
    if word in barred_words("clean"):
        return "may give offence"
    if word in barred_words("family"):
        return "is not an answer for a family newspaper"
    return "is not one of the words that are marked for children"
