"""The sheets' style, apart from their templates so that the server can hash it without Jinja."""

from pathlib import Path


def sheet_style() -> str:
    """The exact text of a sheet's style element, which the server's security policy allows."""
    folder = Path(__file__).parent
    files = [folder / "sheet.css", *sorted(folder.parent.glob("*/*/sheet.css"))]
    return "".join("\n" + file.read_text(encoding="utf-8") for file in files)
