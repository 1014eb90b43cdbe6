import io
from pathlib import Path

import numpy as np
import pytest

import ladderdb

# In a file, the first could pass for a heading, and the last for a table's row.
WORDS = ["word", "Ward", "café", "cord", "cord", "4x4", "warm,50"]


def listed(report):
    with ladderdb.open(report.path) as db:
        return [word for (word,) in db.sql("SELECT word FROM words ORDER BY word")]


@pytest.mark.parametrize("kind", [list, tuple, iter, np.array])
def test_each_string_of_a_list_is_one_entry(tmp_path, kind):
    report = ladderdb.ingest_list(kind(WORDS), db=tmp_path / "a.db")
    assert listed(report) == ["café", "cord", "ward", "word"]
    assert (report.entries, report.duplicates, report.skipped) == (7, 1, 2)


def test_a_list_takes_the_options_and_joins_other_sources(tmp_path):
    sources = {"café"}, io.BytesIO(b"cat\ndog\n")
    report = ladderdb.ingest_list(*sources, db=tmp_path / "a.db", fold_accents=True)
    assert listed(report) == ["cafe", "cat", "dog"]


@pytest.mark.parametrize("source", ["cat", [], ["cat", None], iter([1]), [Path("a")], {"cat": 5}])
def test_a_string_is_a_path_and_a_list_must_hold_words(tmp_path, source):
    report = ladderdb.ingest_list(["emu"], db=tmp_path / "a.db")
    with pytest.raises(ladderdb.InputError):
        ladderdb.ingest_list(source, db=report.path)
    assert listed(report) == ["emu"]
