"""Setting the games that a site lacks, as files."""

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
from ladderdb.puzzles.site.day_files import Files, Published, day_name, files_of
from ladderdb.puzzles.site.games import fresh_games
from ladderdb.puzzles.site.hints import with_bans_hidden
from ladderdb.puzzles.site.ladders import daily_ladders, supply_notes
from ladderdb.puzzles.site.pins import Pins
from ladderdb.store.lexicon import Lexicon


class Setter:
    """Sets each game on the days that want it and lack it. `notes` has what a host should know."""

    def __init__(
        self,
        lexicon: Lexicon,
        *,
        words: WordFilter,
        seed: int | None,
        wanted: Mapping[str, set[date]],
        published: Published,
    ) -> None:
        self._lexicon, self._words, self._seed = lexicon, words, seed
        self._wanted, self._published = wanted, published
        self.missing = {game: sorted(wanted[game] - published[game].keys()) for game in GAMES}
        self.notes: list[str] = []

    def files(
        self,
        *,
        pins: Mapping[date, Sequence[str]],
        calendar: Sequence[CalendarDay],
        progress: Progress,
    ) -> Files:
        """The files of every missing game. The host's ladders come first, so faults show early."""
        files: Files = {}
        done, total = 0, sum(map(len, self.missing.values()))
        progress("Setting the puzzles", 0)
        for name, kind in GAMES.items():
            games = self._ladders(pins, calendar) if name == "ladder" else self._others(name)
            for day, game in games:
                self._lexicon.budget.check()
                files |= files_of(day_name(day, name), game, shares_words=kind.shares_words)
                done += 1
                progress(f"Setting {kind.noun}s", done / total)
        return files

    def _ladders(
        self, pins: Mapping[date, Sequence[str]], calendar: Sequence[CalendarDay]
    ) -> Iterator[tuple[date, Game]]:
        brief, published = self._brief("ladder"), self._published["ladder"]
        checker = Pins(brief, wanted=self._wanted["ladder"], published=published)
        pinned = checker.games(pins, calendar)
        taken = {**published, **{day: game.puzzle for day, game in pinned.items()}}
        days = [day for day in self.missing["ladder"] if day not in pinned]
        puzzles = daily_ladders(brief, days, {day: ends_of(one) for day, one in taken.items()})
        self.notes += checker.notes + supply_notes(puzzles)
        if calendar and days:
            self.notes.append(f"The calendar lacks {described(days)}, so ladderdb chose those.")
        games = dict(pinned)
        for day, one in puzzles.items():
            self._lexicon.budget.check()
            games[day] = game_between(brief, one.start, one.end, one.relation)
        yield from with_bans_hidden(brief, games).items()

    def _others(self, name: str) -> Iterator[tuple[date, Game]]:
        if days := self.missing[name]:
            yield from fresh_games(name, self._brief(name), days)

    def _brief(self, game: str) -> Brief:
        published = self._published[game]
        earlier = [published[day] for day in sorted(published)]
        return Brief(self._lexicon, allowed=self._words, seed=self._seed, earlier=earlier)
