"""The format that an output file's name asks for."""

from pathlib import Path

from ladderdb.commands.shared.request import Request
from ladderdb.files.suffixes import F, format_named


def format_for(request: Request, path: Path | None, default: F, *others: F) -> F:
    """The format that an output's suffix asks for, or else the default."""
    named = format_named(path, default, *others) if path else None
    if path and path.suffix and not named:
        request.remark(f"Writing {default}; --format chooses another.")
    return named or default
