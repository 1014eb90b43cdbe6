"""Seeded words, files and databases for the cases of `features`."""

import random
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from environment import ROOT

import ladderdb
from bench.common import Bench
from ladderdb.core import word_book

_SEED = 404
_OLDEST_FORMAT = ROOT / "tests" / "fixtures" / "formats" / "0001.sql"
_JOINED_WORDS = """SELECT word FROM words WHERE component = (
    SELECT component FROM words WHERE length = ? GROUP BY 1 ORDER BY count(*) DESC LIMIT 1)
    ORDER BY word"""


class Inputs:
    """The words come from `english`. Asking twice gives the same ones."""

    def __init__(self, bench: Bench, english: ladderdb.Database) -> None:
        self._bench, self._english = bench, english

    def words(self, count: int) -> list[str]:
        plain = "SELECT word FROM words WHERE NOT proper AND NOT phrase ORDER BY word"
        return random.Random(_SEED).sample([word for [word] in self._english.sql(plain)], count)

    def pairs(self, count: int) -> list[list[str]]:
        """Pairs of four, five or six letters, each of which has a ladder."""
        lengths = [[word for [word] in self._english.sql(_JOINED_WORDS, [n])] for n in (4, 5, 6)]
        chance = random.Random(_SEED)
        return [chance.sample(chance.choice(lengths), 2) for _ in range(count)]

    def ladders(self, count: int) -> list[list[str]]:
        solved = self._english.batch((start, end) for start, end in self.pairs(count))
        return [list(result.ladder or ()) for result in solved]

    def spelling_list(self, count: int) -> Path:
        words = sorted(word for word in word_book.childrens_words() if len(word) > 2)
        return self._bench.file(f"spelling-{count}.txt", random.Random(_SEED).sample(words, count))

    def board(self, side: int) -> str:
        """A square of the letters of seeded words, shuffled."""
        letters = random.Random(_SEED).sample("".join(self.words(side * side)), side * side)
        return "/".join("".join(letters[at : at + side]) for at in range(0, len(letters), side))

    def new_path(self, name: str) -> Path:
        """A path at which there is nothing yet."""
        return Path(tempfile.mkdtemp(dir=self._bench.folder), name)

    def copy_of(self, db: str | Path) -> Path:
        """A database that a case may change. It takes the place of the last copy."""
        return shutil.copyfile(ladderdb.database_path(db), self._bench.folder / "copy.db")

    def in_oldest_format(self, db: str | Path) -> Path:
        """A database with as much of another as the first format can hold."""
        path = self.new_path("old.db")
        with closing(sqlite3.connect(path)) as old, old:
            old.executescript(_OLDEST_FORMAT.read_text(encoding="utf-8"))
            old.execute("ATTACH ? AS new", [str(ladderdb.database_path(db))])
            for table in ("words", "entries", "patterns", "length_stats"):
                columns = ", ".join(row[1] for row in old.execute(f"PRAGMA table_info({table})"))
                old.execute(f"DELETE FROM {table}")
                old.execute(f"INSERT INTO {table} SELECT {columns} FROM new.{table}")
        return path
