"""The prompts of a game of Boggle."""

from itertools import count

from ladderdb.boggle.board import Board
from ladderdb.boggle.dice import shake
from ladderdb.boggle.game import BoggleGame
from ladderdb.boggle.solver import BoardWord
from ladderdb.cli.terminal import ask
from ladderdb.commands.boggle_play import BoggleSettings
from ladderdb.commands.shared.lists import game_opening
from ladderdb.commands.shared.request import Request
from ladderdb.commands.text.boggle import drawn, hint_line, instructions, result_lines
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.layout import wrapped
from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted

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


def run(request: Request, settings: BoggleSettings) -> None:
    """Play one game after another, until the player has had enough."""
    print(game_opening(request.db))
    if _yes("Do you want instructions?"):
        print(*instructions(settings.rules), _HOW_TO_PLAY, sep="\n")
    board = settings.first.board
    for played in count():
        board = board or _choose_board(request, settings, played)
        game = request.db.boggle_game(board, settings.rules, words=settings.words)
        gave_up = _player_turn(request, game)
        _computer_turn(game)
        if gave_up or not _yes("Play again?"):
            return
        board = None


def _choose_board(request: Request, settings: BoggleSettings, played: int) -> Board:
    if _yes("Do you want to enter your own board?"):
        plain_q, language = settings.first.plain_q, request.db.language
        while typed := ask("Board, such as pers/latg/sine/ters (or nothing, to shake one): "):
            try:
                return Board.parse(typed, plain_q=plain_q, language=language)
            except InputError as error:
                print(paint(request.spell(error.message), "warning"))
    return shake(settings.size, None if settings.seed is None else settings.seed + played)


def _player_turn(request: Request, game: BoggleGame) -> bool:
    """Take words until the player has no more; True if they gave up."""
    notes = [paint(request.spell(note), "warning") for note in game.board.notes]
    print(*drawn(game.board), *notes, _HELP, sep="\n")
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
            print(_HELP if order or not result else paint(request.spell(result.message), "warning"))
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
