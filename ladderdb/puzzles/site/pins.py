"""The ladders that a host chooses: pins, and the days of an edited calendar."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from functools import cache

from ladderdb.core.errors import InputError, StoppedError, UnknownWordError
from ladderdb.core.filters import USUAL_SPELLING, Spelling
from ladderdb.core.messages import Message, Option, counted, joined, printable, quoted
from ladderdb.core.us_uk import respelled
from ladderdb.formats.calendars import CalendarDay
from ladderdb.ladders.rules import CLASSIC, Rules
from ladderdb.ladders.setting.related import related_pairs
from ladderdb.ladders.solving.solve import ShortestLadders
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document, Game
from ladderdb.puzzles.kinds.ladders import ends_of
from ladderdb.puzzles.kinds.ladders.play_ladders import game_between
from ladderdb.puzzles.site.contents import described


class Pins:
    """Checks a host's ladders and makes their games.

    `notes` has what the host should know, and `confirmed` the days that were given their own ends.

    wanted: the days of this run that have a ladder.
    published: the ladders that are in the site already.
    redone: the days whose ladders may be replaced.
    """

    def __init__(
        self,
        brief: Brief,
        *,
        wanted: Collection[date],
        published: Mapping[date, Document],
        redone: Collection[date],
    ) -> None:
        self._brief, self._wanted, self._redone = brief, wanted, redone
        self._ends = {day: ends_of(puzzle) for day, puzzle in sorted(published.items())}
        self.confirmed: set[date] = set()
        self.notes: list[str] = []

    def games(
        self, pins: Mapping[date, Sequence[str]], calendar: Sequence[CalendarDay]
    ) -> dict[date, Game]:
        """The game of each chosen day that is not yet published, or is to be replaced."""
        pinned = sorted((_pin(day, ends) for day, ends in pins.items()), key=lambda one: one.day)
        in_use = self._in_use(calendar, {one.day for one in pinned})
        games = {}
        for parameter, chosen in (("pins", pinned), ("puzzles", in_use)):
            for one in chosen:
                with _naming(one.place, parameter):
                    if game := self._game(one):
                        games[one.day] = game
        return games

    def _in_use(self, calendar: Sequence[CalendarDay], pins: Collection[date]) -> list[CalendarDay]:
        """A calendar's days, less those that are pinned or are outside this run."""
        by_day: dict[date, CalendarDay] = {}
        for one in calendar:
            if (first := by_day.setdefault(one.day, one)) is not one:
                cause = f"{one.place}: {one.day} already has a ladder, at {first.place}."
                raise InputError(cause, parameter="puzzles", hint="Delete one of the two.")
        outside = {day for day in by_day if day not in self._wanted and day not in self._ends}
        if outside and len(outside) == len(by_day):
            cause = f"The calendar is for {described(outside)}."
            raise InputError(cause, parameter="puzzles", hint=self._range_advice())
        if outside:
            left_out = f"Left out the calendar's {described(outside)}."
            self.notes.append(joined(left_out, self._range_advice()))
        if replaced := [day for day in by_day if day in pins]:
            self.notes.append(f"A pin replaces the calendar's ladder on {described(replaced)}.")
        return [one for one in calendar if one.day not in outside and one.day not in pins]

    def _range_advice(self) -> str:
        if not self._wanted:
            return Message("These days have no ladder; add it to {}.", Option("games"))
        advice = "This run's ladders are for {}; change that with {} and {}."
        return Message(advice, described(self._wanted), Option("first"), Option("days"))

    def _game(self, one: CalendarDay) -> Game | None:
        """The day's game, or None if it is published with these ends."""
        start, end = map(self._brief.lexicon.speller.word, (one.start, one.end))
        if self._ends.get(one.day) == (start, end):
            self.confirmed.add(one.day)
            return None
        if one.day in self._redone:
            self._ends.pop(one.day, None)
        if one.day in self._ends:
            cause = f"{one.day} is already published with {' to '.join(self._ends[one.day])}."
            hint = Message("To replace it, add {}.", Option("redo", f"{one.day}:ladder"))
            raise InputError(cause, code="would_lose_data", hint=hint)
        if one.day not in self._wanted:
            raise InputError("that day is outside the site.", hint=self._range_advice())
        game = game_between(self._brief, start, end, self._relation(one, {start, end}))
        for remark in self._remarks(one, game.puzzle):
            self.notes.append(printable(f"{one.place}: {remark}"))
        self._ends[one.day] = ends_of(game.puzzle)
        return game

    def _relation(self, one: CalendarDay, ends: set[str]) -> str | None:
        """How the ends belong together. A host who changes them may leave our old words behind."""
        spelling = self._brief.allowed.spelling
        relations = _relations(spelling)
        ours = relations.get(frozenset(ends))
        # The calendar may have been made in the other spelling.
        given = respelled(one.relation, spelling or USUAL_SPELLING)
        if given in ("", ours):
            return ours
        answered = frozenset(one.answer[:1] + one.answer[-1:])
        if relations.get(answered) == given:
            said = f"left out {quoted(one.relation)}, which was about the old ends."
            self.notes.append(f"{one.place}: {said}")
            return ours
        if not answered and given in relations.values():
            said = f"kept {quoted(one.relation)}, though it was written for other ends."
            self.notes.append(f"{one.place}: {said}")
        return one.relation

    def _remarks(self, one: CalendarDay, puzzle: Document) -> Iterator[str]:
        """What may surprise the host about a ladder."""
        (start, end), par = ends_of(puzzle), puzzle["par"]
        if one.steps not in ("", str(par)):
            yield f"par for {start} to {end} is {par}, not {one.steps}."
        if not puzzle["ladders"]:
            yield f"no ladder from {start} to {end} suits the audience, so it has no hints."
        elif rare := self._rare_words(start, end, par):
            yield (
                f"{start} to {end} in {counted(par, 'step')} needs a word that is obscure or "
                f"that the filter leaves out, such as {rare[0]}."
            )
        if others := [day for day, ends in self._ends.items() if set(ends) == {start, end}]:
            yield f"{start} and {end} are also the ends on {described(others)}."

    def _rare_words(self, start: str, end: str, par: int) -> list[str]:
        """The words of a ladder at par that we would not choose, if every such ladder has some."""
        lexicon, allowed = self._brief.lexicon.for_ladders(self._brief.asked), self._brief.allowed
        if ShortestLadders(lexicon, start, end, Rules(words=allowed)).solution.steps == par:
            return []
        rungs = next(iter(ShortestLadders(lexicon, start, end, CLASSIC)))[1:-1]
        return [word for word in rungs if not lexicon.scores([word], allowed)]


def _pin(day: date, ends: Sequence[str]) -> CalendarDay:
    """A pin as a calendar's day, with a plain date."""
    if not (isinstance(day, date) and isinstance(ends, tuple | list) and len(ends) == 2):
        cause = "Each pin must be a date with a (start, end) pair."
        raise InputError(cause, code="wrong_type", parameter="pins")
    day = date.fromordinal(day.toordinal())
    return CalendarDay(f"The pin for {day}", day, str(ends[0]), str(ends[1]))


@cache
def _relations(spelling: Spelling | None) -> dict[frozenset[str], str]:
    """How each of our own pairs of ends belongs together."""
    return {frozenset((start, end)): relation for start, end, relation in related_pairs(spelling)}


@contextmanager
def _naming(place: str, parameter: str) -> Iterator[None]:
    """Begin the block's errors with the place of the day that is at fault."""
    try:
        yield
    except StoppedError:
        raise
    except (InputError, UnknownWordError) as error:
        cause = Message("{}: {}", place, error.cause)
        raise InputError(cause, code=error.code, parameter=parameter, hint=error.hint) from error
