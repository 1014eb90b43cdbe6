"""The prompts of a game of Boggle."""

from dataclasses import dataclass
from itertools import count

from ladderdb.boggle.board import Board
from ladderdb.boggle.dice import shake
from ladderdb.boggle.game import BoggleGame
from ladderdb.boggle.rules import RulesName
from ladderdb.boggle.solver import BoardWord
from ladderdb.cli.boggle_text import drawn
from ladderdb.cli.flags import said
from ladderdb.cli.layout import wrapped
from ladderdb.cli.terminal import ask, paint
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import counted
from ladderdb.database import Database
from ladderdb.views.boggle import hint_line, instructions, result_lines
from ladderdb.views.lists import game_opening

_HOW_TO_PLAY = """\
Enter one word a line, and an empty line when you have no more.
The computer then claims every word that is left."""
_HELP = "Type a word, or: /hint, /give up."
_COMMANDS = {"hint": "hint", "?": "hint", "help": "help"} | dict.fromkeys(
    ("give up", "giveup", "quit", "exit"), "give up"
)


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
        print(said(game_opening(self.database)))
        if _yes("Do you want instructions?"):
            print(*instructions(self.rules), _HOW_TO_PLAY, sep="\n")
        for played in count():
            board = board or self._choose_board(played)
            game = self.database.boggle_game(board, self.rules, words=self.allowed)
            gave_up = _player_turn(game)
            _computer_turn(game)
            if gave_up or not _yes("Play again?"):
                return
            board = None

    def _choose_board(self, played: int) -> Board:
        if _yes("Do you want to enter your own board?"):
            while typed := ask("Board, such as pers/latg/sine/ters (or nothing, to shake one): "):
                try:
                    return Board.parse(typed, plain_q=self.plain_q, language=self.database.language)
                except InputError as error:
                    print(paint(said(error.message), "warning"))
        return shake(self.size, None if self.seed is None else self.seed + played)


def _player_turn(game: BoggleGame) -> bool:
    """Take words until the player has no more; True if they gave up."""
    print(*drawn(game.board), _HELP, sep="\n")
    while typed := " ".join(ask("Your word (or nothing, to finish): ").split()):
        # Without its slash, a command that counts on this board is a word.
        order = _COMMANDS.get(typed.lower().removeprefix("/"))
        result = None if typed.startswith("/") else game.enter(typed)
        if isinstance(result, BoardWord):
            print(*drawn(game.board, result.path), sep="\n")
            scored = paint(f"{result.word}: {counted(result.points, 'point')}.", "good")
            print(f"{scored} Your score: {game.points}.")
        elif order == "give up":
            return True
        elif order == "hint":
            hint = game.hint()
            print(*drawn(game.board, hint.path if hint else ()), hint_line(hint), sep="\n")
        else:
            print(_HELP if order or not result else paint(said(result.message), "warning"))
    return False


def _computer_turn(game: BoggleGame) -> None:
    result = game.result()
    rest = result.computer
    print(f"The computer finds {counted(len(rest.words), 'more word')}{':' if rest.words else '.'}")
    for line in wrapped((found.word for found in rest.words), "  "):
        print(line)
    *scores, verdict = result_lines(result)
    if game.hints:
        scores.append(f"You took {counted(game.hints, 'hint')}.")
    print(*scores, paint(verdict, "strong"), sep="\n")
