"""Measure a list's words, scores and clues against other people's samples, which are not shipped.

The folder holds three files:

- bee-answers.tsv: a Spelling Bee's letters with the centre first, and its answers;
- known-words.txt: words that every rater knew;
- monday-clues.tsv: a crossword's answer and its clue.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import ladderdb
from ladderdb.core.filters import COMMON_SCORE

_SHORTEST_BEE_ANSWER = 4

Measure = tuple[str, float]


def rows_of(file: Path) -> list[list[str]]:
    """A file's lines, parted at their tabs."""
    return [line.split("\t") for line in file.read_text(encoding="utf-8").lower().splitlines()]


def spelling_bee(file: Path, plain: dict[str, int]) -> Iterator[Measure]:
    """How the list's plain words compare with the answers that an editor allowed."""
    days = [(letters, allowed.split()) for letters, allowed in rows_of(file)]
    answers = [word for _, allowed in days for word in allowed]
    common = {word: set(word) for word, score in plain.items() if score >= COMMON_SCORE}
    offered = [
        word in allowed
        for letters, allowed in days
        for word, used in common.items()
        if letters[0] in used and used.issubset(letters) and len(word) >= _SHORTEST_BEE_ANSWER
    ]
    yield "Bee answers refused as plain words", _share([word not in plain for word in answers])
    yield "Bee answers that are common", _share([word in common for word in answers])
    yield "Common words that fit a day, and that the editor allowed", _share(offered)


def known_words(file: Path, db: ladderdb.Database) -> Iterator[Measure]:
    """How many of the words that everyone knew are common."""
    scores = [db.word(word).score if word in db else 0 for [word] in rows_of(file)]
    yield "Known words that are common", _share([score >= COMMON_SCORE for score in scores])


def crossword_clues(file: Path, db: ladderdb.Database) -> Iterator[Measure]:
    """Where a clue puts its answer, with every other letter known. An unlisted one is a miss."""
    rows = [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
    places = []
    for answer, clue in rows:
        if answer in db:
            pattern = "".join("?" if at % 2 else letter for at, letter in enumerate(answer))
            found = [match.word for match in db.crossword(pattern, sort="score", clue=clue)]
            places.append(found.index(db.spell(answer)))
    yield "Crossword answers that are listed", len(places) / len(rows)
    yield "Crossword answers ranked first", places.count(0) / len(rows)
    yield "Crossword answers in the first ten", sum(place < 10 for place in places) / len(rows)


def _share(outcomes: list[bool]) -> float:
    return sum(outcomes) / len(outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--db", default="english")
    options = parser.parse_args()
    with ladderdb.open(options.db) as db:
        rows = db.sql("SELECT word, score FROM graph_words")
        plain = {str(word): int(str(score)) for word, score in rows}
        for measures in (
            spelling_bee(options.folder / "bee-answers.tsv", plain),
            known_words(options.folder / "known-words.txt", db),
            crossword_clues(options.folder / "monday-clues.tsv", db),
        ):
            for name, share in measures:
                print(f"{share:6.1%}  {name}")


if __name__ == "__main__":
    main()
