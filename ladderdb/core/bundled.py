"""The files that ship with the package: the word lists and the migrations."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import NamedTuple

from ladderdb.core import spelling

WEB2 = "web2"
ENGLISH = "english"
MODERN = "modern"  # the plain words of english
LISTS = {WEB2: "dictionary.txt", MODERN: "english.txt", ENGLISH: "english.txt"}
WEB2_SHA256 = "69d1a74371b98676d3312727115b13fefaf57d561561b6ee347d13b1eea0d0c9"
EDITION_FILE = "edition.txt"


class Row(NamedTuple):
    """A word of a bundled list."""

    word: str
    score: int
    proper: bool
    phrase: bool
    display: str


def folder(name: str) -> Path:
    """A shipped folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def list_named(name: object) -> str | None:
    """The bundled list that a source or a database names, if any. A path object names none."""
    return name if isinstance(name, str) and name in LISTS else None


def list_path(name: str) -> Path:
    """The file of a bundled list."""
    return folder("data") / LISTS[name]


def text(file: str) -> str:
    """The text of a file of data/."""
    return (folder("data") / file).read_text(encoding="utf-8")


def lines(file: str) -> list[str]:
    """The lines of a file of data/."""
    return text(file).splitlines()


def edition() -> int:
    """A number that rises whenever the bundled lists' words, scores or senses change."""
    return int(text(EDITION_FILE).split()[0])


@cache
def plain_scores() -> Mapping[str, int]:
    """The score of every plain word of english."""
    plain = re.findall(r"^([a-z]+)\t(\d+)(?:\t\t.*)?$", text(LISTS[ENGLISH]), re.MULTILINE)
    return {word: int(score) for word, score in plain}


def english_row(line: str) -> Row:
    """A line of the english list."""
    word, score, marks, display, *_ = *line.split("\t"), "", ""
    return Row(word, int(score), "N" in marks, "P" in marks, display or word)


@cache
def _mapped(file: str) -> mmap:
    with (folder("data") / file).open("rb") as opened:
        return mmap(opened.fileno(), 0, access=ACCESS_READ)


@lru_cache(4096)  # a sheet or a fill asks about the same words again and again
def line_for(file: str, key: str) -> str:
    """A key's line, or nothing, in a file of data/ that is sorted by its first column."""
    data, wanted = _mapped(file), key.encode(errors="replace") + b"\t"
    low, high = 0, len(data)
    while low < high:
        start = data.rfind(b"\n", 0, (low + high) // 2) + 1
        end = data.find(b"\n", start)
        line = data[start:end]
        if line.startswith(wanted):
            return line.decode()
        low, high = (end + 1, high) if line < wanted else (low, start)
    return ""


def listed_in(word: str, plain: bool) -> list[str]:
    """The current bundled lists that have a word; if `plain`, not as a name or a phrase."""
    line = line_for(LISTS[ENGLISH], spelling.normalise(word, fold_accents=True))
    if not line:
        return []
    row = english_row(line)
    if row.proper or row.phrase:
        return [] if plain else [ENGLISH]
    return [ENGLISH, MODERN]
