"""Which list answers when none is named."""

import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

import ladderdb
from ladderdb.cli.terminal_request import TerminalRequest
from ladderdb.core import bundled
from ladderdb.web.lists import Lists
from tests.support import LADDERDB, process

ASKING = [
    *("solve dog cat", "neighbours cat", "check cat cot", "hardest --length 2", "stats"),
    *("crossword c-t", "anagram act", "builder act", "boggle solve ca/to", "schema"),
]
ON_ENGLISH = [
    *("puzzle --length 3 --steps 3", "calendar --days 1", "worksheet scramble --topic animals"),
    *("play cat dog", "boggle play ca/to", "boggle shake --count 1", "fill c.t", "define cat"),
    *("find c?t", "wordle crane=ggggg"),
]
OWN = "cat\ncot\ndot\ndog\ncrane\n"


@pytest.fixture
def opened_by(cli, new_machine, monkeypatch):
    """Runs a command line on a new machine, and gives the name of the database that it opened."""
    requests, start = [], TerminalRequest.__init__

    def recording(request, *arguments):
        start(request, *arguments)
        requests.append(request)

    def run(line):
        cli(line)
        return requests[-1].opened.path.stem

    monkeypatch.setattr(TerminalRequest, "__init__", recording)
    return run


@pytest.fixture
def bare_ingest(new_machine):
    """What `ladderdb ingest` leaves, as did the first use of release 0.3.0."""
    shutil.copyfile(new_machine / "web2.db", new_machine / "default.db")


def test_a_new_machine_answers_from_english_and_makes_no_default(cli, opened_by, new_machine):
    assert cli("solve cats dogs").status == 0
    lines = [*ASKING, *ON_ENGLISH, "solve dog cat --db default", "analyse --length 2"]
    assert {line: opened_by(line) for line in lines} == dict.fromkeys(lines, "english")
    with ladderdb.open() as db, ladderdb.open("default") as named:
        assert db.path == named.path == ladderdb.database_path() == new_machine / "english.db"
    assert Lists([]).default == Lists(["default"]).default == "english"
    assert not (new_machine / "default.db").exists()


def test_after_a_bare_ingest_only_questions_go_to_web2(cli, opened_by, new_machine):
    assert cli("ingest --format plain").lines == [str(new_machine / "default.db")]
    assert cli("solve work play --format plain").lines == ["work pork perk peak plak play"]
    expected = dict.fromkeys([*ASKING, "menu"], "default") | dict.fromkeys(ON_ENGLISH, "english")
    assert {line: opened_by(line) for line in expected} == expected
    assert ladderdb.database_path() == new_machine / "default.db"
    assert Lists([]).default == "english"


@pytest.mark.parametrize("name", ["web2", "default"])
def test_a_game_is_played_on_web2_if_that_is_named(cli, bare_ingest, monkeypatch, name):
    assert cli(f"play cat dog --db {name}").lines[0] == "Word list: web2."
    monkeypatch.setenv("LADDERDB_DB", name)
    assert cli("play cat dog").lines[0] == "Word list: web2."
    assert Lists([]).default == name


@pytest.mark.parametrize("option", ["", "--db default"])
def test_a_list_of_ones_own_answers_everything(cli, opened_by, new_machine, option):
    english = (new_machine / "english.db").stat()
    assert cli(f"ingest - {option}", OWN).status == 0
    assert {opened_by(line) for line in [*ASKING, *ON_ENGLISH, "menu"]} == {"default"}
    assert Lists([]).default == "default"
    assert (new_machine / "english.db").stat().st_ino == english.st_ino


def test_a_list_that_is_ingested_under_a_name_is_not_the_default(cli, opened_by):
    assert cli("ingest - --db club", OWN).status == 0
    assert opened_by("solve dog cat") == "english"


def test_the_menu_never_falls_back_on_english(opened_by):
    assert opened_by("menu") == opened_by("menu --db default") == "web2"
    assert opened_by("menu --db english") == "english"


def test_a_default_that_cannot_be_read_is_an_error_and_not_passed_over(cli, new_machine):
    (new_machine / "default.db").symlink_to("unplugged.db")
    for line in ("solve dog cat", "define cat"):
        assert "default.db" in cli(line).error


def test_upgrade_finds_a_bundled_list_up_to_date_before_its_first_use(cli, new_machine):
    assert cli("upgrade").lines == [f"{new_machine / 'english.db'} is already up to date."]
    (new_machine / "modern.db").unlink()
    assert "already up to date" in cli("upgrade --db modern").out


def test_a_terminal_changes_nothing(bare_ingest):
    ours, theirs = pty.openpty()
    os.write(ours, b"\x04")
    command = [*LADDERDB, "play", "cat", "dog"]
    shown = subprocess.run(command, stdin=theirs, capture_output=True, text=True).stdout
    os.close(ours)
    os.close(theirs)
    piped = process("play", "cat", "dog", input="")
    assert shown.splitlines()[0] == piped.lines[0] == "Word list: english."


def test_a_file_with_a_bundled_lists_name_is_read_only_as_a_path(cli, monkeypatch):
    monkeypatch.setattr(bundled, "plain_scores", lambda: {"cat": 60, "cot": 60})
    Path("modern").write_text(OWN)
    assert cli("ingest ./modern --db a.db --format json").json["words"] == 5
    assert cli("ingest modern --db b.db --format json").json["words"] == 2
