"""Real processes and real files."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import islice

import pytest

import ladderdb
from ladderdb import DatabaseError
from ladderdb.core import bundled
from tests.support import (
    FIXTURES,
    LADDERDB,
    as_a_user,
    change,
    eventually,
    heed_ctrl_c,
    ingest_scores,
    process,
)

LIST = FIXTURES / "wordlist-forms" / "clean.txt"
MANY = 30_000


@pytest.fixture
def old(tmp_path):
    return ingest_scores(["dog", "cog"], tmp_path / "words.db").path


@pytest.fixture(scope="module")
def long_list(tmp_path_factory):
    """A list that takes long enough to write for a test to step in."""
    path = tmp_path_factory.mktemp("lists") / "long.txt"
    path.write_text("".join(f"{word};50\n" for word in islice(bundled.plain_scores(), MANY)))
    return path


def ingest_until_half_written(source, path):
    child = subprocess.Popen(
        [*LADDERDB, "ingest", source, "--db", path],
        stdout=subprocess.DEVNULL,
        preexec_fn=heed_ctrl_c,
    )
    while not list(path.parent.glob(".*.draft")):
        assert child.poll() is None
        time.sleep(0.002)
    child.send_signal(signal.SIGSTOP)
    return child


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_killed_ingest_changes_nothing_and_the_next_run_clears_up(old, long_list, ending):
    before = old.read_bytes()
    child = ingest_until_half_written(long_list, old)
    child.send_signal(ending)
    child.send_signal(signal.SIGCONT)
    assert child.wait() != 0
    assert old.read_bytes() == before
    assert process("ingest", LIST, "--db", old).status == 0
    assert list(old.parent.iterdir()) == [old]


def test_readers_and_other_ingests_carry_on_during_an_ingest(old, long_list):
    child = ingest_until_half_written(long_list, old)
    with ladderdb.open(old) as reader:
        assert process("solve", "dog", "cog", "--db", old).status == 0
        ladderdb.ingest_list(LIST, db=old)
        child.send_signal(signal.SIGCONT)
        assert child.wait() == 0
        assert reader.solve("dog", "cog").steps == 1
        assert reader.stats().words == 2
    with ladderdb.open(old) as db:
        assert db.stats().words == MANY


def test_a_table_added_during_an_ingest_is_kept(old, long_list):
    child = ingest_until_half_written(long_list, old)
    change(old, "CREATE TABLE mine (x)")
    child.send_signal(signal.SIGCONT)
    assert child.wait() == 0
    assert process("sql", "SELECT count(*) FROM mine", "--db", old).status == 0


def test_running_out_of_space_changes_nothing(old, long_list):
    before = old.read_bytes()

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    assert "Cannot write" in process("ingest", long_list, "--db", old, preexec_fn=small_disk).error
    assert old.read_bytes() == before
    assert list(old.parent.iterdir()) == [old]


def test_two_first_runs_at_once_both_succeed(tmp_path):
    command = [*LADDERDB, "solve", "dog", "cat", "--db", "modern", "--format", "plain"]
    settings = {"env": os.environ | {"XDG_DATA_HOME": str(tmp_path)}, "stdout": subprocess.PIPE}
    children = [subprocess.Popen(command, **settings) for _ in range(2)]
    assert [child.communicate()[0] for child in children] == [b"dog dot cot cat\n"] * 2
    assert os.listdir(tmp_path / "ladderdb") == ["modern.db"]  # noqa: PTH208


@pytest.mark.parametrize("opening", ["PRAGMA journal_mode = WAL", "BEGIN"])
def test_an_unfinished_write_is_not_swapped_away(old, opening):
    with closing(sqlite3.connect(old)) as writer:
        writer.executescript(f"{opening}; UPDATE words SET score = 1")
        with pytest.raises(DatabaseError, match="unfinished changes"):
            ladderdb.ingest_list(LIST, db=old)
        writer.commit()
    with ladderdb.open(old) as db:
        assert db.word("dog").score == 1


def kill_analyse_as_it_writes(path):
    """A reader holds up the commit, so the kill always comes before it."""
    journal = path.with_name(f"{path.name}-journal")
    with closing(sqlite3.connect(path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM words")
        child = subprocess.Popen([*LADDERDB, "analyse", "--db", path])
        assert eventually(lambda: journal.exists() and journal.stat().st_size)
        child.kill()
        child.wait()
    assert journal.exists()


@pytest.mark.parametrize("line", [["ingest", LIST], ["analyse"]])
def test_a_killed_analysis_is_undone_and_the_next_command_goes_on(old, cli, line):
    kill_analyse_as_it_writes(old)
    facts = cli(["sql", "SELECT * FROM word_facts", "--db", old, "--format=json"])
    assert facts.json == []
    assert cli(["upgrade", "--db", old]).status == 0
    assert cli([*line, "--db", old]).status == 0
    assert list(old.parent.iterdir()) == [old]


def test_undoing_a_killed_analysis_changes_no_byte(old, cli):
    change(old, "PRAGMA user_version = 7; ALTER TABLE words ADD mine")
    before = old.read_bytes()
    kill_analyse_as_it_writes(old)
    assert "your own column" in cli(["ingest", LIST, "--db", old]).error
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])


def test_a_foreign_file_is_neither_read_nor_replaced(cli, tmp_path):
    (tmp_path / "notes.old").write_text("precious")
    change(tmp_path / "other.db", "CREATE TABLE words (word)")
    for name in ("notes.old", "other.db"):
        before = (tmp_path / name).read_bytes()
        assert "--force" in cli(["ingest", LIST, "--db", name]).error
        assert "not a ladderdb database" in cli(["stats", "--db", name]).error
        assert (tmp_path / name).read_bytes() == before
    assert "would replace" in cli("ingest notes.old --db notes.old --force").error
    assert "would replace" in cli("ingest notes.old --db x.db --rejects notes.old").error


def test_an_output_replaces_neither_a_database_nor_what_standard_output_holds(old, cli, tmp_path):
    shutil.copy(old, "words")
    assert "is a database" in cli("export --length 2 --output words").error
    log = tmp_path / "log.txt"
    log.write_text("earlier\n")
    with log.open("a") as stream:
        command = [*LADDERDB, "export", "--word", "dog", "--format", "csv", "--db", old]
        subprocess.run([*command, "--output", "/dev/stdout"], stdout=stream, check=True)
    assert log.read_text() == "earlier\nsource,target\ncog,dog\n"


@pytest.mark.parametrize("kept", [100, 8192, -1])
def test_a_truncated_database_gets_one_clear_line(old, cli, kept):
    old.write_bytes(old.read_bytes()[:kept])
    assert "is damaged" in cli(["solve", "dog", "cog", "--db", old]).error
    assert cli(["ingest", LIST, "--db", old, "--force"]).status == 0


def test_a_bad_source_changes_nothing(old, cli, tmp_path):
    before = old.read_bytes()
    (tmp_path / "empty.txt").touch()
    causes = {".": "is a folder", "missing.txt": "No such file", sys.executable: "binary"}
    for source, cause in (causes | {"empty.txt": "no words"}).items():
        assert cause in cli(["ingest", LIST, source, "--db", old]).error
    assert old.read_bytes() == before


@pytest.mark.skipif(os.geteuid() == 0 and not shutil.which("setpriv"), reason="root needs setpriv")
def test_a_read_only_folder_can_be_read_but_not_written(old):
    old.parent.chmod(0o555)
    assert as_a_user("solve", "dog", "cog", "--db", old).status == 0
    refused = as_a_user("ingest", LIST, "--db", old)
    old.chmod(0)
    unreadable = as_a_user("stats", "--db", old)
    old.parent.chmod(0o755)
    for done in (refused, unreadable):
        assert "Permission denied" in done.error


def test_odd_paths_and_links_work(tmp_path):
    path = tmp_path / "a b?c#d%41 é" / "x?y#%20.db"
    ladderdb.ingest_list(LIST, db=path)
    path.chmod(0o640)
    link = tmp_path / "link.db"
    link.symlink_to(path)
    ingest_scores(["dog"], link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    with ladderdb.open(path) as db, db.engine().connect() as connection:
        assert connection.exec_driver_sql("SELECT word FROM words").all() == [("dog",)]


def test_the_old_files_journals_do_not_outlive_it(old):
    for suffix in ("-journal", "-wal", "-shm"):
        old.with_name(old.name + suffix).write_bytes(bytes(512))
    ladderdb.ingest_list(LIST, db=old, force=True)
    assert list(old.parent.iterdir()) == [old]
