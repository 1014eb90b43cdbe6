"""Adding, removing and rescoring the words of a database, inside a transaction."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property

from ladderdb.core.errors import InputError
from ladderdb.core.filters import EVERYDAY_SCORE
from ladderdb.core.spelling import is_phrase
from ladderdb.ingest.relinking import forget_analysis, relink
from ladderdb.ingest.stored_words import StoredWord, put_in, take_out
from ladderdb.store import schema
from ladderdb.store.list_facts import ListFacts


class Editor(ListFacts):
    """Changes words and records the edits. Its lists say what it has done so far."""

    def __init__(self, database: sqlite3.Connection) -> None:
        super().__init__(lambda sql: database.execute(sql).fetchall())
        self._database = database
        self.added: list[str] = []
        self.removed: list[str] = []
        self.rescored: list[str] = []
        self.new_names: list[str] = []
        self.unanalysed: list[int] = []
        last_position, last_id = database.execute(
            "SELECT (SELECT max(position) FROM entries), (SELECT max(id) FROM words)"
        ).fetchone()
        # Entries past this position are the owner's own.
        self._source_entries = int(self.meta.get("source_entries", last_position))
        self._last_position = max(last_position, self._source_entries)
        # No id is used twice, so that a user's reference never comes to mean another word.
        self._last_id = int(self.meta.get("last_id", last_id))

    def add(self, word: str, *, entry: str, score: int | None) -> None:
        """Make sure that a word is listed, with the score if there is one."""
        listed = self._database.execute("SELECT score FROM words WHERE word = ?", [word]).fetchone()
        if not listed:
            self._insert(word, entry, score)
        elif score is not None:
            if score != listed[0]:
                self._database.execute("UPDATE words SET score = ? WHERE word = ?", (score, word))
                self.rescored.append(word)
            self.record(word, score=score)

    def _insert(self, word: str, entry: str, score: int | None) -> None:
        """A word that was removed from the source comes back as it was. Any other is new."""
        sql = "SELECT undo FROM edits WHERE word = ? AND undo IS NOT NULL"
        if found := self._database.execute(sql, [word]).fetchone():
            undo = json.loads(found[0])
            stored = StoredWord(**undo["word"])
            score = undo["score"] if score is None else score
        else:
            stored = self._new_word(word, entry)
        if score is not None:
            stored = stored._replace(score=score)
        put_in(self._database, word, stored, self.speller)
        self.added.append(word)
        if found and score is None:
            self._database.execute("DELETE FROM edits WHERE word = ?", [word])
        else:
            self.record(word, score=score)

    def _new_word(self, word: str, entry: str) -> StoredWord:
        proper = entry[:1].isupper() and self._capitals_mark_names
        if proper and entry.isupper():  # as in any other command, SELFIE means selfie
            entry, proper = self.speller.normalise(entry), False
        if proper:
            self.new_names.append(word)
        self._last_id += 1
        self._last_position += 1
        # On a list without scores, 0 is as familiar as every other word.
        score = EVERYDAY_SCORE if self.scored else 0
        entries = [(self._last_position, entry)]
        return StoredWord(self._last_id, score, proper, is_phrase(entry), entry, entries, senses=[])

    @cached_property
    def _capitals_mark_names(self) -> bool:
        """As at ingest, they do where most entries are in lower case."""
        if self.speller.language.capital_nouns:
            return False
        entries = self._database.execute("SELECT text FROM entries WHERE word_id IS NOT NULL")
        capitalised = [text[:1].isupper() for (text,) in entries]
        return 2 * sum(capitalised) < len(capitalised)

    def remove(self, words: Collection[str]) -> None:
        """Remove those of some words that are listed."""
        scores = dict(self._database.execute("SELECT word, score FROM edits"))
        taken = take_out(self._database, words)
        for word in filter(taken.__contains__, words):
            undo = None
            if any(position <= self._source_entries for position, _ in taken[word].entries):
                undo = json.dumps({"word": taken[word]._asdict(), "score": scores.get(word)})
            self.record(word, removed=True, undo=undo)
            self.removed.append(word)

    def record(
        self, word: str, *, score: int | None = None, removed: bool = False, undo: str | None = None
    ) -> None:
        """Store a word's edit, in place of any earlier one."""
        self._database.execute(
            "INSERT OR REPLACE INTO edits (word, score, removed, undo) VALUES (?, ?, ?, ?)",
            (word, score, removed, undo),
        )

    def finish(self) -> None:
        """Bring all that depends on the words up to date."""
        lengths = {len(word) for word in self.added + self.removed}
        if not lengths:
            return
        if not self._database.execute("SELECT 1 FROM words LIMIT 1").fetchone():
            raise InputError("The edits would leave the list with no words. Nothing was changed.")
        relink(self._database, lengths, self.speller, curated=self.curated)
        self.unanalysed = forget_analysis(self._database, lengths)
        meta = {
            "alphabet": self._alphabet(),
            "edited": int(self.meta.get("edited", 0)) + 1,
            "source_entries": self._source_entries,
            "last_id": self._last_id,
        }
        sql = "INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)"
        self._database.executemany(sql, meta.items())

    def _alphabet(self) -> str:
        letters = set(self.alphabet).union(*self.added)
        sql = "SELECT 1 FROM words WHERE instr(word, ?) LIMIT 1"
        for letter in set("".join(self.removed)):
            if not self._database.execute(sql, [letter]).fetchone():
                letters.discard(letter)
        return "".join(sorted(letters))


@contextmanager
def editing(database: sqlite3.Connection) -> Iterator[Editor]:
    """An editor, for whom the guards are lifted. No other program sees into the transaction."""
    for name in schema.TRIGGERS:
        database.execute(f"DROP TRIGGER IF EXISTS {name}")
    editor = Editor(database)
    yield editor
    editor.finish()
    for trigger in schema.TRIGGERS.values():
        database.execute(trigger)
