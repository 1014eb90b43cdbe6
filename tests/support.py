"""Small databases, real processes and generated lists."""

import io
import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import strategies as st

import ladderdb
from ladderdb.core import word_book

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
LADDERDB = [sys.executable, "-m", "ladderdb"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def error(self):
        """The message of a run that must have failed with one line and no results."""
        assert (self.status, self.out) == (2, "")
        [line] = self.err.splitlines()
        return line


@cache
def book():
    """Every entry of the word book, by its word. Reading them all takes half a second."""
    return {entry.word: entry for entry in word_book.entries()}


def process(*arguments, **settings):
    done = subprocess.run(
        [*LADDERDB, *map(str, arguments)], capture_output=True, encoding="utf-8", **settings
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


def as_a_user(*arguments, **settings):
    """Runs a command without root's power to write anywhere."""
    lowered = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    command = [*lowered, *LADDERDB, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **settings)
    return Outcome(done.returncode, done.stdout, done.stderr)


def change(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


def unguard(path):
    """Lets a test damage the words, as a user could after dropping the guards."""
    from ladderdb.store.schema import TRIGGERS

    change(path, "".join(f"DROP TRIGGER {name};" for name in TRIGGERS))


def heed_ctrl_c():
    """For `preexec_fn`: tests run in the background would pass on an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def ingest_scores(scores, path):
    """Ingests {word: score}, or words that all score 60."""
    scores = scores if isinstance(scores, dict) else dict.fromkeys(scores, 60)
    text = "".join(f"{word}\t{score}\n" for word, score in scores.items())
    return ladderdb.ingest_list(io.BytesIO(text.encode()), db=path, form="scored", header=False)


@contextmanager
def database_of(scores):
    with tempfile.TemporaryDirectory() as folder:
        path = ingest_scores(scores, Path(folder, "small.db")).path
        with ladderdb.open(path) as db:
            yield db


def scored_lists(alphabet="abé", shortest=2, longest=4, most=60):
    words = st.text(alphabet, min_size=shortest, max_size=longest)
    return st.dictionaries(
        words, st.sampled_from([0, 30, 60, 90]), min_size=most // 4, max_size=most
    )


def rules_for(words):
    """Any combination of moves, filter and unlisted ends."""
    moves = st.sets(st.sampled_from(["change", "add-remove", "anagram"]), min_size=1)
    filters = st.builds(
        ladderdb.WordFilter,
        min_score=st.sampled_from([0, 0, 30, 50]),
        avoid=st.sets(st.sampled_from(sorted(words)), max_size=2),
    )
    return st.builds(
        ladderdb.Rules, words=filters, moves=st.just({"change"}) | moves, any_ends=st.booleans()
    )


def eventually(holds):
    """Waits, far longer than it should need, until something holds."""
    for _ in range(600):
        if holds():
            return True
        time.sleep(0.05)
    return False


def need(found, reason):
    """Skips for want of a tool, except where .ci/run has promised them all."""
    if not found:
        (pytest.fail if os.environ.get("LADDERDB_TEST_BROWSER") else pytest.skip)(reason)
    return found
