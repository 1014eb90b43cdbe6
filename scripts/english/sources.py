"""Reading the public sources, each from its package."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SCOWL = Path("/usr/share/dict/scowl")
_SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")


class Listed(NamedTuple):
    """An entry of SCOWL. Its kind is words, upper, proper-names, abbreviations or contractions."""

    text: str
    kind: str
    level: int


def scowl() -> Iterator[Listed]:
    """SCOWL's American and British entries, without possessives."""
    for path in sorted(SCOWL.iterdir()):
        spelling, _, kind = path.stem.partition("-")
        if spelling in _SPELLINGS:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
            for entry in text.splitlines():
                if kind == "contractions" or not entry.endswith("'s"):
                    yield Listed(entry, kind, int(path.suffix[1:]))


def own_lines(name: str) -> list[str]:
    """The lines of one of this folder's own lists, without comments."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
