"""`menu`: the classic eight-option Work Play program, after Dale Reed's exercise."""

from typing import Annotated

from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request


@command(
    "menu",
    only="command line",
    default_list="web2",
    standard_options=("db",),
    continues_in="menu_prompts",
)
def menu(
    request: Request, *, seed: Annotated[int, Parameter("The seed for random words.")] = 1
) -> int:
    """Run the classic Work Play menu.

    Example: ladderdb menu
    """
    return seed
