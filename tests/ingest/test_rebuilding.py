"""A bundled list's database is rebuilt when the package has a newer edition."""

import io
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

import ladderdb
from ladderdb.core import bundled
from ladderdb.store.location import data_folder
from ladderdb.web.lists import Lists
from tests.support import as_a_user, change

EARLIER = "UPDATE meta SET value = '0' WHERE key = 'edition'"
NOTE = "newer edition of modern"


@pytest.fixture
def outdated(cli, tmp_path, monkeypatch):
    """Builds a tiny `modern` under some name, and then gives the package a word more."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))

    def build(*sources, db="modern", **options):
        monkeypatch.setattr(bundled, "plain_scores", lambda: {"cat": 60, "cot": 60, "dog": 60})
        path = ladderdb.ingest_list("modern", *sources, db=db, **options).path
        change(path, EARLIER)
        newer = {"cat": 70, "cot": 60, "dog": 60, "dot": 60}
        monkeypatch.setattr(bundled, "plain_scores", lambda: newer)
        return path

    return build


def has_new_word(db):
    with ladderdb.open(db) as opened:
        return "dot" in opened


@pytest.mark.parametrize(("db", "option"), [("modern", "--db modern"), ("default", "")])
def test_it_is_rebuilt_once_with_a_note_and_keeps_the_users_table(outdated, cli, db, option):
    change(outdated(db=db), "CREATE TABLE mine AS SELECT 'kept' AS x")
    first = cli(f"solve cat dog --format plain {option}")
    assert (first.out, "Rebuilt" in first.err, NOTE in first.err) == ("cat cot dot dog\n", 1, 1)
    second = cli(f"sql 'SELECT x FROM mine' --format json {option}")
    assert (second.json, second.err) == ([{"x": "kept"}], "")


@pytest.mark.parametrize("name", ["english", "web2"])
def test_each_list_is_rebuilt(new_machine, tiny_web2, name):
    change(new_machine / f"{name}.db", EARLIER)
    notes = []
    with ladderdb.open(None if name == "english" else name, note=notes.append) as db:
        assert (db.meta["source"], db.meta["edition"]) == (name, str(bundled.edition()))
    assert len(notes) == 1


def test_edits_outlive_a_rebuild_and_fire_no_trigger_again(outdated):
    path = outdated()
    ladderdb.edit_list(path, add={"cut": 55}, remove=["cot"])
    change(
        path,
        """UPDATE words SET score = 5 WHERE word = 'dog'; CREATE TABLE log (word);
        CREATE TRIGGER mine AFTER INSERT ON words BEGIN INSERT INTO log VALUES (new.word); END""",
    )
    with ladderdb.open("modern") as db:
        scores = dict(list(db.sql("SELECT word, score FROM words")))
        assert scores == {"cat": 70, "cut": 55, "dog": 5, "dot": 60}
        assert list(db.sql("SELECT * FROM log")) == []


def test_a_path_is_never_changed_by_reading(outdated):
    path = outdated()
    before = path.read_bytes()
    assert not any(map(has_new_word, (path, str(path))))
    assert path.read_bytes() == before


def test_nor_is_a_later_edition(outdated):
    change(outdated(), f"UPDATE meta SET value = {bundled.edition() + 1} WHERE key = 'edition'")
    assert not has_new_word("modern")


def test_nor_is_what_the_user_ingested_in_their_own_way(outdated):
    outdated(scores="none")
    outdated(io.BytesIO(b"zorp"), db="default")
    outdated(db="english")
    outdated(db="mine")
    assert not any(map(has_new_word, ("modern", "default", "english", "mine")))


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("ALTER TABLE words ADD mine", "column 'words.mine'"),
        ("CREATE UNIQUE INDEX mine ON words (substr(word, 1, 2))", "index 'mine'"),
        ("INSERT INTO word_facts VALUES ('cat', 1, 1, 0, 1, 0)", "the results of analyse"),
        ("DELETE FROM meta WHERE key = 'bundled'", "made to its words in SQL"),
    ],
)
def test_if_anything_would_be_lost_it_answers_as_it_is_and_says_why_once(
    outdated, cli, sql, reason
):
    path = outdated()
    early_modern = "801cf4db8444190911380548fa9a8706f84d252f8b3575611013c5f4e9030f99"
    change(path, f"UPDATE meta SET value = '{early_modern}' WHERE key = 'sha256'; {sql}")
    before = path.read_bytes()
    first, second = (cli("solve cat cot --db modern --format plain") for _ in range(2))
    assert (first.out, NOTE in first.err, reason in first.err) == ("cat cot\n", True, True)
    assert (second.out, second.err, path.read_bytes()) == ("cat cot\n", "", before)


def test_it_is_rebuilt_as_soon_as_the_obstacle_is_gone(outdated):
    path = outdated()
    change(path, "CREATE TABLE mine (x REFERENCES words)")
    assert not has_new_word("modern")
    change(path, "DROP TABLE mine")
    assert has_new_word("modern")
    assert list(data_folder().iterdir()) == [path]


def test_it_waits_for_a_program_that_has_it_open_in_wal_mode(outdated):
    with closing(sqlite3.connect(outdated())) as other:
        other.executescript("PRAGMA journal_mode = WAL; SELECT * FROM words")
        assert not has_new_word("modern")
    assert has_new_word("modern")


def test_a_list_that_is_ingested_during_the_rebuild_stays(outdated):
    outdated(db="default")

    def ingest_another(stage, fraction):
        if stage == "Reading":
            ladderdb.ingest_list(io.BytesIO(b"zorp"))

    with ladderdb.open(progress=ingest_another) as db:
        assert "zorp" in db


@pytest.mark.skipif(os.geteuid() == 0 and not shutil.which("setpriv"), reason="root needs setpriv")
def test_in_a_read_only_folder_it_answers_as_it_is(outdated):
    folder = outdated().parent
    folder.chmod(0o555)
    done = as_a_user("solve", "cat", "cot", "--db", "modern", "--format", "plain")
    folder.chmod(0o755)
    assert (done.out, done.err) == ("cat cot\n", "")


def test_a_server_rebuilds_the_lists_that_it_offers(outdated):
    path = outdated()
    Lists([]).bring_up_to_date(ladderdb.open)
    assert has_new_word(path)
