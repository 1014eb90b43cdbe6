"""What a word filter allows on one list, and the condition by which a query keeps to it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from ladderdb.core import spelling
from ladderdb.core.audiences import Audience, barred_words, judged_words
from ladderdb.core.errors import InputError
from ladderdb.core.filters import (
    COMMON_SCORE,
    EVERYDAY_SCORE,
    KIDS_SCORE,
    USUAL_SPELLING,
    Spelling,
    WordFilter,
    audience_of,
    chosen_by_us,
    restricts,
)
from ladderdb.core.speller import Speller
from ladderdb.store import older_formats
from ladderdb.store.list_facts import ListFacts

# Whether the word `w` passes a filter, given `Filtering.filter_values`.
ALLOWED = """(:everything
    OR (w.score >= :min_score AND w.proper <= :proper AND w.phrase <= :phrases
        AND w.word NOT IN (SELECT value FROM json_each(:avoid))
        AND (:only IS NULL OR is_judged_fit(w.word, :only) OR (:only = 'family'
            AND w.id IN (SELECT word_id FROM entries WHERE position > :source_entries))))
    OR w.word IN (SELECT value FROM json_each(:exempt)))
    AND NOT (:plain AND (w.proper OR w.phrase))"""


def json_array(texts: Iterable[str]) -> str:
    """As `json.dumps` would give for words. Loading that costs a fiftieth of a quick command."""
    ended = "\0".join([*texts, ""]).replace("\\", "\\\\").replace('"', '\\"')
    return '["' + ended[:-1].replace("\0", '","') + '"]' if ended else "[]"


def word_array(spellings: Iterable[str]) -> str:
    """Typed text as an array, less what cannot be a word: SQLite would cut it short at a NUL."""
    return json_array(filter(spelling.is_word, spellings))


def _barred(
    speller: Speller, avoid: frozenset[str], audience: Audience, whose: Spelling | None
) -> frozenset[str]:
    barred = barred_words(audience).union(speller.words(avoid))
    if whose is None:
        return barred
    from ladderdb.core.us_uk import conversions

    return barred.union(conversions(whose))


def _barred_array(barred: frozenset[str], only: Audience | None) -> str:
    """Every query parses this array, so it omits the words that `only` leaves out anyway."""
    return word_array(barred & judged_words(only) if only else barred)


class Filtering(ListFacts):
    """The part of a lexicon that knows filters. `listed` gives those of some words that it has."""

    # Whether only the words of the graph count.
    for_ladder = False

    def __init__(
        self, rows: Callable[[str], list[Any]], listed: Callable[[Iterable[str]], set[str]]
    ) -> None:
        super().__init__(rows)
        self._listed = listed
        self._is_bundled = not older_formats.own_sources(self.meta)
        # An added word's id is out of alphabetical order, and its entry follows the source's.
        self.is_edited = "edited" in self.meta
        self.everyday_score = EVERYDAY_SCORE if self.curated else None
        # A search asks for the same avoided words with each query.
        self._barred = lru_cache(8)(partial(_barred, self.speller))
        self._as_array = lru_cache(8)(_barred_array)
        self._own_spelling = cache(self._spelling_of_list)

    def for_tiles(self, allowed: WordFilter) -> WordFilter:
        """The filter for games of tiles, where `english` offers names and phrases only if asked."""
        if not self.curated:
            return allowed
        return replace(allowed, proper=bool(allowed.proper), phrases=bool(allowed.phrases))

    def for_publishing(self, allowed: WordFilter) -> WordFilter:
        """The filter for a family and for familiar words, where it does not say otherwise."""
        # Children's words are chosen one by one, so they need no score.
        if self.scored and allowed.min_score is None and audience_of(allowed) != "kids":
            allowed = replace(allowed, min_score=self.everyday_score or COMMON_SCORE)
        return self.in_one_spelling(chosen_by_us(allowed, "family"))

    def in_one_spelling(self, allowed: WordFilter, given: Iterable[str] = ()) -> WordFilter:
        """The filter for one puzzle, in which the user has `given` some words or phrases.

        Its spelling is the filter's own, or else that of those words, or else the list's.
        """
        if allowed.spelling or not self.is_english():
            return allowed
        from ladderdb.store.one_spelling import spelling_of_entries

        theirs = spelling_of_entries(given, self.speller, self._listed)
        return replace(allowed, spelling=theirs or self._own_spelling())

    def _spelling_of_list(self) -> Spelling:
        from ladderdb.store.one_spelling import spelling_of_list

        return USUAL_SPELLING if self._is_bundled else spelling_of_list(self._listed)

    def audience(self, allowed: WordFilter) -> Audience:
        """The filter's audience. The audiences know only English words."""
        audience = audience_of(allowed)
        return audience if audience != "any" and self.is_english() else "any"

    def judged_for(self, allowed: WordFilter) -> Audience | None:
        """The filter's audience, if it takes only words that were judged fit for it.

        For a family, the words of a user's own list stand unless they are barred. So do those
        that they have added to a bundled list, which the queries see to.
        """
        audience = self.audience(allowed)
        is_strict = audience == "kids" or (audience == "family" and self._is_bundled)
        return audience if is_strict else None

    def barred(self, allowed: WordFilter) -> frozenset[str]:
        """The words that a filter names: avoided, unfit for its audience, or spelled otherwise."""
        whose = allowed.spelling if allowed.spelling and self.is_english() else None
        return self._barred(frozenset(allowed.avoid), self.audience(allowed), whose)

    def is_spelled_otherwise(self, word: str, allowed: WordFilter) -> bool:
        """Whether the filter's spelling leaves a word out."""
        return word in self.barred(WordFilter(spelling=allowed.spelling))

    def filter_values(
        self, allowed: WordFilter, exempt: Iterable[str] = (), *, among: list[str] | None = None
    ) -> dict[str, object]:
        """The values that the `ALLOWED` condition needs.

        SQLite indexes the barred words for each query, and there may be thousands. So a query
        that chooses `among` some words is told only which of those are barred.
        """
        min_score, only = int(allowed.min_score or 0), self.judged_for(allowed)
        if audience_of(allowed) == "kids" and not only:  # in another language, we go by the score
            min_score = max(min_score, KIDS_SCORE)
        if min_score and not self.scored:
            raise InputError(
                "This list has no scores, so common words or a minimum score would leave none.",
                code="no_scores",
                parameter="min_score",
                hint="Ingest a list with scores or frequency counts to use them.",
            )
        barred = self.barred(allowed)
        if among is None:
            avoid = self._as_array(barred, None if self.is_edited else only)
        else:
            avoid = word_array(barred.intersection(among))
        return {
            "plain": self.for_ladder and self.curated,
            "phrases": allowed.phrases is not False,
            "everything": not restricts(allowed),
            "min_score": min_score,
            "only": only,
            "proper": allowed.proper is not False,
            "avoid": avoid,
            "source_entries": int(self.meta["source_entries"]) if self.is_edited else None,
            "exempt": json_array(exempt),
        }
