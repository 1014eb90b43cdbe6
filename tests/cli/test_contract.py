"""What holds for every command: formats, exit statuses, streams and start-up."""

import csv
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import LADDERDB, heed_ctrl_c, process

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"
JSON_KEYS = {
    "solve dog cat": "start end steps ladder count reason",
    "solve dog cat --all": "start end steps ladder count reason ladders",
    "solve dog cat --explain": "start end steps ladder count reason explain",
    "neighbours work": "word score",
    "check dog cog": "valid steps par problem bad_step",
    "puzzle --length 3 --seed 1": "start end steps ladder",
    "hardest --length 3": "length steps pairs",
    "stats": "entries words lengths",
    "schema": "path items",
    "sql 'SELECT 1 AS a, 2 AS a'": "a a_2",
    "crossword ab--rd": "word score display",
    "builder ancht": "word score blanks pangram display blank_places",
    "anagram listen": "words score display",
    "boggle solve str/eae/dlp": "points words",
    "boggle shake": "board rows",
    "define ice cream": "word display listed score proper phrase senses hooks points"
    " clue audience topics displays clues meaning",
    "find A~A": "words display score",
    "wordle crane=ggg..": "count candidates best displays",
    "upgrade": "path upgraded",
    "ingest - --db ./new.db": "path entries words duplicates skipped examples sources replaced"
    " old_file left_behind edits",
}


@pytest.mark.parametrize("line", JSON_KEYS)
def test_every_command_answers_in_four_formats(cli, line, tmp_path):
    outcomes = {}
    for format in ("text", "plain", "json", "csv"):
        outcomes[format] = cli(f"{line} --format {format}", "cat;50")
        (tmp_path / "new.db").unlink(missing_ok=True)  # or the next ingest would have a note
    for outcome in outcomes.values():
        assert (outcome.status, outcome.err) == (0, "")
        assert outcome.out.endswith("\n")
        assert "\x1b" not in outcome.out
    value = outcomes["json"].json
    assert list(value[0] if isinstance(value, list) else value) == JSON_KEYS[line].split()
    header, *rows = csv.reader(outcomes["csv"].out.splitlines(keepends=True))
    assert {len(row) for row in rows} == {len(header)}


