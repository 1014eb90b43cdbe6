"""Which list an ingest may replace, and what it says about it."""

import io
import shutil
from pathlib import Path

import pytest

import ladderdb
from ladderdb import DatabaseError
from ladderdb.store.held_list import held_list
from tests.released import surface
from tests.support import change

CLUB = "cold\ncord\nzorp\n"


def test_with_no_source_a_users_list_stays(cli):
    cli("ingest - --db ./club", CLUB)
    before = Path("club").read_bytes()
    assert "your own list, from standard input" in cli("ingest --db ./club").error
    with pytest.raises(DatabaseError, match="such as web2") as raised:
        ladderdb.ingest_list(db="./club")
    assert (raised.value.code, Path("club").read_bytes()) == ("would_lose_data", before)


@pytest.mark.parametrize("name", ["english", "modern", "web2"])
def test_so_does_one_that_has_a_bundled_lists_name(cli, name):
    Path(name).write_text(CLUB)
    cli(f"ingest ./{name} --db club.db")
    assert f"your own list, from {name}" in cli("ingest --db club.db").error


@pytest.mark.parametrize("format", ["0001", "0002", "0003"])
def test_and_one_that_a_release_made(cli, tmp_path, format):
    old = surface.restore(format, tmp_path / "old.db")
    assert "your own list, from scored.dict" in cli(["ingest", "--db", old]).error


def test_no_bundled_list_is_the_users_own(web2, modern, english):
    held = [held_list(db.path) for db in (web2, modern, english)]
    assert held == [("web2", []), ("modern", []), ("english", [])]


def test_a_bundled_list_is_replaced_but_its_overrides_must_be_given_again(cli, english, tiny_web2):
    shutil.copy(english.path, "my.db")
    Path("mine.txt").write_text("zorp;60\n")
    line = "ingest --db my.db --override mine.txt --format json"
    assert cli(line).json["replaced"] == "english"
    assert "your own list, from web2, mine.txt" in cli("ingest --db my.db").error
    assert cli(line).json["replaced"] == "web2, mine.txt"


def test_force_needs_no_source(cli, tiny_web2):
    cli("ingest - --db club.db", CLUB)
    assert "came from standard input." in cli("ingest --db club.db --force").out


@pytest.mark.parametrize("format", ["text", "plain", "csv"])
def test_the_replaced_list_is_named(cli, format):
    Path("club.txt").write_text(CLUB)
    first = cli(f"ingest club.txt --db club.db --format {format}")
    second = cli(f"ingest - --db club.db --format {format}", "cat\n")
    assert "Replaced" not in first.out + first.err
    assert "Replaced the old list, which came from club.txt." in second.out + second.err


def test_a_list_that_does_not_say_where_it_came_from_is_the_users(cli):
    assert ladderdb.ingest_list(io.BytesIO(b"cat"), db="club.db").replaced is None
    change("club.db", "DELETE FROM meta")
    assert "your own list" in cli("ingest --db club.db").error
    assert ladderdb.ingest_list(io.BytesIO(b"cat"), db="club.db").replaced == "an unknown source"
