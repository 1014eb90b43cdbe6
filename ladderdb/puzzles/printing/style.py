"""The sheets' style, apart from their templates so that the server can hash it without Jinja."""

from functools import cache
from pathlib import Path
from typing import Literal

Paper = Literal["a4", "letter"]

_FOLDER = Path(__file__).parent


@cache
def sheet_style(paper: Paper | None = None) -> str:
    """The exact text of a sheet's style element. The server's policy allows it with no paper."""
    files = [_FOLDER / "sheet.css", *sorted(_FOLDER.parent.glob("*/*/sheet.css"))]
    style = "".join("\n" + file.read_text(encoding="utf-8") for file in files)
    return style + paper_style(paper) if paper else style


def paper_style(paper: Paper) -> str:
    """The rule that sets the size of the pages."""
    return (_FOLDER / "papers" / f"{paper}.css").read_text(encoding="utf-8")
