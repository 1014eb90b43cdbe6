"""The stems by which clues and definitions are compared, as SQLite's FTS5 makes them."""

import re
import sqlite3
import threading
from functools import cache, lru_cache

from ladderdb.core import spelling
from ladderdb.core.errors import DatabaseError

# Texts are folded before FTS5 sees them, and "ascii" keeps a word of any script in one piece.
TOKENIZER = "porter ascii"

_IGNORED = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "to",
        "or",
        "and",
        "in",
        "on",
        "at",
        "by",
        "for",
        "from",
        "with",
        "as",
        "is",
        "are",
        "be",
        "it",
        "its",
        "s",
        "that",
        "this",
        "who",
        "which",
        "eg",
        "etc",
        "say",
        "maybe",
        "perhaps",
        "briefly",
        "abbr",
        "example",
        "kind",
        "type",
        "sort",
        "some",
        "something",
        "someone",
    ]
)
_one_at_a_time = threading.Lock()


@cache
def _stemmer() -> sqlite3.Connection:
    """FTS5 has no function for a stem, so a word is put in a table, and read from its index."""
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    try:
        connection.executescript(f"""
            CREATE VIRTUAL TABLE words
                USING fts5(word, content='', columnsize=0, tokenize='{TOKENIZER}');
            CREATE VIRTUAL TABLE stems USING fts5vocab(words, row);
        """)
    except sqlite3.OperationalError as error:
        cause = "This Python's SQLite was built without FTS5, which a search by clue needs."
        raise DatabaseError(cause, code="old_sqlite", hint="Use a Python that has it.") from error
    return connection


@lru_cache(20_000)
def stem(word: str) -> str:
    """A lower-case word without its endings, roughly but always alike.

    >>> {stem(word) for word in ("hope", "hopes", "hoping")}
    {'hope'}
    """
    if not word.isascii():  # the stemmer knows only English, and could cut a letter in two
        return word
    with _one_at_a_time:
        _stemmer().execute("INSERT INTO words (rowid, word) VALUES (1, ?)", [word])
        found = _stemmer().execute("SELECT term FROM stems").fetchall()
        _stemmer().rollback()
    return str(found[0][0]) if found else word


def telling_words(text: str) -> list[str]:
    """A text's words, folded, without those that say nothing."""
    plain = spelling.normalise(text, fold_accents=True).replace("e.g.", "")
    return [word for word in re.findall(r"[^\W\d_]+", plain) if word not in _IGNORED]


def stems(text: str) -> list[str]:
    """The distinct stems of a text's telling words."""
    return list(dict.fromkeys(map(stem, telling_words(text))))
