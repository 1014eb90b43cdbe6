"""Telling our page, scripts and styles from a host's files, and from those that a host has edited.

Each ends in a comment with a checksum of its path and its text. A list of checksums in site.json
would be wrong after a killed run, or once an older site.json had been restored.
"""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from ladderdb.puzzles.printing.render import environment

PAGE = "index.html"
# A run of format 1 that was killed may have left a second copy of its code in such a folder.
SPARE_PREFIX = re.compile(r"ladderdb-spare-[0-9a-f]{12}/")


def stamped(name: str, data: bytes) -> bytes:
    """A file's bytes, with a last line that vouches for them."""
    opening, closing = ("<!--", "-->") if name.endswith((".html", ".svg")) else ("/*", "*/")
    body = _with_plain_line_ends(data) + b"\n"
    stamp = f"{opening} ladderdb wrote this file. Do not edit it. {_checksum(name, body)} {closing}"
    return body + stamp.encode() + b"\n"


def is_as_written(folder: Path, name: str, *, title: str) -> bool:
    """Whether ladderdb wrote a file of the site with this title, and nobody has changed it."""
    data = _with_plain_line_ends((folder / name).read_bytes())
    name = SPARE_PREFIX.sub("", name)
    body, _, _ = data.removesuffix(b"\n").rpartition(b"\n")
    if data == stamped(name, body):
        return True
    if name == PAGE:
        data = _as_for_any_site(data, title)
    return _checksum(name, data) == format_1_checksums().get(name)


def _checksum(name: str, data: bytes) -> str:
    return hashlib.sha256(name.encode(errors="replace") + b"\n" + data).hexdigest()[:16]


def _with_plain_line_ends(data: bytes) -> bytes:
    """Git on Windows changes line ends, which is no edit."""
    return data.replace(b"\r\n", b"\n")


@cache
def format_1_checksums() -> dict[str, str]:
    """The files of format 1 have no stamp, but they are the same in every site."""
    return dict(json.loads(Path(__file__).with_name("format_1_checksums.json").read_bytes()))


def _as_for_any_site(page: bytes, title: str) -> bytes:
    """A page of format 1 as it would be with the usual title and no spare copy."""
    text = SPARE_PREFIX.sub("", page.decode(errors="replace"))
    escaped = environment().filters["escape"](title)
    for place in ('every day, from {}.">', "<title>{}</title>", "<span>{}</span>"):
        text = text.replace(place.format(escaped), place.format("Daily puzzles"))
    return text.encode()
