"""Draw a sample of the word book's clues, for a judge who has not seen it."""

import argparse
import random

from ladderdb.core import word_book


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, default=300)
    options = parser.parse_args()
    clued = [
        # A second clue is for adults, whomever its word suits.
        (entry.display, "family" if at and entry.audience == "kids" else entry.audience, clue)
        for entry in word_book.entries()
        for at, clue in enumerate(entry.clues)
    ]
    for row in random.Random(options.seed).sample(clued, options.count):
        print(*row, sep="\t")


if __name__ == "__main__":
    main()
