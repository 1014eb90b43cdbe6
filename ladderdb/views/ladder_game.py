"""What a ladder game says to its player."""

from ladderdb.core.messages import counted
from ladderdb.ladders.game import LadderGame
from ladderdb.views.ladders import against_par


def hint(game: LadderGame) -> str:
    """The next word of the best way on."""
    if way := game.way_on():
        return f"Try {way[1]}. The end is {counted(len(way) - 1, 'step')} from {way[0]}."
    return "This is a dead end. Try undo."


def dead_end(game: LadderGame) -> str | None:
    """A warning, if the player must go back."""
    if game.way_on():
        return None
    return f"Dead end: {game.ladder[-1]} cannot reach {game.end} without going back. Try undo."


def victory(game: LadderGame, hints: int) -> str:
    """A won game against its par."""
    helped = f", with {counted(hints, 'hint')}" if hints else ""
    result = against_par(game.steps, game.par or 0)
    return f"Solved in {counted(game.steps, 'step')}: {result}{helped}."
