"""Boggle's games, and one table of them through the Python rules and the JavaScript ones."""

import random

import pytest

import ladderdb
from ladderdb.core.audiences import barred_by_accident, is_judged_fit
from tests.puzzles.modules import database, run_module

PLAY = """async ({game, typed}) => {
    const rules = await import("/kinds/boggle/rules.js");
    const { spelled } = await import("/players/spelling.js");
    const { puzzle } = game;
    const found = [];
    const turns = typed.map((text) => {
        const word = spelled(text, puzzle.spelling);
        const refusal = rules.refusalOf(game, found, word);
        if (refusal) return refusal.kind;
        found.push(word);
        return [word, rules.pointsOf(puzzle, word), rules.pathOf(puzzle, word)];
    });
    const computer = rules.computersWords(puzzle, found);
    return { turns, computer, points: [found, computer].map((one) => rules.totalOf(puzzle, one)) };
}"""
EVERYTHING = ladderdb.WordFilter(proper=True, phrases=True)
GREEK = ["οδος", "οδοι", "σοδα", "δασος", "οσα", "σαν", "ναος", "ανοδος"]


def played(db, board, typed):
    """What a player typed, with the game, and what the Python rules made of it."""
    familiar = ladderdb.WordFilter(min_score=None if db.meta["scores"] == "none" else 70)
    game = db.boggle_game(board, "classic", words=familiar)
    turns = [
        one.kind
        if isinstance(one, ladderdb.Refusal)
        else [one.word, one.points, list(map(list, one.path))]
        for one in map(game.enter, typed)
    ]
    computer = game.result().computer
    expected = {
        "turns": turns,
        "computer": [one.word for one in computer.words],
        "points": [game.points, computer.points],
    }
    return {"game": db.game("boggle", board=board), "typed": typed}, expected


def test_seeded_games_are_judged_alike_in_python_and_javascript(browser, english):
    chance, table = random.Random(1), []
    boards = [ladderdb.shake(size, seed) for size in (4, 5) for seed in range(2)]
    for board in [*boards, "pers/latg/sine/ters", "qu,i,t/e,.,s/th,a,r", "ice/arc/mex"]:
        words = [one.word for one in english.boggle(board, words=EVERYTHING).words]
        top_row = "".join(ladderdb.Board.parse(str(board)).rows[0])
        typed = [*chance.choices(words, k=40), max(words, key=len).upper(), "at", "zebra", top_row]
        table.append(played(english, board, typed))
    given, expected = zip(*table, strict=True)
    assert run_module(browser, PLAY, given) == list(expected)
    kinds = {turn for one in expected for turn in one["turns"] if isinstance(turn, str)}
    assert kinds == {
        "too_short",
        "already_found",
        "not_in_list",
        "proper",
        "phrase",
        "not_on_board",
    }


def test_a_final_letter_is_traced_on_its_usual_tile(browser, tmp_path):
    with database(tmp_path, GREEK, language="el") as db:
        given, expected = played(db, "οδι/σοα/ανχ", ["ΟΔΟΣ", "οδοσ", "σοδα"])
    assert expected["points"][0] == 2
    assert run_module(browser, PLAY, [given]) == [expected]


def test_a_list_in_another_alphabet_gets_boards_of_its_own_letters(tmp_path):
    with database(tmp_path, GREEK, language="el") as db:
        assert len(db.game("boggle", seed=1)["puzzle"]["words"]) > 3


def test_a_list_with_no_words_for_a_board_says_so(tmp_path):
    with database(tmp_path, ["ab", "cd"]) as db, pytest.raises(ladderdb.NoPuzzleError):
        db.game("boggle", seed=1)


def test_each_day_has_its_own_board_whose_target_needs_only_some_familiar_words(english):
    puzzles = [english.game("boggle", seed=20270101 + day)["puzzle"] for day in range(3)]
    assert len({puzzle["board"] for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert len(puzzle["words"]) >= 30
        assert 10 <= puzzle["target"] <= 20
        every = english.boggle(puzzle["board"], words=EVERYTHING)
        assert barred_by_accident("family").isdisjoint(found.word for found in every.words)
        assert all(is_judged_fit(word, "family") for word in puzzle["words"])
