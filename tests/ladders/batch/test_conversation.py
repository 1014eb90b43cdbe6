"""`batch` answers each line of JSON on standard input as it arrives."""

import json
import subprocess
import threading
from contextlib import contextmanager

import pytest

from tests.support import LADDERDB

DOG_TO_CAT = '{"start": "dog", "end": "cat"}'


@contextmanager
def kept_open(db, *options):
    command = [*LADDERDB, "batch", "--db", str(db.path), *options]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as child:
        watchdog = threading.Timer(60, child.kill)  # so that a missing answer fails the test
        watchdog.start()
        try:
            yield child
        finally:
            watchdog.cancel()


def ask(child, text):
    child.stdin.write(text)
    child.stdin.flush()
    return child.stdout.readline()


def test_each_line_is_answered_before_the_next_is_written(web2):
    statuses = {
        DOG_TO_CAT: "ok",
        '{"start": "dog" "end": "cat"}': "bad_row",
        '{"start": "dog"': "bad_row",
        "[" * 100_000: "bad_row",
        "7": "bad_row",
        '{"start": "\\ud800", "end": "cat"}': "unknown_word",
        '\n["cold", "warm"]\r': "ok",
        '{"to": "envy", "from": "work"}': "no_ladder",
    }
    with kept_open(web2, "--format", "jsonl", "--reasons", "0") as child:
        for line, status in statuses.items():
            assert json.loads(ask(child, f"{line}\n"))["status"] == status
        rest, summary = child.communicate()
    assert (child.returncode, rest, summary[:7]) == (0, "", "8 pairs")


def test_csv_is_answered_too_and_half_a_line_waits_for_its_rest(web2):
    with kept_open(web2) as child:
        assert ask(child, f'{DOG_TO_CAT}\n["dog", ') == "start,end,status,steps,ladder\n"
        assert child.stdout.readline() == "dog,cat,ok,3,dog dot cot cat\n"
        assert ask(child, '"dot"]\n') == "dog,dot,ok,1,dog dot\n"


def test_a_program_may_write_everything_before_it_reads(web2):
    with kept_open(web2) as child:
        child.stdin.write(f"{DOG_TO_CAT}\n")
        assert ask(child, "") == "start,end,status,steps,ladder\n"
        child.stdin.write(f"{DOG_TO_CAT}\n" * 20_000)
        child.stdin.close()
        assert child.stdout.readlines() == ["dog,cat,ok,3,dog dot cot cat\n"] * 20_001


@pytest.mark.parametrize("first", ['{"start": "dog"}', '{"start": dog, "end": cat}'])
def test_a_bad_first_line_is_a_bad_row(cli, first):
    answers = cli("batch --format jsonl", f"{first}\noops\n{DOG_TO_CAT}").lines
    assert [json.loads(line)["status"] for line in answers] == ["bad_row", "bad_row", "ok"]


def test_an_answer_keeps_the_other_keys_of_its_line(cli):
    asked = '{"id": 7, "x": "dog", "y": "dot", "steps": 2}\noops\n'
    outcome = cli("batch --format jsonl --keep-columns --columns x,y --steps-only", asked)
    assert [list(json.loads(line).items())[2:] for line in outcome.lines] == [
        [("status", "ok"), ("steps", 1), ("ladder", None), ("id", "7"), ("steps_2", "2")],
        [("status", "bad_row"), ("steps", None), ("ladder", None)],
    ]
    assert "Kept the column 'steps' as 'steps_2'." in outcome.err


@pytest.mark.parametrize(
    "text",
    [
        f"{DOG_TO_CAT}\n{DOG_TO_CAT}",
        f"\ufeff\n{DOG_TO_CAT}\r\n",
        f"[{DOG_TO_CAT},\n{DOG_TO_CAT}]",
        f"{DOG_TO_CAT} {DOG_TO_CAT}\n",
        f'{{"result": [{DOG_TO_CAT}]}}\n',
        '{"start": "dog",\n"end": "cat"}\n',
        '["start", "end"]\n["dog", "cat"]\n',
        '[["dog", "cat"], ["cold", "warm"]]\n',
    ],
)
def test_piped_json_is_answered_as_its_file_is(cli, tmp_path, text):
    (tmp_path / "pairs.json").write_bytes(text.encode())
    piped = cli("batch --strict", text)
    assert (piped.status, piped.out) == (0, cli("batch pairs.json").out)
