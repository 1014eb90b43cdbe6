"""Rolling a board."""

from ladderdb.boggle.board import Board, square_board
from ladderdb.core.arguments import checked
from ladderdb.core.chance import Chance
from ladderdb.core.errors import InputError

DICE = {
    4: "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy"
    " distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    5: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst"
    " ddlnor ddhnot dhhlor dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu",
}


def check_size(size: int) -> None:
    """Refuse a size of board for which there are no dice."""
    if size not in DICE:
        raise InputError(
            f"There are dice for boards of size 4 and 5, not {size}.", parameter="size"
        )


@checked
def shake(size: int = 4, seed: int | None = None) -> Board:
    """A board of 4 or 5 a side: the dice shuffled, then a face of each. The Q face is Qu."""
    check_size(size)
    chance = Chance(seed)
    faces = [die[chance.below(6)] for die in chance.shuffled(DICE[size].split())]
    return square_board([face.replace("q", "qu") for face in faces])
