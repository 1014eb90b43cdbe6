"""Every limit that a user can meet. docs/limits.md lists the same ones."""

from ladderdb.core.errors import InputError

WORD_LETTERS = 64
LIST_ENTRIES = 10_000_000
FILE_BYTES = 512 * 2**20
PATTERN_CHARACTERS = 100
RACK_LETTERS = 40
BOARD_SIDE = 50
LISTING = 1_000
SQL_SECONDS = 30.0
GRAPH_EDGES = 5_000_000


def check_range(name: str, value: int, lowest: int, highest: int | None = None) -> None:
    """Refuse a number outside its range."""
    if value < lowest or (highest is not None and value > highest):
        wanted = f"{lowest} or more" if highest is None else f"from {lowest} to {highest}"
        raise InputError(f"The {name} must be {wanted}, not {value}.")
