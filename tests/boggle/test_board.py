import io
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import Board, InputError, shake


def spaced(board):
    return "/".join(" ".join(row) for row in board.rows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("str/eae/dlp", "s t r/e a e/d l p"),
        ("STREAEDLP", "s t r/e a e/d l p"),
        ("str eae dlp", "s t r/e a e/d l p"),
        ("s t r e a e d l p", "s t r/e a e/d l p"),
        ("3 3\r\nS T R\r\nE A E\r\nD L P\r\n", "s t r/e a e/d l p"),
        ("2 3\nabcdef", "a b c/d e f"),
        ("Th, In, a/Qu . b", "th in a/qu . b"),
        ("cat/", "c a t"),
        ("c/a/t", "c/a/t"),
        ("qab/cde", "qu a b/c d e"),
        ("quab/cde", "qu a b/c d e"),
        ("qua/cde", "qu u a/c d e"),
        ("quabcdefgh", "qu a b/c d e/f g h"),
        ("quabcdefg", "qu u a/b c d/e f g"),
    ],
)
def test_boards_are_read_as_people_type_them(text, expected):
    board = Board.parse(text)
    assert spaced(board) == expected
    assert Board.parse(str(board)) == board


def test_plain_q_is_one_letter():
    assert spaced(Board.parse("qua/qu b c", plain_q=True)) == "q u a/qu b c"


def test_a_file_may_have_a_title_comments_and_any_encoding():
    data = "Friday's board\n# from the paper\n2 2\né;a\nb;c\n".encode("utf-16")
    assert spaced(Board.read(io.BytesIO(data))) == "é a/b c"


def test_two_boards_in_a_file_do_not_merge():
    with pytest.raises(InputError, match="second board at line 4"):
        Board.read(io.BytesIO(b"ab\ncd\n\nef\ngh\n"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pers/lat/sine/ters", r"Row 2 \('lat'\) has 3 tiles"),
        ("per/latg/sine/ters", "Row 1"),
        ("3 3\nabc\ndef", "promises 3 rows"),
        ("2 2\nabc\ndef", "Row 1"),
        ("abcdefghij", "9, 16, 25 or 36"),
        ("qua/qub", "one tile or two"),
        ("ququabcdef", "one tile or two"),
        ("ab/c1", "Row 2 has '1'"),
        ("", "empty"),
        ("a" * 51 + "/", "limit of 50"),
        ("a/" * 51, "limit of 50"),
    ],
)
def test_a_bad_board_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


@settings(max_examples=300)
@given(st.text() | st.text('aqu./ ,\n023"', max_size=20), st.booleans())
def test_any_text_gives_a_rectangle_or_an_input_error(text, plain_q):
    try:
        board = Board.parse(text, plain_q=plain_q)
    except InputError:
        return
    assert len(set(map(len, board.rows))) == 1
    assert Board.parse(str(board), plain_q=True) == board


@pytest.mark.parametrize(("size", "most"), [(4, {"qu": 1, "z": 1, "b": 1}), (5, {"qu": 1, "v": 1})])
def test_a_shake_rolls_each_die_once(size, most):
    boards = [shake(size, seed) for seed in range(300)]
    counts = [Counter(tile for row in board.rows for tile in row) for board in boards]
    assert {count.total() for count in counts} == {size * size}
    assert {tile: max(count[tile] for count in counts) for tile in most} == most
    assert len(set(boards)) == 300


def test_a_seed_gives_the_same_board_everywhere():
    assert str(shake(4, 1)) == "lwya/atum/oihi/hleb"
