"""No command writes one format under the name of another."""

import io
from pathlib import Path

import pytest

import ladderdb
from ladderdb import InputError

# Each way to write a file, with the suffixes below that are its own.
WRITERS = {
    "batch --output": [".csv"],
    "batch --format csv --output": [".csv"],
    "batch --format jsonl --output": [],
    "export --length 2 --output": [".csv"],
    "export --length 2 --format dot --output": [],
    "solve dog cat --picture": [],
    "worksheet scramble --output": [".html", ".pdf"],
    "worksheet week --output": [".html", ".pdf"],
    "fill cat/.../... --force --output": [".puz"],
    "grid layout cat --size 3 --force --output": [".puz"],
    "grid export cat/ore/wed --force --output": [".puz", ".html", ".pdf"],
    "ingest - --db ./a.db --rejects": [".csv"],
    "ingest - --force --db": [],
}
SUFFIXES = [".puz", ".csv", ".html", ".docx", ".JPG", ".pdf", ".json", ".jpz", ".csv.gz"]


@pytest.mark.parametrize("line", WRITERS)
def test_another_formats_suffix_is_refused_and_its_file_stays(cli, line):
    for suffix in [one for one in SUFFIXES if one not in WRITERS[line]]:
        mine = Path(f"mine{suffix}")
        mine.write_text("precious")
        outcome = cli(f"{line} {mine}", "dog cat")
        assert (outcome.status, outcome.out) == (2, "")
        assert "names another format. End its name with" in outcome.err
        assert mine.read_text() == "precious"
        mine.unlink()
        assert cli(f"{line} {mine}", "dog cat").status == 2
        assert list(Path().iterdir()) == []


@pytest.mark.parametrize("name", ["out", "week.3", "tmp.Xq3k9"])
@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("batch --output", "start,end"),
        ("solve dog cat --picture", "<"),
        ("worksheet ladders --count 1 --output", "<!doctype"),
        ("fill cat/ore/wed --output", "CAT"),
    ],
)
def test_a_name_that_asks_for_no_format_gets_the_usual_one(cli, line, opening, name):
    assert cli(f"{line} {name}", "dog cat").status == 0
    assert Path(name).read_text(encoding="utf-8").startswith(opening)


def test_txt_suits_rows_of_text_but_not_a_page(cli):
    assert cli("batch --output out.txt", "dog cat").status == 0
    assert "End its name with .html or .pdf." in cli("worksheet scramble --output out.txt").error


def test_grid_export_needs_a_suffix_to_choose_by(cli):
    assert "does not say which format" in cli("grid export cat/ore/wed --output monday").error


def test_the_api_has_the_same_rule(tmp_path):
    with pytest.raises(InputError, match="another format") as raised:
        ladderdb.ingest_list(io.BytesIO(b"cat"), db=tmp_path / "a.db", rejects=tmp_path / "a.puz")
    assert (raised.value.parameter, list(tmp_path.iterdir())) == ("rejects", [])


def test_a_database_that_has_such_a_name_already_can_be_built_again(cli):
    cli("ingest - --db a.db", "cat")
    Path("a.db").rename("words.dict")
    assert cli("ingest - --db words.dict", "dog").status == 0
