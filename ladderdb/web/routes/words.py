"""Finding words."""

from operator import attrgetter

import ladderdb
from ladderdb.core.listing import Listing
from ladderdb.views import words as views
from ladderdb.views.values import known_letters, length_range, part_lengths
from ladderdb.views.view import View
from ladderdb.web.asked import Asked


def find(ask: Asked) -> View:
    """The query language."""
    query, clue, regex, limit = ask.text("query"), ask.maybe("clue"), ask.flag("regex"), ask.limit()

    def search() -> object:
        return ask.db.find(
            query,
            clue=clue,
            lengths=part_lengths(ask.maybe("lengths")),
            regex=regex,
            hidden=ask.maybe("hidden"),
            reversed=ask.flag("reversed"),
            words=ask.filter(),
            limit=limit + 1,  # one more shows whether the list is cut
            budget=ask.budget,
        )

    found: Listing[ladderdb.Found] = Listing(search, limit, "result")
    notes = views.clue_notes(ask.db, clue) + ([] if regex else views.query_notes(query))
    return views.found_view(found, notes, clued=clue is not None)


def crossword(ask: Asked) -> View:
    """A pattern."""
    clue = ask.maybe("clue")

    def search() -> object:
        return ask.db.crossword(
            ask.text("pattern"),
            length=length_range(ask.maybe("length")),
            with_letters=ask.text("with", ""),
            without_letters=ask.text("without", ""),
            lengths=part_lengths(ask.maybe("lengths")),
            clue=clue,
            regex=ask.flag("regex"),
            codeword=ask.flag("codeword"),
            known=known_letters(ask.texts("known")),
            words=ask.filter(),
            sort=ask.text("sort", "alpha"),
            budget=ask.budget,
        )

    notes = views.clue_notes(ask.db, clue)
    return views.matches_view(Listing(search, ask.limit(), "word"), notes, clued=clue is not None)


def anagram(ask: Asked) -> View:
    """Words and phrases."""
    letters, blanks, limit = ask.text("letters"), ask.number("blanks", 0), ask.limit()

    def search() -> object:
        return ask.db.anagrams(
            letters,
            max_words=ask.maybe_number("max_words"),
            include=ask.words("include"),
            min_length=ask.number("min_length", 1),
            blanks=blanks,
            pattern=ask.maybe("pattern"),
            lengths=part_lengths(ask.maybe("lengths")),
            words=ask.filter(),
            sort=ask.text("sort", "score"),
            limit=limit + 1,
            budget=ask.budget,
        )

    notes = views.anagram_notes(letters)
    return views.anagrams_view(Listing(search, limit, "anagram"), notes, blanks=blanks > 0)


def builder(ask: Asked) -> View:
    """A rack's words."""
    points, sort = ask.maybe("points"), ask.text("sort", "alpha")

    def search() -> object:
        return ask.db.builder(
            ask.text("rack"),
            min_length=ask.number("min_length", 3),
            require=ask.text("require", ""),
            reuse=ask.flag("reuse"),
            repeats=not ask.flag("no_repeats"),
            pattern=ask.maybe("pattern"),
            points=points,
            words=ask.filter(),
            sort=sort,
            budget=ask.budget,
        )

    found: Listing[ladderdb.RackWord] = Listing(search, ask.limit(), "word")
    total = [views.points_total(found)] if points or sort == "points" else []
    return views.rack_view(found, total, points=bool(total))


def wordle(ask: Asked) -> View:
    """What is still possible, and the best guesses."""
    advice = ask.db.wordle(
        ask.words("guesses"),
        length=ask.maybe_number("length"),
        hard=ask.flag("hard"),
        answers=ask.words("answers") or None,
        best=ask.number("best", 10),
        words=ask.filter(),
        budget=ask.budget,
    )
    part = attrgetter("candidates")
    return views.wordle_view(Listing(lambda: advice, ask.limit(), "candidate", part=part))


def define(ask: Asked) -> View:
    """A word's facts."""
    clean = ask.choice("clean") is not False
    return views.definition_view(ask.db.define(ask.text("word"), clean=clean))
