"""Setting the games that a site lacks, and those that it is to replace, as files."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from ladderdb.core.budget import Progress
from ladderdb.core.filters import WordFilter
from ladderdb.formats.calendars import CalendarDay
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.document import Game
from ladderdb.puzzles.kinds.ladders import ends_of
from ladderdb.puzzles.kinds.ladders.play_ladders import game_between
from ladderdb.puzzles.site.contents import described
from ladderdb.puzzles.site.day_files import Files, Published, files_of
from ladderdb.puzzles.site.games import fresh_games
from ladderdb.puzzles.site.hints import with_bans_hidden
from ladderdb.puzzles.site.ladders import another_ladder, daily_ladders, supply_notes
from ladderdb.puzzles.site.pins import Pins
from ladderdb.puzzles.site.plan import Plan
from ladderdb.puzzles.site.private import Record
from ladderdb.store.lexicon import Lexicon

# A setter rests the words of its latest puzzles, so those up to this many days ahead count as such.
_DAYS_AHEAD = 3


class Setter:
    """Sets the games of a plan. `made` gets their puzzles, and `notes` what a host should know."""

    def __init__(
        self, lexicon: Lexicon, plan: Plan, *, words: WordFilter, seed: int | None, record: Record
    ) -> None:
        self._lexicon, self._plan, self._words, self._seed = lexicon, plan, words, seed
        self._record = record.rejecting(plan.published, plan.redone)
        self.made: Published = {game: {} for game in GAMES}
        self.notes: list[str] = []

    def files(
        self,
        *,
        pins: Mapping[date, Sequence[str]],
        calendar: Sequence[CalendarDay],
        progress: Progress,
    ) -> Files:
        """The files of every new game. The host's ladders come first, so faults show early."""
        files: Files = {}
        done, total = 0, sum(len(self._plan.to_set(name)) for name in GAMES)
        progress("Setting the puzzles", 0)
        for name, kind in GAMES.items():
            games = self._ladders(pins, calendar) if name == "ladder" else self._others(name)
            for day, game in games:
                self._lexicon.budget.check()
                files |= files_of(kind, day, game, replaces_one=day in self._plan.had[name])
                self.made[name][day] = game.puzzle
                done += 1
                progress(f"Setting {kind.noun}s", done / total)
        return files

    def _ladders(
        self, pins: Mapping[date, Sequence[str]], calendar: Sequence[CalendarDay]
    ) -> Iterator[tuple[date, Game]]:
        plan, brief = self._plan, self._brief("ladder")
        published, redone = plan.published["ladder"], plan.redone["ladder"]
        checker = Pins(brief, wanted=plan.wanted["ladder"], published=published, redone=redone)
        games = checker.games(pins, calendar)
        taken = {day: ends_of(puzzle) for day, puzzle in published.items()}
        taken |= {day: ends_of(game.puzzle) for day, game in games.items()}
        rejected = [(start, end) for start, end in sorted(self._record.rejected_of("ladder"))]
        days = [day for day in plan.to_set("ladder") if day not in {*games, *checker.confirmed}]
        puzzles = daily_ladders(brief, [day for day in days if day not in redone], taken, rejected)
        taken |= {day: (one.start, one.end) for day, one in puzzles.items()}
        for day in sorted(redone.intersection(days)):
            brief.turn_to(self._draw_name("ladder", day), day)
            puzzles[day] = another_ladder(brief, day, taken, rejected)
            taken[day] = puzzles[day].start, puzzles[day].end
        self.notes += checker.notes + supply_notes(dict(sorted(puzzles.items())))
        if calendar and days:
            self.notes.append(f"The calendar lacks {described(days)}, so ladderdb chose those.")
        for day, one in puzzles.items():
            self._lexicon.budget.check()
            games[day] = game_between(brief, one.start, one.end, one.relation)
        yield from with_bans_hidden(brief, games).items()

    def _others(self, name: str) -> Iterator[tuple[date, Game]]:
        if days := {day: self._draw_name(name, day) for day in self._plan.to_set(name)}:
            yield from fresh_games(name, self._brief(name), days, self._record.rejected_of(name))

    def _draw_name(self, game: str, day: date) -> str:
        """A day's draw changes with each puzzle that it replaces, so one seed gives ever more."""
        old = self._plan.published[game].get(day)
        return " ".join([game, *GAMES[game].identity(old)]) if old else game

    def _brief(self, game: str) -> Brief:
        published = self._plan.published[game]
        first = min(self._plan.to_set(game), default=date.max)
        in_order = sorted(published, key=lambda day: ((day - first).days <= _DAYS_AHEAD, day))
        return Brief(
            self._lexicon,
            allowed=self._words,
            seed=self._seed,
            clues=self._record.clues,
            earlier=[published[day] for day in in_order],
        )
