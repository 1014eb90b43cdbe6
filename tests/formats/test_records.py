"""Small files: every line is used or is named in a note, and ordinary ones are read rightly."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, PairFile
from ladderdb.files.reading import Text
from ladderdb.formats.calendars import read_days, read_ends
from ladderdb.formats.clues import read_clues
from ladderdb.formats.lists.any_form import read_list
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.submissions import read_submissions
from ladderdb.formats.word_files import read_words
from tests.support import FIXTURES

CASES = FIXTURES / "cases"
# In a line, @ stands for a word that no other line has, and % for a day of the month.
NOISE = ["", "---", "# @", "#@", "// @", "# @, @", "Club @ for week 3", "@", "@:", '"@', "3. @ @ @"]
PAIRS = ["@,@", "@ @", "#1,@,@", "2,@,@,a # b", "1. @ to @", "@-@", "@\t@", "('@', '@')"]
LADDERS = ["Ann: @ @", "#1 Bo,@,@", "@ -> @", "1. @ @", "Cy,cat cot @", "['@', '@']"]
CLUES = ["@,A pet", "@: The # key", "cat,@", "1A,@", "@ A pet, often", "- @ - A pet", "1. @"]
DAYS = ["2027-01-% @ to @", "2027-01-%,@,@", "- 2027-01-% Fri @ @", "@,@", "cat → cot → @"]
WORDS = ["@", "@;@", "@, @", "1. @", "@ # too easy", "@;50", "@ @", "@: a pet"]


def pairs_read(text):
    pairs = PairFile(io.BytesIO(text.encode()), keep_columns=True)
    return (list(pairs), pairs.other_columns, pairs.other_cells), pairs.notes


def of_file(reader):
    return lambda text: reader(io.BytesIO(text.encode()))


READERS = {
    "pairs": (pairs_read, ["id,start,end", "from to"], PAIRS),
    "submissions": (lambda text: read_submissions(Text("a", text)), ["name,ladder"], LADDERS),
    "clues": (of_file(read_clues), ["word,clue", "Across"], CLUES),
    "days": (of_file(read_days), ["date,start,end"], DAYS),
    "ends": (of_file(read_ends), ["date,start,end"], DAYS),
    "words": (of_file(read_words), [""], WORDS),
}


def lines_named(notes):
    named = set()
    for listed in re.findall(r"(?:Left out|;|; also) lines? ((?:\d+|, | to )+)", " ".join(notes)):
        for first, last in re.findall(r"(\d+)(?: to (\d+))?", listed):
            named.update(range(int(first), int(last or first) + 1))
    return named


@pytest.mark.parametrize("kind", READERS)
@settings(max_examples=120, derandomize=True)
@given(data=st.data())
def test_every_line_is_used_or_named_in_a_note(kind, data):
    read, headers, rows = READERS[kind]
    usual = data.draw(st.sampled_from(rows))
    lines = data.draw(st.lists(st.sampled_from(NOISE), max_size=2))
    lines += data.draw(st.lists(st.sampled_from(headers), max_size=1))
    lines += data.draw(st.lists(st.just(usual) | st.sampled_from(rows + NOISE), max_size=14))
    own_word = {number: f"zq{chr(96 + number)}x" for number in range(1, len(lines) + 1)}
    text = "\n".join(
        line.replace("@", own_word[number]).replace("%", f"{number:02}")
        for number, line in enumerate(lines, 1)
    )
    try:
        used, notes = read(text)
    except InputError:
        return
    unused = {n for n, word in own_word.items() if word in text and word not in repr(used)}
    assert unused <= lines_named(notes), text


@pytest.mark.parametrize(
    ("name", "column", "cells"),
    [
        ("hash-ids.csv", "id", ["#1", "2", "#3"]),
        ("hash-cells.csv", "note", ["Puzzle # 1", "a, # b", "plain"]),
        ("pairs.json", "moves", ["4", "5"]),
        ("pairs.jsonl", "start", ["cold", "head"]),
        ("dashed-pairs.txt", "end", ["warm", "tail"]),
    ],
)
def test_ordinary_pair_files_are_solved_whole(cli, name, column, cells):
    outcome = cli(["batch", CASES / name, "--keep-columns", "--format", "jsonl", "--strict"])
    assert [json.loads(line)[column] for line in outcome.lines] == cells
    assert (outcome.status, "Left out" in outcome.err) == (0, False)


@pytest.mark.parametrize(
    "line",
    [
        "puzzle --seed 1 --count 2 --format json",
        "puzzle --seed 1 --format json",
        "solve cold warm --format json",
        "calendar --seed 1 --days 2 --format json",
        "batch --format jsonl",
    ],
)
def test_our_own_json_reads_back(cli, line):
    printed = cli(f"{line} --db english", "cold warm\ndog cat\n").out
    starts = re.findall(r'"start": "(\w+)"', printed)
    solved = cli("batch --db english --strict", printed)
    assert (solved.status, [row.split(",")[0] for row in solved.lines[1:]]) == (0, starts)
    assert cli("check --file - --db english", printed).status == 0


def test_broken_json_is_an_error_that_names_its_line(cli, tmp_path):
    text = '{"start": "cold", "end": "warm"}\n\n{"start": "dog" "end": "cat"}\n'
    (tmp_path / "pairs.jsonl").write_text(text)
    assert "not valid JSON at line 3, column 17" in cli("batch pairs.jsonl").error


def test_a_comment_and_a_remark_are_named(cli):
    outcome = cli("batch --steps-only", "# cold,warm\ndog,cat # easy\nhead,tail\n")
    assert outcome.lines[1:] == ["dog,cat,ok,3,", "head,tail,ok,4,"]
    assert "line 1 of standard input, '# cold,warm'" in outcome.err
    assert "line 2, '# easy'" in outcome.err


def test_an_empty_first_cell_keeps_its_column_in_a_table_of_tabs(cli):
    outcome = cli("batch --keep-columns --steps-only", "id\tstart\tend\n\tdog\tcat\n2\tdog\tcot\n")
    assert outcome.lines[1:] == ["dog,cat,ok,3,,", "dog,cot,ok,2,,2"]


def test_too_many_columns_to_keep_are_refused(cli):
    text = "dog,cat\ndog,cot\ncold,warm" + ",x" * 16_000
    assert "Line 3 of standard input is over the limit" in cli("batch --keep-columns", text).error
    assert cli("batch", text).status == 0


@pytest.mark.parametrize(
    ("name", "marks"),
    [("from-to.csv", [("#1 Ann", False), ("Bo", True)]), ("from-to-only.csv", [("", True)])],
)
def test_a_rows_own_ends_may_be_headed_from_and_to(cli, name, marks):
    rows = cli(["check", "--file", CASES / name, "--format", "json"]).json
    assert [(row["name"], row["valid"]) for row in rows] == marks


def test_the_members_of_an_archive_that_were_passed_over_are_named(cli):
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("class.csv", "Ann,cat cot dot\n")
        archive.writestr("README.txt", "Monday's class")
    outcome = cli("check --file class.zip")
    assert outcome.lines[0] == "Ann: Valid: 2 steps, on par."
    assert "Passed over in class.zip: 'README.txt'" in outcome.err


def test_dates_that_can_be_read_two_ways_publish_nothing(cli):
    error = cli(["site", "s", "--games", "ladder", "--puzzles", CASES / "monthly.csv"]).error
    assert "may be 2027-03-01 or 2027-01-03. Write dates with the year first" in error
    assert not Path("s").exists()


def test_a_word_lists_row_may_start_with_a_hash(ingest):
    assert list(ingest("id,word\n#1,cat\n2,dog\n# to do\n")) == ["cat", "dog"]


@pytest.mark.parametrize("row", ["{}: {}", "{} - {}", '{},"{}"', "{}\t{}", "{};50;{}", "{}\n  {}"])
def test_a_hash_in_a_definition_is_text(row):
    senses = {"hash": "the # key on a phone", "cat": "a small pet", "emu": "a very big bird"}
    text = "\n".join(row.format(*sense) for sense in senses.items())
    listed = read_list(Text("a", text), ReadOptions())
    assert dict(zip(listed.entries, listed.definitions, strict=True)) == senses


@pytest.mark.parametrize("row", ["{}", "{};50", "{} 500"])
def test_a_remark_may_follow_a_word_lists_words_or_numbers(ingest, row):
    text = "".join(f"{row.format(word)} # checked twice\n" for word in ("cat", "dog", "emu"))
    assert list(ingest(text)) == ["cat", "dog", "emu"]


def test_a_remark_may_follow_several_words(ingest):
    assert list(ingest("cat, dog # checked\nemu, owl, pig")) == ["cat", "dog", "emu", "owl", "pig"]


def test_a_workbooks_columns_count_from_a(ingest):
    assert list(ingest(CASES / "from-column-b.xlsx", column=2)) == ["cat", "cow", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "cord;word\n",
        "cord word\n",
        "word\ncord\n",
        "Banned in 2027:\n1. cord\n2. word # too easy\n",
        "cord;50\nword;60\n",
        "word,score\ncord,50\nword,60\n",
        "cord: a thin kind of rope\nword: what this is made of\n",
        '["cord", "word"]',
    ],
)
def test_a_list_to_avoid_names_its_words_in_any_way(cli, text):
    outcome = cli("neighbours wold --avoid @- --format plain", text)
    assert {"cold", "word"} & set(outcome.lines) == {"cold"}
    assert "cord" not in cli("neighbours cold --avoid @- --format plain", text).lines
    assert "nothing to avoid" not in outcome.err


def test_a_word_to_avoid_that_matches_nothing_is_named(cli):
    outcome = cli("neighbours cold --db english --avoid 'cord;wrod,ice cream,bold cxld'")
    assert outcome.err == "Not in the list, so there is nothing to avoid: 'wrod', 'cxld'.\n"
    assert not {"cord", "bold"} & set(outcome.out.split())


def test_a_last_clue_keeps_its_commas_after_a_quoted_cell_that_has_one():
    text = b'word,clue\n"ready, steady",Words before "go", often\n'
    assert read_clues(io.BytesIO(text)).clues == {"ready, steady": 'Words before "go", often'}


@pytest.mark.parametrize("row", ['{"start": "dog", "end": "cat"}', "('dog', 'cat')"])
def test_what_a_program_printed_may_have_fences_and_rulers(row):
    pairs = PairFile(io.BytesIO(f"\n```json\n{row}\n---\n{row}\n```\n".encode()))
    assert (list(map(tuple, pairs)), pairs.notes) == ([("dog", "cat")] * 2, ())
