"""What a setter is asked for: the teacher's words and clues, the audience and the seed."""

import copy
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Any, Self

from ladderdb.core import limits, school_senses, word_book
from ladderdb.core.advice import ANOTHER_TOPIC, WIDER_FILTER
from ladderdb.core.arguments import check_texts
from ladderdb.core.audiences import barred_by_accident
from ladderdb.core.chance import Chance
from ladderdb.core.draws import Draw
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.filters import WordFilter, audience_of
from ladderdb.core.messages import Alternatives, Message, Option, printable, remedies
from ladderdb.puzzles import ages
from ladderdb.puzzles.document import Answer, Document, words_of
from ladderdb.puzzles.other_languages import is_in_another_language
from ladderdb.puzzles.own_words import OwnWord, own_words
from ladderdb.puzzles.same_word import clued_words, filed_under, is_the_usual_word, twin_in_book
from ladderdb.puzzles.spotter import Spotter
from ladderdb.search.meanings.clues import Clues
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

# Most briefs bar the same words, and a spotter takes longer to make than a small puzzle.
_spotter_of = lru_cache(4)(Spotter)


class Brief:
    """All that every kind of puzzle is set from.

    listed: the teacher's words, the most wanted first. It is empty if there is no list.
    own: the same, with only the first of any that have the same letters, such as it's and its.
    allowed: the filter for the words that we choose. The teacher's need not pass it.
    asked: that filter as the user gave it, with its spelling settled, but without the other
        defaults for publishing.
    level: the sizes that suit the solver's age.
    is_foreign: whether the teacher's words are not in the word list's language.
    draw, chance: the only sources of randomness, so that a seed gives the same puzzles everywhere.
        `draw` ranks words that we may choose, and `chance` rolls dice and shuffles what is chosen.
        `turn_to` changes both, so a setter must read them afresh for each puzzle.
    earlier: a site's published puzzles of this kind, in order of date.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        *,
        allowed: WordFilter,
        seed: int | None,
        own: Iterable[str] | None = None,
        clues: Mapping[str, str] = MappingProxyType({}),
        topic: str | None = None,
        age: int | None = None,
        earlier: Sequence[Document] = (),
    ) -> None:
        if isinstance(own, str):
            cause = Message("{} must be a list of words, but this is one text.", Option("own"))
            hint = "Use SpellingList.parse to read it."
            raise InputError(cause, code="wrong_type", parameter="own", hint=hint)
        if own is not None and topic is not None:
            cause = Message(
                "{} chooses the words, so it cannot use your own words too.", Option("topic")
            )
            raise InputError(cause, code="conflict", parameter="topic")
        check_texts("clues", clues)
        self.lexicon, self.topic, self.seed, self.chance = lexicon, topic, seed, Chance(seed)
        self.draw = self._seeds_draw = Draw(seed)
        entries = list(own or ())
        self.is_foreign = is_in_another_language(lexicon, own_words(lexicon, entries)[0])
        self.listed, self.unusable = own_words(lexicon, entries, is_foreign=self.is_foreign)
        if own is not None and not self.listed:
            raise _no_words(self.unusable)
        self.asked = lexicon.in_one_spelling(allowed, (word.display for word in self.listed))
        self.for_children = audience_of(allowed) == "kids"
        self.level = _level_for(age, self.for_children)
        self.allowed = lexicon.for_publishing(self._down_to(self.level.lowest_score))
        self.earlier = earlier
        self.own = _one_for_each_letters(self.listed)
        self._typed = {word.display: word.letters for word in self.listed}
        self._given = {name: clue for name, clue in clues.items() if clue}
        self._clues = Clues(lexicon, self.allowed, senses=self._senses())
        self.clues_of = cache(self._all_clues)

    def with_words(self, words: Iterable[OwnWord]) -> Self:
        """The same brief, with its words in another order, or with words chosen for it."""
        changed = copy.copy(self)
        changed.listed = list(words)
        changed.own = _one_for_each_letters(changed.listed)
        return changed

    def with_words_down_to(self, score: int | None) -> Self:
        """The same brief, with another lowest score in place of its level's."""
        changed = copy.copy(self)
        changed.allowed = self.lexicon.for_publishing(self._down_to(score))
        return changed

    def _down_to(self, score: int | None) -> WordFilter:
        """The user's filter with a lowest score, if it has none and the list's scores are ours."""
        if self.asked.min_score is None and self.lexicon.curated:
            return replace(self.asked, min_score=score)
        return self.asked

    def without_bans(self) -> Self:
        """The same brief, as if no word were to be avoided."""
        changed = copy.copy(self)
        changed.allowed = replace(self.allowed, avoid=())
        return changed

    def turn_to(self, kind: str, occasion: date | int) -> None:
        """Make the next puzzle that of one day or page, whichever were set before it."""
        self.draw = self._seeds_draw.on(kind).on(occasion)
        self.chance = self.draw.chance()

    # Words

    @property
    def is_english(self) -> bool:
        """Whether the puzzle's words are English, so that English spelling rules hold."""
        return self.lexicon.is_english() and not self.is_foreign

    @property
    def can_add_words(self) -> bool:
        """Whether the word list is in the right language, and can tell which words suit."""
        can_judge = self.lexicon.is_english() or self.lexicon.scored or not self.for_children
        return can_judge and not self.is_foreign

    @property
    def plain(self) -> WordFilter:
        """The filter `allowed`, with names and phrases only if they were asked for."""
        return self.lexicon.for_tiles(replace(self.allowed, proper=bool(self.allowed.proper)))

    @cached_property
    def barred(self) -> frozenset[str]:
        """The words that must not appear, even by accident."""
        avoided = self.lexicon.barred(WordFilter(avoid=self.allowed.avoid))
        return avoided | barred_by_accident(self.lexicon.audience(self.allowed))

    @cached_property
    def unwelcome(self) -> Spotter:
        """Spots the words that no run of letters should spell, whatever the list's language."""
        if audience_of(self.allowed) == "any":
            return _spotter_of(self.barred)
        # A spelling list is for a class, even if its teacher did not say so.
        is_for_a_class = self.for_children or bool(self.listed)
        return _spotter_of(self.barred | barred_by_accident("kids" if is_for_a_class else "family"))

    def choices(self, lengths: Collection[int]) -> list[str]:
        """The words that we may add, in alphabetical order. In English, each has a clue."""
        name = ("choices", self.lexicon.for_ladder, frozenset(lengths), self.plain)
        known = self.lexicon.word_cache.table(name)
        if not known:
            known.update(dict.fromkeys(self._find_choices(lengths)))
            self.lexicon.word_cache.count_added(len(known))
        return list(known)

    def _find_choices(self, lengths: Collection[int]) -> list[str]:
        if not self.lexicon.is_english():
            return sorted(word for _, word, _ in self.lexicon.matching(lengths, self.plain))
        listed = bulk.of_lengths(self.lexicon, lengths, self.plain)
        return sorted(filter(word_book.words_with_clues().__contains__, listed))

    def topic_words(self, lengths: Collection[int]) -> list[str]:
        """Those of the `choices` that are about the topic; none if there is no topic."""
        if self.topic is None:
            return []
        about = set(word_book.words_about(self.topic))
        return [word for word in self.choices(lengths) if word in about]

    def words(self, count: int, lengths: Collection[int]) -> list[OwnWord]:
        """All the teacher's words, or else up to `count` new ones of these lengths."""
        if self.listed:
            return self.listed
        lengths = [length for length in lengths if length <= self.level.longest]
        pool = self._things(lengths) if self.topic is None else self.topic_words(lengths)
        # A word search would show the word that is hidden in grape.
        welcome = (word for word in self.draw.ranked(pool) if not self.unwelcome.count_in(word))
        chosen = list(islice(welcome, count))
        if not chosen:
            others = Alternatives(ANOTHER_TOPIC, WIDER_FILTER)
            hint = remedies("give a spelling list", Message("choose {}", others))
            raise NoPuzzleError("The list has no words to choose from.", hint=hint)
        return [OwnWord(word, word) for word in chosen]

    def displays(self, words: Iterable[str]) -> dict[str, str]:
        """How the teacher writes some words, by their letters, where the two differ."""
        written = dict(self.own)
        return {word: written[word] for word in words if written.get(word, word) != word}

    def _things(self, lengths: Collection[int]) -> list[str]:
        """The choices that have some topic. They are things, which make better puzzles."""
        choices, things = self.choices(lengths), word_book.topics_by_word()
        return [word for word in choices if word in things] or choices

    # Clues

    def _senses(self) -> dict[str, str]:
        """The clues of the words to which the topic, or the rest of the list, gives a sense."""
        if self.topic is not None:
            return school_senses.clues_for_topic(self.topic)
        return school_senses.clues_for_list([word.letters for word in self.own])

    @cached_property
    def _given_by_word(self) -> dict[str, str]:
        """The teacher's clues, for the list's words and for any that we might add."""
        ours = {filed_under(self.lexicon, name) for name in self._given}
        ours -= set(self._typed.values())
        names = clued_words(self.lexicon, self._given, sorted(self._typed))
        names |= clued_words(self.lexicon, self._given, sorted(ours))
        return {word: self._given[name] for word, name in names.items()}

    @cached_property
    def own_clues(self) -> dict[str, str]:
        """The teacher's clues, by the letters of their words."""
        return {self._typed.get(word, word): clue for word, clue in self._given_by_word.items()}

    def clue_for(self, letters: str) -> str:
        """The best clue that suits the audience, or nothing."""
        return str(self.answer(letters)["clue"])

    def answer(self, letters: str, occurrence: int = 0) -> Answer:
        """A word as a document asks for it. A second `occurrence` of its letters is its twin."""
        displays = [word.display for word in self.listed if word.letters == letters]
        display = displays[occurrence] if displays else letters
        clue = next(iter(self.clues_of(display)), "")
        return {"word": letters, "display": display, "clue": clue}

    def _all_clues(self, word: str) -> tuple[str, ...]:
        """The clues for a word as it is written, the plainest first."""
        if word in self._given_by_word:
            return (self._given_by_word[word],)
        if word in self._typed and self.is_foreign:
            return ()
        if word in self._typed and not is_the_usual_word(self.lexicon, word):
            twin = twin_in_book(self.lexicon, word)
            return self._clues.clues_in(twin) if twin else ()
        return self._clues.clues_for(filed_under(self.lexicon, word))

    # Results

    def document(
        self, kind: str, *, used: Collection[str], reasons: Mapping[str, str], **fields: Any
    ) -> Document:
        """A kind's own fields, with those that every document has.

        used: the letters of the words in the puzzle.
        reasons: why each other word of the list is not, by its letters.
            A reason must read well after one word or many: "too long for the grid".
        """
        shown = {word.get("display") for word in words_of(fields)}
        firsts = dict(self.own)
        left_out = {}
        for letters, display in self.listed:
            if letters not in used:
                left_out[display] = reasons[letters]
            elif display != firsts[letters] and display not in shown:
                left_out[display] = f"the same letters as {firsts[letters]}"
        return {
            "kind": kind,
            **fields,
            "used": [word.display for word in self.listed if word.display not in left_out],
            "left_out": [
                {"word": word, "reason": reason}
                for word, reason in (left_out | self.unusable).items()
            ],
            "quotes_dictionary": False,
        }


def _level_for(age: int | None, for_children: bool) -> ages.Level:
    if age is None:
        return ages.BY_AGE[ages.AGE_OF_KIDS] if for_children else ages.ADULTS
    limits.check_range("age", age, ages.YOUNGEST, ages.OLDEST)
    return ages.BY_AGE[age]


def _one_for_each_letters(words: Iterable[OwnWord]) -> list[OwnWord]:
    firsts: dict[str, OwnWord] = {}
    for word in words:
        firsts.setdefault(word.letters, word)
    return list(firsts.values())


def _no_words(unusable: Mapping[str, str]) -> InputError:
    if not unusable:
        return InputError("The spelling list has no words.", parameter="own")
    entry, reason = next(iter(unusable.items()))
    cause = f"The spelling list has no words that a puzzle can use: {printable(entry)} is {reason}."
    return InputError(cause, parameter="own")
