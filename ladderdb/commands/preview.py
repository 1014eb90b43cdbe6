"""`preview`."""

from dataclasses import dataclass
from typing import Annotated

from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request


@dataclass(frozen=True, kw_only=True)
class Preview:
    """Which site to show, and where."""

    folder: str
    port: int


@command("preview", only="command line", standard_options=(), continues_in="previewing")
def preview(
    request: Request,
    *,
    folder: Annotated[str, Parameter("A folder that `site` wrote.", positional=True)],
    port: Annotated[int, Parameter("0 picks a free one.", lowest=0, highest=65535)] = 8000,
) -> Preview:
    """Try a site of daily games in a browser on this computer.

    Example: ladderdb preview puzzles
    """
    return Preview(folder=folder, port=port)
