"""A module for each command: its parameters, its one call to the library, and what it shows.

The command line, the web app's routes and the manual's tables are all made from these modules.
`shared/` has what a command is made of, `sheets/` what the worksheets share, and `text/` lays
results out for a terminal.
"""

from importlib import import_module
from importlib.util import find_spec

from ladderdb.commands.shared.declaration import Command

# Every command, under the heading that the help gives it. `worksheet` stands for its whole family.
JOBS = {
    "Solve ladders": ["solve", "neighbours", "check", "batch"],
    "Find words": ["find", "crossword", "anagram", "builder", "wordle", "define"],
    "Play": ["serve", "play", "boggle solve", "boggle shake", "boggle play", "menu", "game"],
    "Set puzzles": [
        "puzzle",
        "calendar",
        "site",
        "preview",
        "worksheet",
        "hardest",
        "fill",
        "grid layout",
        "grid export",
        "grid",
        "grid check",
    ],
    "Study the graph": ["stats", "analyse", "sql", "schema", "export", "cookbook"],
    "Manage word lists": ["ingest", "words add", "words remove", "words edits", "upgrade"],
}

# The help of each word that begins several commands. Alone, `grid` is also a route.
FAMILIES = {
    "boggle": "Solve, shake and play Boggle.\n\nExample: ladderdb boggle solve pers/latg/sine/ters",
    "grid": (
        "Lay out, check and export a crossword.\n\n"
        "Example: ladderdb grid export monday.ipuz --output monday.html"
    ),
    "words": "Add, remove and rescore words.\n\nExample: ladderdb words add yeet --score 60",
    "worksheet": (
        "Make pages of puzzles to print.\n\n"
        "Example: ladderdb worksheet week --words spelling.txt --kids --output week.html"
    ),
}


def expanded(name: str) -> list[str]:
    """The commands that a name in `JOBS` stands for. The worksheets' are named after their kinds.

    >>> expanded("solve"), expanded("worksheet")[:2]
    (['solve'], ['worksheet week', 'worksheet search'])
    """
    if name != "worksheet":
        return [name]
    from ladderdb.puzzles.catalogue import SHEETS

    return [f"worksheet {kind}" for kind in ("week", *SHEETS, "page")]


def names(family: str | None = None) -> list[str]:
    """The name of every command, or of those that begin with a family's word."""
    listed = [name for job in JOBS.values() for name in job if family in (None, name.split()[0])]
    return [command for name in listed for command in expanded(name)]


def load(name: str) -> Command:
    """One command. Only its own module is imported, since start-up is most of a command's time.

    >>> load("boggle solve").route
    'boggle/solve'
    """
    identifier = name.replace(" ", "_").replace("-", "_")
    module = f"{__name__}.{identifier}"
    if name.startswith("worksheet ") and not find_spec(module):
        from ladderdb.commands.sheets.plain_command import plain_command

        return plain_command(name.removeprefix("worksheet "))
    command: Command = getattr(import_module(module), identifier)
    return command
