"""The prompts of a ladder game."""

from ladderdb.cli.terminal import ask
from ladderdb.commands.play import NewGame
from ladderdb.commands.shared.lists import game_opening
from ladderdb.commands.shared.request import Request
from ladderdb.commands.text import ladder_game
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.ladders import LadderText
from ladderdb.ladders.playing.game import LadderGame
from ladderdb.ladders.rules import moves_in_words

_COMMANDS = {"hint": "hint", "?": "hint", "undo": "undo", "help": "help"} | dict.fromkeys(
    ("give up", "giveup", "quit", "exit"), "give up"
)
_HELP = "Type the next word, or: hint, undo, give up."


def run(request: Request, new: NewGame) -> None:
    """Play one game to its end."""
    game = new.game
    print(game_opening(request.db))
    print(f"From {paint(game.start, 'strong')} to {paint(game.end, 'strong')}. Par is {game.par}.")
    print(f"At each step, {moves_in_words(new.rules)}. {_HELP}")
    hints = _take_turns(request, game)
    if game.won:
        print(paint(ladder_game.victory(game, hints), "good"))
    example = new.answer or game.example()
    if example and (not game.won or len(example) < len(game.ladder)):
        print(f"{ladder_game.example_label(game, example)}: {LadderText(request.db).line(example)}")


def _take_turns(request: Request, game: LadderGame) -> int:
    """Play until the game is won or given up; give the number of hints taken."""
    hints = 0
    while not game.won:
        typed = " ".join(ask(f"{game.steps + 1}. {game.ladder[-1]} → ").split())
        order = _COMMANDS.get(typed.lower().removeprefix("/"))
        # hint and undo are words too. Where one is a legal step, that is what the player meant.
        is_move = typed and not typed.startswith("/")
        fault = game.move(typed) if is_move else None
        if is_move and not fault:
            if order and not game.won:
                print(f"Played '{typed}' as a word. For the command, type /{typed}.")
            print(f"   {LadderText(request.db).line(game.ladder)}")
            if warning := ladder_game.dead_end(game):
                print(paint(warning, "warning"))
        elif order == "give up":
            break
        elif order == "hint":
            hints += 1
            print(ladder_game.hint(game))
        elif order == "undo":
            print(f"Back to {game.ladder[-1]}." if game.undo() else "There is nothing to undo.")
        else:
            print(paint(request.spell(fault.message), "error") if fault and not order else _HELP)
    return hints
