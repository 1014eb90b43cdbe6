"""The one rule for an output's name: its suffix may not be that of another format."""

from collections.abc import Collection
from pathlib import PurePath
from typing import TypeVar

from ladderdb.core.errors import InputError

F = TypeVar("F", bound=str)

# The formats that ladderdb writes, each with its usual suffix first.
_SUFFIXES = {
    "csv": (".csv",),
    "database": (".db", ".db3", ".sqlite", ".sqlite3"),
    "dot": (".dot", ".gv"),
    "graphml": (".graphml", ".xml"),
    "html": (".html", ".htm"),
    "ipuz": (".ipuz",),
    "json": (".json",),
    "jsonl": (".jsonl", ".ndjson"),
    "pdf": (".pdf",),
    "puz": (".puz",),
    "svg": (".svg",),
    "text": (".txt",),
}
# These are read as plain text, so .txt is no wrong name for them.
_PLAIN_TEXT = {"csv", "dot", "graphml", "jsonl"}
# Other programs' formats, which Python's table of media types lacks in some or all versions.
_OTHERS = (
    ".ccw .cfp .jpz .rgz .xd .xpf .aff .dic .dict .gexf .gml .md .rtf .sql .toml .yaml .yml"
    " .docx .epub .key .numbers .odp .ods .odt .pages .parquet .pptx .xlsm .xlsx .webp"
    " .7z .bz2 .gz .rar .tgz .xz .zst"
)


def format_named(path: PurePath, *formats: F, parameter: str = "output") -> F | None:
    """Which of some formats a name asks for; None if it names none. Another's is refused.

    >>> [format_named(PurePath(name), "csv", "dot") for name in ("a.GV", "a.txt", "a")]
    ['dot', None, None]
    """
    check_suffix(path, *formats, parameter=parameter)
    return _by_suffix(formats).get(path.suffix.lower())


def check_suffix(path: PurePath, *formats: str, parameter: str = "output") -> None:
    """Refuse a name whose suffix belongs to a format, but to none of these."""
    suffix = path.suffix.lower()
    is_plain_text = suffix == ".txt" and not _PLAIN_TEXT.isdisjoint(formats)
    if suffix in _by_suffix(formats) or is_plain_text or not _names_a_format(suffix):
        return
    cause = f"Cannot write {path}, since {suffix} names another format."
    raise InputError(cause, parameter=parameter, hint=naming_advice(formats))


def naming_advice(formats: Collection[str]) -> str:
    """How to name a file of one of some formats.

    >>> naming_advice(["text", "puz", "ipuz"])
    'End its name with .txt, .puz or .ipuz.'
    """
    *others, last = dict.fromkeys(_SUFFIXES[format][0] for format in formats)
    choices = f"{', '.join(others)} or {last}" if others else last
    return f"End its name with {choices}."


def _by_suffix(formats: Collection[F]) -> dict[str, F]:
    return {suffix: format for format in formats for suffix in _SUFFIXES[format]}


def _names_a_format(suffix: str) -> bool:
    """Not every suffix does: consider week.3, or the tmp.Xq3k that mktemp makes."""
    if suffix in _by_suffix(_SUFFIXES) or suffix in _OTHERS.split():
        return True
    import mimetypes

    # A new table has only Python's own types, so the rule does not depend on the machine's.
    media_type, _ = mimetypes.MimeTypes().guess_type(f"file{suffix}")
    return media_type not in (None, "application/octet-stream")
