"""What the commands about crossword grids share."""

from __future__ import annotations

import os
import re
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.grid_object import sent_grid
from ladderdb.commands.shared.parameter import Parameter


def _file_or_rows(given: str) -> ladderdb.Grid:
    """A file's grid, unless there is no such file and the text reads better as rows."""
    if given == "-" or os.path.exists(given) or not _looks_like_rows(given):  # noqa: PTH110
        return ladderdb.Grid.read(given)
    return ladderdb.Grid.parse(given)


def _looks_like_rows(given: str) -> bool:
    looks_like_a_path = re.search(r"\.(txt|i?puz)$|[0-9~\\]", given, re.IGNORECASE)
    if looks_like_a_path:
        return False
    rows = re.split(r"[/\n]", given.strip().strip("/"))
    is_rectangle = len({len("".join(row.split())) for row in rows}) == 1
    return "#" in given or ".." in given or (is_rectangle and ("." in given or "/" in given))


GivenGrid = Annotated[
    ladderdb.Grid,
    Parameter(
        "A text, .puz or .ipuz file; - for standard input; or ab./.../..#",
        positional=True,
        given_as=str,
        read=_file_or_rows,
        reads_file=True,
        on_route={
            "help": "Rows such as ab./.../..#, a file, or a grid object.",
            "given_as": bytes,
            "read": sent_grid,
        },
    ),
]
Force = Annotated[
    bool, Parameter("Replace a different puzzle, or other clues or credits.", only="command line")
]
Inflections = Annotated[bool, Parameter("Allow entries that share a root, as eat and ate do.")]
