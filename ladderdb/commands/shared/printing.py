"""What the commands that write a page to print share."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, get_args

import ladderdb
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, printable, quoted
from ladderdb.files.suffixes import format_named


def _paper_named(name: str) -> str:
    """People write A4 and Letter with capitals, so either case will do."""
    if name.lower() not in get_args(ladderdb.Paper):
        cause = Message("{} must be a4 or letter, not {}.", Option("paper"), quoted(name))
        raise InputError(cause, parameter="paper")
    return name.lower()


ChosenPaper = Annotated[
    ladderdb.Paper | None,
    Parameter(
        "The size of the pages. By default a PDF has your country's, and HTML suits either.",
        only="command line",
        metavar="a4|letter",
        given_as=str,
        read=_paper_named,
    ),
]
PAPER_IS_UNUSED = Message("{} is ignored, since no .pdf or .html file is written.", Option("paper"))


def page_format(target: Path) -> str | None:
    """Whether a page's name asks for "html" or "pdf". Another format's name is refused."""
    return format_named(target, "html", "pdf")


def write_page(target: Path, html: str) -> None:
    """Write a page as its name asks. Only the command line may, since a PDF starts a browser."""
    from ladderdb.files.writing import write_bytes

    if page_format(target) == "pdf":
        write_bytes(target, ladderdb.pdf(html), "pdf")
    else:
        write_bytes(target, html.encode(), "html")


def wrote_page(target: Path) -> str:
    """What to tell the user about a page that has been written."""
    advice = "" if page_format(target) == "pdf" else " Open it in a browser to print it."
    return f"Wrote {printable(str(target))}.{advice}"
