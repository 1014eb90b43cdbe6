"""Regenerate data/modern.txt from SCOWL (Debian: apt-get install scowl)."""

import argparse
import unicodedata
from pathlib import Path

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")
TARGET = Path(__file__).resolve().parent.parent / "data" / "modern.txt"


def scowl_scores(folder: Path) -> dict[str, int]:
    """Each lower-case, letters-only word, scored 100 minus its lowest level."""
    scores: dict[str, int] = {}
    for level in LEVELS:
        for spelling in SPELLINGS:
            text = (folder / f"{spelling}-words.{level}").read_text(encoding="utf-8")
            for entry in unicodedata.normalize("NFC", text).splitlines():
                if entry.isalpha() and entry == entry.lower():
                    scores.setdefault(entry, 100 - level)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/dict/scowl"))
    scores = scowl_scores(parser.parse_args().folder)
    TARGET.write_bytes("".join(f"{word}\t{scores[word]}\n" for word in sorted(scores)).encode())
    print(f"{len(scores):,} words written to {TARGET}")


if __name__ == "__main__":
    main()
