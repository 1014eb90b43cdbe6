"""With --format json, an error is also given as JSON, as the routes give it."""

import json

import pytest

from ladderdb import Budget
from ladderdb.cli.failing import fail
from ladderdb.web.answer import answer
from ladderdb.web.messages import Question


def error_of(outcome):
    assert (outcome.status, outcome.out) == (2, "")
    for_people, for_programs = outcome.err.splitlines()
    error = json.loads(for_programs)["error"]
    assert for_people == f"Error: {error['message']}"
    return error


@pytest.mark.parametrize(
    ("line", "sent"),
    [
        ("solve wrok play", {"start": "wrok", "end": "play"}),
        ("solve dog work", {"start": "dog", "end": "work"}),
        ("solve dog", {"start": "dog"}),
        ("puzzle --min-score 101", {"min_score": "101"}),
        ("puzzle --steps many", {"steps": "many"}),
        ("puzzle --no-such 1", {"no_such": "1"}),
        ("calendar --from never", {"from": "never"}),
        (
            "solve dog cat --easiest --all",
            {"start": "dog", "end": "cat", "easiest": "true", "all": "true"},
        ),
    ],
)
def test_the_code_and_the_parameter_are_the_routes(cli, web2, line, sent):
    values = {name: [value] for name, value in sent.items()}
    question = Question(line.split()[0], "web2", web2.path, {}, values, b"", 10)
    routed = json.loads(answer(question, Budget()).body)["error"]
    error = error_of(cli(f"{line} --db web2 --format json"))
    assert error | {"message": ""} == routed | {"message": ""}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("batch nothing.csv --format=jsonl", "unreadable"),
        ("stats --format json --db nothing", "missing"),
        ("solv dog cat --format json", "invalid"),
        ("solve '\x1b[31m{0}\né' cat --format csv --format json", "unknown_word"),
    ],
)
def test_any_error_is_one_line_for_people_and_one_of_json(cli, line, code):
    assert error_of(cli(line))["code"] == code


def test_other_formats_get_only_the_line_for_people(cli):
    assert cli("solve wrok play --format json --format csv").error.startswith("Error: 'wrok'")


def test_an_unforeseen_fault_is_internal(capsys):
    assert fail(["stats", "--format", "json"], KeyError("x")) == 2
    assert json.loads(capsys.readouterr().err.splitlines()[-1])["error"]["code"] == "internal"
