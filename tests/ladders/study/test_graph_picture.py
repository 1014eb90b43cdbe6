import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ladderdb import InputError
from tests.ladders.pictures import Seen
from tests.support import database_of


def written(db, format, **part):
    stream = io.StringIO()
    db.export(stream, format, **part)
    return stream.getvalue()


@pytest.mark.parametrize(
    "part",
    [
        {"word": "cold", "within": 2},
        {"word": "cat", "within": 1},
        {"word": "orange", "within": 2, "moves": "change,add-remove,anagram"},
        {"word": "orbic"},
        {"word": "envy"},
        {"length": 1},
        {"length": 22},
    ],
    ids=str,
)
def test_a_picture_has_every_word_and_step_and_no_word_covers_another(web2, part):
    seen, dot = Seen(written(web2, "svg", **part)), written(web2, "dot", **part)
    seen.check_readable()
    assert seen.words == re.findall(r'"(\w+)" \[', dot)
    assert seen.steps() == re.findall(r'"(\w+)" -- "(\w+)"', dot)
    assert max(seen.width, 0 if "length" in part else seen.height) < 2_000


@pytest.mark.parametrize(
    ("part", "title"),
    [
        ({"word": "cat", "within": 1}, "1 word within 1 step of cat"),
        ({"word": "cat", "within": 9}, "2 words within 2 steps of cat"),
        ({"word": "emu"}, "emu has no neighbours"),
        ({"length": 3}, "4 words of 3 letters"),
    ],
)
def test_the_heading_says_what_is_drawn(part, title):
    with database_of(["cat", "cot", "dot", "emu"]) as db:
        assert Seen(written(db, "svg", **part)).title == title


def test_another_process_draws_the_same_picture(web2):
    picture = written(web2, "svg", word="cold", within=1)
    command = [sys.executable, "-m", "ladderdb", "export", "--db", str(web2.path)]
    command += ["--word", "cold", "--within", "1", "--format", "svg"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    run = subprocess.run(command, capture_output=True, env=environment, check=True)
    assert run.stdout.decode() == picture


def test_too_many_words_are_refused_with_advice_that_works(cli):
    refused = cli("export --word cold --output cold.svg --db web2")
    assert refused.status == 2
    assert "over the limit of 250" in refused.err
    assert "--within 2" in refused.err
    assert not Path("cold.svg").exists()
    assert cli("export --word cold --within 2 --output cold.svg --db web2").status == 0
    assert "cold" in Seen(Path("cold.svg").read_text(encoding="utf-8")).words


def test_too_many_edges_are_refused():
    all_joined = [chr(0x4E00 + at) + "山" for at in range(70)]
    with database_of(all_joined) as db, pytest.raises(InputError, match="2,000 edges") as caught:
        written(db, "svg", word=all_joined[0])
    assert caught.value.code == "over_limit"
    assert "within" not in caught.value.hint
