"""How often a clue puts its answer first, and in the first ten, with every other letter known.

The file has an answer, a tab and a clue on each line. Answers that the list lacks count as misses.
"""

import argparse
from pathlib import Path

import ladderdb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path)
    parser.add_argument("--db", default="english")
    options = parser.parse_args()
    rows = [line.split("\t") for line in options.clues.read_text(encoding="utf-8").splitlines()]
    with ladderdb.open(options.db) as db:
        listed = [row for row in rows if row[0] in db]
        for order in ("score", "clue"):
            places = []
            for answer, clue in listed:
                pattern = "".join("?" if at % 2 else letter for at, letter in enumerate(answer))
                found = db.crossword(pattern, sort="score", clue=clue if order == "clue" else None)
                places.append([match.word for match in found].index(answer))
            first, ten = (sum(place < top for place in places) / len(rows) for top in (1, 10))
            print(f"By {order}: first {first:.1%}, in ten {ten:.1%}, listed {len(listed):,}")


if __name__ == "__main__":
    main()
