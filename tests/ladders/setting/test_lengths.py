"""With no length given, a puzzle has one that the list can supply."""

import json

import pytest

from ladderdb import Budget
from ladderdb.web.answer import answer
from ladderdb.web.messages import Question
from tests.support import ingest_scores

THREES = ["cat", "cot", "dot", "dog", "dig"]
FOURS = ["cold", "cord", "card", "ward", "warm"]
FIVES = ["black", "blank", "blink", "clink", "click", "chick", "check", "cheek"]


@pytest.mark.parametrize(
    ("words", "length"),
    [
        (FIVES, 5),
        (THREES, 3),
        ([*THREES, *FOURS, *FIVES], 4),
        ([*THREES, "cold", "cord", *FIVES], 5),
    ],
)
def test_the_length_is_the_nearest_to_four_that_has_a_puzzle(cli, tmp_path, words, length):
    path = ingest_scores(words, tmp_path / "mine.db").path
    for command in ("puzzle", "calendar --days 1"):
        [puzzle] = cli(f"{command} --db mine.db --format json").json
        assert len(puzzle["start"]) == length
    assert len(cli("play --db mine.db", "give up\n").lines[1].split()[1]) == length
    question = Question("game", "mine", path, {}, {"game": ["ladder"], "seed": ["1"]}, b"", 10)
    assert len(json.loads(answer(question, Budget()).body)["result"]["puzzle"]["start"]) == length


@pytest.mark.parametrize("command", ["puzzle", "play"])
def test_a_given_length_is_kept_and_a_shortfall_names_one_that_the_list_has(cli, tmp_path, command):
    ingest_scores(FIVES, tmp_path / "mine.db")
    given = cli(f"{command} --length 4 --db mine.db")
    assert (given.status, "no word of that length" in given.err) == (1, True)
    assert "no such puzzle of 5 letters and 9 steps" in cli(f"{command} --steps 9 --db mine.db").err
