"""An output never costs the user a file, or its privacy."""

import csv
import io
import os
import shutil
import stat
from pathlib import Path

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.files.csv_output import write_csv_rows
from tests.support import ingest_scores, process


@pytest.mark.parametrize(
    "line",
    [
        "batch in.csv --output in.csv",
        "batch in.csv --output link.csv",
        "batch --avoid @in.csv --output in.csv",
        "export --length 2 --avoid @link.csv --output in.csv",
        "solve dog cat --avoid @in.csv --picture in",
        "ingest in.csv --rejects link.csv --db ./new.db",
        "ingest in.csv --rejects new --db ./new",
        "ingest ./modern --db ./modern --force",
    ],
)
def test_an_output_never_replaces_an_input(cli, tmp_path, line):
    Path("in.csv").write_text("cold,warm\n")
    shutil.copy("in.csv", "modern")
    for link in ("link.csv", "in"):
        Path(link).symlink_to("in.csv")
    assert "would replace" in cli(line, "dog cat").error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["cold,warm\n"] * 4


@pytest.mark.parametrize("line", ["batch --output", "ingest - --force --db"])
def test_nor_redirected_standard_input(web2, tmp_path, line):
    path = tmp_path / "in"
    path.write_text("cold,warm\n")
    with path.open() as stdin:
        assert "would replace" in process(*line.split(), path, stdin=stdin).error
    assert path.read_text() == "cold,warm\n"


def test_nor_an_open_file_given_to_the_api(tmp_path):
    path = tmp_path / "in"
    path.write_text("cat\n")
    with path.open("rb") as file, pytest.raises(InputError, match="would replace"):
        ladderdb.ingest_list(file, db=path, force=True)


def test_a_read_only_target_stays(cli):
    Path("out.csv").write_text("mine")
    files = [Path("out.csv"), ingest_scores(["dog"], "old.db").path]
    for path in files:
        path.chmod(0o444)
    before = [path.read_bytes() for path in files]
    assert "read-only" in cli("batch --output out.csv", "dog cat").error
    assert "read-only" in cli("ingest - --db old.db --force", "cat").error
    assert [path.read_bytes() for path in files] == before


def test_a_private_files_draft_is_private(tmp_path):
    path = ingest_scores(["dog"], tmp_path / "private.db").path
    path.chmod(0o640)
    modes = set()

    def look(*_):
        modes.update(stat.S_IMODE(draft.stat().st_mode) for draft in tmp_path.glob(".*.draft"))

    ladderdb.ingest_list(io.BytesIO(b"cat"), db=path, progress=look)
    assert (modes, stat.S_IMODE(path.stat().st_mode)) == ({0o600}, 0o640)


@pytest.mark.parametrize(
    "line",
    [
        "stats --db ./loop",
        "upgrade --db ./loop",
        "ingest - --db ./loop",
        "ingest - --db loop/a.db --force",
        "ingest loop --db ./a.db",
        "batch --output loop",
        "solve dog cat --avoid @loop",
    ],
)
def test_a_loop_of_links_gets_one_clear_line(cli, line):
    os.symlink("loop", "loop")  # noqa: PTH211
    assert "symbolic links" in cli(line, "dog cat").error


@pytest.mark.parametrize("cell", ["a\r=b", "a\n=b", "a\r\n=b", "a\r", 'a"\rb', "a,\rb"])
def test_a_line_break_in_a_cell_or_a_heading_starts_no_row_of_csv(cli, cell):
    query = f"SELECT :cell AS [{cell}], 1 AS n UNION ALL SELECT 'plain', 2"
    out = cli(["sql", query, "--param", f"cell={cell}", "--format", "csv"]).out
    rows = list(csv.reader(io.StringIO(out, newline="")))
    assert rows == [[cell, "n"], [cell, "1"], ["plain", "2"]]


def test_a_carriage_return_is_quoted_and_rows_still_end_in_a_line_feed(cli):
    query = "SELECT 'a' || char(13) || '=b' AS x, char(13) || '=c' AS y"
    assert cli(["sql", query, "--format", "csv"]).out == 'x,y\n"a\r=b","\'\r=c"\n'


def test_a_carriage_return_starts_no_row_in_a_file_of_rejects(cli):
    Path("a\r=b.txt").write_text("cat\ndog\ncot\ncog\nd0t\n")
    assert cli(["ingest", "a\r=b.txt", "--db", "./a.db", "--rejects", "out.csv"]).status == 0
    with Path("out.csv").open(newline="") as file:
        assert [row["source"] for row in csv.DictReader(file)] == ["a\r=b.txt"]


@pytest.mark.parametrize("cell", ["a\nb", "a\rb", "\n", 'a "b", c', ""])
def test_a_cell_of_csv_reads_back_as_it_was(cell):
    rows = [["plain", "row"], [cell, "x"], ["x", cell], [cell]]
    stream = io.StringIO(newline="")
    write_csv_rows(stream, rows)
    assert list(csv.reader(io.StringIO(stream.getvalue(), newline=""))) == rows
