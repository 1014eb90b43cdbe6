"""The format that an output file's name asks for."""

from collections.abc import Mapping
from pathlib import Path

from ladderdb.commands.shared.request import Request
from ladderdb.files.suffixes import F, check_suffix


def format_for(request: Request, path: Path | None, formats: Mapping[str, F]) -> F:
    """The format that an output's suffix asks for. That of no suffix is the default."""
    if path is None:
        return formats[""]
    check_suffix(path, *formats.values())
    if path.suffix.lower() in formats:
        return formats[path.suffix.lower()]
    request.remark(f"Writing {formats['']}; --format chooses another.")
    return formats[""]