@pytest.mark.parametrize(
    "line",
    [
        "solve work envy",
        "solve work envy --all --explain --picture none.svg",
        "neighbours envy",
        "check dog cat",
        "puzzle --length 3 --steps 30",
        "hardest --length 24",
        "sql 'SELECT 1 WHERE 0'",
        "crossword a-b-c-d",
        "builder zzz",
        "find zzq",
        "wordle zzzzz=ggggg",
        "anagram zzz",
        "boggle solve zzz/zzz",
        "boggle solve str/eae/dlp --word zebra",
    ],
)
def test_a_fair_question_with_no_answer_exits_1(cli, line):
    assert {cli(f"{line} --format {f}").status for f in ("text", "plain", "csv")} == {1}
    assert isinstance(cli(f"{line} --format json").json, list | dict)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve dog", "Missing argument"),
        ("solv dog cat", "Did you mean 'solve'"),
        ("solve dog work", "'dog' has 3 letters"),
        ("solve '\x1b[31m[red]' cat", r"'\x1b[31m[red]' is not in the list"),
        ("solve 'a?.b' cat", "'a?.b' is not in the list"),
        ("solve '{0} --db x' cat", "'{0} --db x' is not in the list"),
        ("solve cats play", "add --db english or --db modern."),
        ("export --length 2 --output x.json", ".json names another format"),
        ("batch --output x.xlsx", ".xlsx names another format"),
        ("anagram abc --timeout nan", "time-out"),
        ("solve dog cat --moves jump", "no move 'jump'"),
        ("solve dog cat --min-score 101", "--min-score"),
        ("solve dog cat --avoid @nothing", "Cannot read nothing"),
        ("solve dog cat --picture a.png", "with .svg"),
        ("solve dog cat --picture no/a.svg", "Cannot write no/a.svg"),
        ("stats --db nothing", "no database"),
        ("stats --db .", "is a folder"),
        ("puzzle --daily --seed 1", "either"),
        ("puzzle --count 0", "count"),
        ("hardest --length 99999999999999999999", "length"),
        ("export", "Say what to export"),
        ("play dog", "both a start and an end"),
        ("sql 'SELECT 1' --param x", "name=value"),
        ("crossword a --length 9-7", "7-9"),
        ("crossword a --length many", "7-9"),
        ("anagram abc --max-words 0", "--max-words must be 1 or more"),
        ("boggle solve", "Give a board"),
        ("batch nothing.csv", "Cannot read nothing.csv"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(cli, line, cause):
    assert cause in cli(line).error


def on_a_terminal(*arguments, typed=b"", **environment):
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm"} | environment
    subprocess.run([*LADDERDB, *arguments], stdout=theirs, input=typed, env=env, check=True)
    shown = os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_the_changed_letter_is_coloured_on_a_terminal_unless_no_color(web2):
    assert "dog → do\x1b[1;36mt\x1b[0m" in on_a_terminal("solve", "dog", "cat")
    assert "\x1b" not in on_a_terminal("solve", "dog", "cat", NO_COLOR="1")


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_a_files_escape_sequences_do_not_reach_a_terminal(web2, format):
    typed = "dog,cat\n\x1b]0:x\x07,\x9b31m\nwork,play\n".encode()
    shown = on_a_terminal("batch", "--format", format, typed=typed)
    assert "]0:x" in shown
    assert not set(shown) & set("\x1b\x07\x9b")


@pytest.mark.parametrize(
    "line", ["neighbours work", "batch", "export --length 2", "sql 'SELECT 1'"]
)
def test_csv_can_have_a_byte_order_mark(cli, line):
    marked, bare = (cli(f"{line} --format csv {more}", "dog cat").out for more in ("--bom", ""))
    assert marked == "\ufeff" + bare


def test_a_byte_order_mark_goes_on_rejects_and_is_noted_where_it_has_no_place(cli):
    assert cli("ingest - --db ./a.db --rejects r.csv --bom", "cat\nr2d2\n").err == ""
    assert Path("r.csv").read_bytes().startswith(b"\xef\xbb\xbfsource,")
    assert "Ignoring --bom" in cli("neighbours work --bom").err


@pytest.mark.parametrize("line", ["neighbours work", "--help", "boggle play cat/dog"])
def test_the_narrowest_terminal_works(cli, monkeypatch, line):
    monkeypatch.setenv("COLUMNS", "1")
    assert cli(line, "n\n\n").status == 0


def test_the_help_groups_the_commands_by_job(cli):
    shown = cli("--help").out
    places = [shown.index(text) for text in ("Solve ladders", " batch ", "Find words", " builder ")]
    assert places == sorted(places)


def test_a_closed_pipe_is_quiet_without_its_signal(web2):
    program = "import signal; del signal.SIGPIPE; from ladderdb.cli.main import main; main()"
    command = [sys.executable, "-c", program, "crossword", "*"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl-C"])
def test_a_closed_pipe_and_ctrl_c_end_quietly(web2, ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*LADDERDB, "sql", ENDLESS], preexec_fn=heed_ctrl_c, **pipes) as child:
        child.stdout.readline()
        if ending == "Ctrl-C":
            child.send_signal(signal.SIGINT)
            child.stdout.read()
        child.stdout.close()
        assert child.stderr.read() == b""
        assert child.wait() == (130 if ending == "Ctrl-C" else -signal.SIGPIPE)


def test_an_ascii_locale_changes_nothing(web2):
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert process("solve", "dog", "cat", env=environment).lines[0] == "dog → dot → cot → cat"


@pytest.mark.parametrize(
    "line",
    [
        "solve dog cat",
        "crossword d-g",
        "builder dog",
        "boggle solve dog/cat",
        "stats",
        "define dog",
        "find A~A --clue midday",
    ],
)
def test_a_query_loads_no_heavy_library(web2, english, line):
    command = [sys.executable, "-X", "importtime", *LADDERDB[1:], *line.split()]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {row.rpartition("|")[2].strip() for row in report.splitlines()}
    assert "sqlite3" in loaded
    assert not loaded & {
        "sqlalchemy",
        "alembic",
        "numpy",
        "rich",
        "pydantic",
        "starlette",
        "uvicorn",
    }
    if line.startswith("solve"):
        assert sum(name.startswith("ladderdb") for name in loaded) <= 62


def test_the_shell_completes_commands_and_options():
    def complete(words):
        names = {"_LADDERDB_COMPLETE": "complete_bash", "COMP_WORDS": words}
        return process(env=os.environ | names | {"COMP_CWORD": str(words.count(" "))}).lines

    assert complete("ladderdb so") == ["solve"]
    assert complete("ladderdb solve --com") == ["--common"]
