"""The prompts of a game of Boggle."""

from dataclasses import dataclass
from itertools import count

from ladderdb.boggle.board import Board
from ladderdb.boggle.dice import shake
from ladderdb.boggle.game import BoggleGame, Refusal
from ladderdb.boggle.rules import RulesName
from ladderdb.cli.boggle_text import drawn
from ladderdb.cli.flags import said
from ladderdb.cli.layout import wrapped
from ladderdb.cli.terminal import ask, paint
from ladderdb.core import bundled
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import counted
from ladderdb.database import Database
from ladderdb.views.boggle import instructions, result_lines

_HOW_TO_PLAY = """\
Enter one word a line, and an empty line when you have no more.
The computer then claims every word that is left."""


def _yes(question: str) -> bool:
    """The answer to a question whose default is no."""
    while (answer := ask(f"{question} [y/N] ").lower()) not in ("y", "yes", "n", "no", ""):
        print("Please answer y or n.")
    return answer.startswith("y")


@dataclass
class Session:
    """One game after another, with the same settings."""

    database: Database
    rules: RulesName
    allowed: WordFilter
    size: int
    seed: int | None
    plain_q: bool

    def run(self, board: Board | None) -> None:
        """Play until the player has had enough. The first board may be given."""
        if self.database.meta.get("source") in (bundled.DEFAULT_LIST, "dictionary.txt"):
            print(
                "This list has no plurals or other inflections; for those, play with --db modern."
            )
        if _yes("Do you want instructions?"):
            print(*instructions(self.rules), _HOW_TO_PLAY, sep="\n")
        for played in count():
            board = board or self._choose_board(played)
            game = self.database.boggle_game(board, self.rules, words=self.allowed)
            _player_turn(game)
            _computer_turn(game)
            if not _yes("Play again?"):
                return
            board = None

    def _choose_board(self, played: int) -> Board:
        if _yes("Do you want to enter your own board?"):
            while typed := ask("Board, such as pers/latg/sine/ters (or nothing, to shake one): "):
                try:
                    return Board.parse(typed, plain_q=self.plain_q)
                except InputError as error:
                    print(paint(said(error.message), "warning"))
        return shake(self.size, None if self.seed is None else self.seed + played)


def _player_turn(game: BoggleGame) -> None:
    print(*drawn(game.board), sep="\n")
    while word := ask("Your word (or nothing, to finish): "):
        result = game.enter(word)
        if isinstance(result, Refusal):
            print(paint(said(result.message), "warning"))
        else:
            print(*drawn(game.board, result.path), sep="\n")
            scored = paint(f"{result.word}: {counted(result.points, 'point')}.", "good")
            print(f"{scored} Your score: {game.points}.")


def _computer_turn(game: BoggleGame) -> None:
    result = game.result()
    rest = result.computer
    print(f"The computer finds {counted(len(rest.words), 'more word')}{':' if rest.words else '.'}")
    for line in wrapped((found.word for found in rest.words), "  "):
        print(line)
    *scores, verdict = result_lines(result)
    print(*scores, paint(verdict, "strong"), sep="\n")
