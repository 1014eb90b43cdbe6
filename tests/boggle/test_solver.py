from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladderdb
from ladderdb import Board, WordFilter
from tests import naive
from tests.support import database_of, scored_lists

BOARD = "pers/latg/sine/ters"


def test_enable2k_gives_its_published_scores(published_list):
    with published_list("enable2k.txt") as db:
        solutions = [db.boggle(board) for board in ("str/eae/dlp", BOARD, "qaic/drne/etas/nnil")]
    assert [solution.points for solution in solutions] == [545, 3625, 1391]
    assert len(solutions[1].words) == 1045


tiles = st.sampled_from(["a", "a", "b", "é", "ab", "."])
boards = st.integers(1, 4).flatmap(
    lambda width: (
        st.lists(st.tuples(*[tiles] * width), min_size=1, max_size=3).map(tuple).map(Board)
    )
)


@settings(max_examples=40)
@given(scored_lists("abé", 2, 7, most=100), st.lists(boards, min_size=5, max_size=5))
def test_every_way_to_solve_agrees_with_brute_force(scores, boards):
    with database_of(scores) as db:
        solver = db.boggle_solver()
        for board in boards:
            solution = db.boggle(board)
            assert [found.word for found in solution.words] == sorted(
                word for word in scores if len(word) >= 3 and naive.on_board(word, board.rows)
            )
            assert solver.solve(board) == solution
            game = db.boggle_game(board, "classic")
            for found in solution.words:
                assert game.enter(found.word) == found
                assert "".join(board.rows[r][c] for r, c in found.path) == found.word
                assert len(set(found.path)) == len(found.path)
                assert all(
                    max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(found.path)
                )


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("classic", [1, 1, 2, 3, 5, 11, 11]),
        ("big", [1, 2, 3, 5, 11, 11]),
        ("linear", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_each_set_of_rules_scores_by_letters(rules, points):
    with database_of("quabcdefg"[:length] for length in range(2, 10)) as db:
        assert [found.points for found in db.boggle("qabcdefg/", rules).words] == points


@pytest.mark.parametrize("side", [4, 50])
def test_a_board_of_one_letter_finishes(side):
    board = Board((("a",) * side,) * side)
    with database_of(["a" * 12 + "b", *("a" * length for length in range(3, 41))]) as db:
        assert len(db.boggle(board).words) == min(side * side, 40) - 2
        assert db.boggle_solver().solve(board) == db.boggle(board)


def test_proper_words_count_only_when_asked_for(web2):
    def words(**choices):
        return {found.word for found in web2.boggle("uta/xxh", words=WordFilter(**choices)).words}

    assert "utah" in words(proper=True) - words() - words(proper=False)


def test_a_game_tells_its_refusals_apart_and_the_computer_takes_the_rest(modern):
    game = modern.boggle_game(BOARD, words=WordFilter(min_score=90))
    assert game.enter("Sleat").kind == "not_in_list"
    assert game.enter("TALE").path == ((1, 2), (1, 1), (1, 0), (0, 1))
    assert game.enter("late").points == 1
    kinds = [game.enter(word).kind for word in ("sat", "late", "zebra")]
    assert kinds == ["too_short", "already_found", "not_on_board"]
    claimed = {found.word for found in game.remaining().words}
    assert game.points == 2
    assert "late" not in claimed
    assert min(modern.word(word).score for word in claimed) >= 90


def test_a_game_refuses_a_proper_word_unless_they_are_allowed(web2):
    assert web2.boggle_game("uta/xxh").enter("utah").kind == "proper"
    assert web2.boggle_game("uta/xxh", words=WordFilter(proper=True)).enter("utah").points == 1


def test_many_boards_at_once_are_solved_as_one_at_a_time(modern):
    boards = [ladderdb.shake(4 + seed % 2, seed) for seed in range(400)]
    odd = ["qu,i,t/e,.,s", "eee/eee/eet", "th,e/n,y", "café/tsre", "a/", "./"]
    boards += [*odd, Board.parse("qu/it", plain_q=True), Board((("q", "u"), ("i", "t")))]
    solver = modern.boggle_solver()
    solutions = list(solver.solve_many(boards))
    assert solutions == list(map(solver.solve, boards))
    assert solutions[-15:] == list(map(modern.boggle, boards[-15:]))
    with database_of(["ωωω"]) as db:
        assert {one.points for one in db.boggle_solver().solve_many(boards)} == {0}


def test_many_boards_are_solved_up_to_a_bad_one(modern):
    solved = []
    with pytest.raises(ladderdb.InputError):
        solved.extend(modern.boggle_solver().solve_many([*["ca/xt"] * 150, "1/2"]))
    assert len(solved) == 150
