"""Every limit that a user can meet. docs/limits.md lists the same ones."""

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option

MIB = 2**20

WORD_LETTERS = 64
LIST_ENTRIES = 10_000_000
FILE_BYTES = 512 * MIB
WORKBOOK_MEMORY_BYTES = 900 * MIB
LINE_CHARACTERS = 128 * MIB
KEPT_COLUMNS = 1_000
PATTERN_CHARACTERS = 100
QUERY_CHARACTERS = 200
RACK_LETTERS = 40
BOARD_SIDE = 50
GRID_SIDE = 50
GRID_BYTES = 16 * MIB
FILLS = 100
FILL_SECONDS = 30.0
LAYOUT_SECONDS = 60.0
LAYOUT_SIDE = 15
LISTING = 1_000
LADDER_STEPS = 10_000
EXACT_STEPS_SECONDS = 10.0
SHAKING_SECONDS = 10.0
SHEET_SECONDS = 30.0
PDF_SECONDS = 60.0
PAGE_BYTES = 32 * MIB  # of a page or a PDF that is about to be replaced
SITE_DAYS = 3_660
WORD_SEARCH_SMALLEST_SIDE = 4
WORD_SEARCH_SIDE = 24
WORD_SEARCH_WORDS = 60
SQL_SECONDS = 30.0
SQL_MEMORY_BYTES = 256 * MIB
SQL_PROCESS_BYTES = 768 * MIB  # SQLite's memory, as much for `distance`, and as much for Python
SQL_TEMPORARY_BYTES = 512 * MIB
SQL_VALUE_BYTES = 32 * MIB
SQL_ROW_CHARACTERS = 4 * MIB
PICTURE_WORDS = 250
PICTURE_EDGES = 2_000
GRAPH_EDGES = 5_000_000
BETWEENNESS_WORK = 10_000_000_000  # the words of a length's largest component, times its edges
REMEMBERED_BYTES = 48 * MIB
WEB_SECONDS = 10.0
WEB_LONGEST_SECONDS = 60.0
WEB_QUEUE_SECONDS = 1.5
WEB_SENDING_SECONDS = 30.0
WEB_BODY_BYTES = MIB
WEB_RESULT_BYTES = 16 * MIB
WEB_LISTING = 100_000
WEB_SLOW_SEARCHES = 8


def check_range(parameter: str, value: int, lowest: int, highest: int | None = None) -> None:
    """Refuse a number outside its range."""
    if value < lowest or (highest is not None and value > highest):
        wanted = f"{lowest} or more" if highest is None else f"from {lowest} to {highest}"
        cause = Message("{} must be {}, not {}.", Option(parameter), wanted, value)
        raise InputError(cause, parameter=parameter)


def over_limit(what: str, limit: str, parameter: str | None = None) -> InputError:
    """The error for something that is past a limit."""
    return InputError(
        f"{what} is over the limit of {limit}.", code="over_limit", parameter=parameter
    )
