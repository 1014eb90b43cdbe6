"""`worksheet search`, checked by a validator that shares no code with the setter."""

import io
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core.audiences import barred_by_accident
from tests.support import database_of

COMPASS = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)]
RUDE = barred_by_accident("family")
WEEK = [
    "light",
    "night",
    "right",
    "might",
    "sight",
    "fight",
    "bright",
    "they",
    "said",
    "friend",
    "because",
    "people",
    "school",
]
AWKWARD = ["February", "don't", "ice cream", "level", "breath", "breathe", "was", "saw", "at"]
AWKWARD += ["on", "no", "café", "class", "shit", "internationalisation", "a", "banana", "aaa"]


def readings(rows, wanted):
    """The word and path of every reading of a wanted word, in any of the eight directions."""
    starts, size = {word[:2] for word in wanted}, len(rows)
    for row in range(size):
        for column in range(size):
            for down, across in COMPASS:
                text, path, (r, c) = "", [], (row, column)
                while 0 <= r < size and 0 <= c < size and (len(text) != 2 or text in starts):
                    text, path = text + rows[r][c], [*path, [r, c]]
                    if text in wanted:
                        yield text, path
                    r, c = r + down, c + across


def direction_of(path):
    [step] = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
    return step


def validate(puzzle, own=(), barred=RUDE):
    rows, paths = puzzle["rows"], {one["word"]: one["path"] for one in puzzle["words"]}
    assert all(len(row) == len(rows) and row.isalpha() for row in rows)
    assert len(paths) == len(puzzle["words"]) > 0
    for word, path in paths.items():
        assert "".join(rows[row][column] for row, column in path) == word
        assert direction_of(path) in COMPASS[: puzzle["directions"]]
        others = (other for name, other in paths.items() if name != word)
        assert all(sum(cell in other for cell in path) <= 1 for other in others)
    for word, path in readings(rows, paths.keys() | barred):
        hosts = [host for host, cells in paths.items() if all(cell in cells for cell in path)]
        assert hosts == [word] or (own and hosts), f"{word} is at {path}"
    left_out = [left["word"] for left in puzzle["left_out"]]
    assert sorted(puzzle["used"] + left_out) == sorted(own)
    assert puzzle["used"] == [one["display"] for one in puzzle["words"] if own]


def search(db, own=None, seed=1, **options):
    [puzzle] = db.worksheet("search", own=own, seed=seed, **options)
    return puzzle


def reasons(puzzle):
    return {left["word"]: left["reason"] for left in puzzle["left_out"]}


@pytest.fixture(scope="module")
def everyday(english):
    sql = "SELECT word FROM words WHERE score >= 90 AND NOT proper AND NOT phrase AND length < 10"
    return sorted(word for (word,) in english.sql(sql) if len(word) > 1)


def test_the_validator_notices_a_second_reading_and_a_rude_word():
    words = [{"word": "cat", "display": "cat", "path": [[0, 0], [0, 1], [0, 2]]}]
    puzzle = {"words": words, "directions": 2, "used": ["cat"], "left_out": []}
    validate(puzzle | {"rows": ["cat", "xxx", "xxx"]}, ["cat"])
    for rows in (["cat", "xax", "xxt"], ["cat", "xxx", "ssa"]):
        with pytest.raises(AssertionError):
            validate(puzzle | {"rows": rows}, ["cat"])


def test_any_list_gives_a_sound_puzzle_that_has_every_word(english, everyday):
    for seed in range(60):
        chance = random.Random(seed)
        own = chance.sample(everyday, chance.randint(1, 16))
        puzzle = search(english, own, seed, directions=chance.choice([2, 4, 8]))
        validate(puzzle, own)
        assert puzzle["used"] == own


def test_awkward_words_are_hidden_soundly_at_any_size(english):
    for seed in range(20):
        chance = random.Random(seed)
        own = chance.sample(AWKWARD, 10)
        size = chance.choice([None, 6, 9])
        validate(search(english, own, seed, size=size, directions=chance.choice([2, 4, 8])), own)


def test_chosen_words_hide_neither_each_other_nor_a_rude_word(english):
    for seed in range(20):
        validate(
            search(english, seed=seed, kids=seed % 2, topic=[None, "food", "animals"][seed % 3])
        )


@pytest.mark.parametrize("directions", [2, 4, 8])
def test_words_cross_spread_out_and_use_every_direction(english, directions):
    puzzle = search(english, WEEK, directions=directions)
    paths, size = [one["path"] for one in puzzle["words"]], len(puzzle["rows"])
    cells = [(row, column) for path in paths for row, column in path]
    assert set(map(direction_of, paths)) == set(COMPASS[:directions])
    assert len(cells) - len(set(cells)) >= 4
    assert len({(row * 3 // size, column * 3 // size) for row, column in cells}) == 9


def test_children_get_across_and_down_unless_asked(english):
    assert search(english, kids=True)["directions"] == 2
    assert search(english, kids=True, directions=8)["directions"] == 8
    assert search(english)["directions"] == 4


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("2", "across down"),
        ("diagonal", "across down diagonally"),
        ("ALL", "across down diagonally backwards"),
    ],
)
def test_the_instructions_name_the_directions(cli, typed, named):
    assert cli(f"worksheet search --directions {typed} --output out.html").status == 0
    [how] = re.findall('class="how">(.*?)</p>', Path("out.html").read_text(encoding="utf-8"))
    assert re.findall("across|down|diagonally|backwards", how) == named.split()


def test_a_wrong_size_or_direction_is_refused(cli, english):
    assert "2 (across-down), 4 (diagonal) or 8" in cli("worksheet search --directions 3").error
    assert "--size" in cli("worksheet search --size 25").error
    for options in ({"size": 3}, {"directions": 3}, {"directions": "up"}):
        with pytest.raises(ladderdb.InputError, match=next(iter(options))):
            search(english, **options)


def test_a_small_grid_favours_the_first_words_and_says_why_it_lacks_the_rest(english):
    own = ["a", "because", *WEEK[:10]]
    puzzle = search(english, own, size=5, directions=2)
    validate(puzzle, own)
    assert puzzle["used"][:3] == WEEK[:3]
    assert reasons(puzzle)["a"] == "only one letter long"
    assert reasons(puzzle)["because"] == "too long for a grid of 5 by 5"
    assert "no room in a grid of 5 by 5" in reasons(puzzle).values()


def test_a_second_page_takes_the_words_that_the_first_had_no_room_for(english, everyday):
    own = [word for word in everyday if len(word) == 5][::7][:65]
    first, second = english.worksheet("search", own=own, seed=1, count=2)
    validate(first, own)
    assert reasons(first) == dict.fromkeys(own[60:], "a page holds 60 words")
    assert set(own[60:]) < set(second["used"])


def test_no_puzzle_is_set_if_no_word_fits(cli):
    Path("words.txt").write_text("because\nelephant\n")
    outcome = cli("worksheet search --words words.txt --size 5")
    assert outcome.status == 1
    assert "Leave out --size" in outcome.err


def test_rude_words_are_barred_on_any_list_unless_the_user_allows_them():
    own = ["sas", "tat", "iti"]
    with database_of(["sssaaa", "tttiii", "satsit"]) as db:
        for audience in (None, "clean"):
            validate(search(db, own, size=12, words=ladderdb.WordFilter(audience=audience)), own)
        unclean = search(db, own, size=12, words=ladderdb.WordFilter(clean=False))
    assert list(readings(unclean["rows"], RUDE))


def test_avoided_words_do_not_appear(english):
    avoided = {"the", "ee", "tin"}
    puzzle = search(english, ["cat"], size=20, words=ladderdb.WordFilter(avoid=avoided))
    validate(puzzle, ["cat"], RUDE | avoided)


def test_the_filler_is_in_the_script_of_the_words(english, tmp_path):
    own = ["кошка", "собака", "молоко"]
    assert re.fullmatch("[а-я]+", "".join(search(english, own)["rows"]))
    path = ladderdb.ingest_list(
        io.BytesIO("λόγος\nθάλασσα\nνερό".encode()), db=tmp_path / "g.db"
    ).path
    with ladderdb.open(path) as db:
        assert not re.search("[a-z]", "".join(search(db)["rows"]))


def test_a_seed_repeats_its_puzzles_and_they_all_differ(english):
    puzzles = english.worksheet("search", own=WEEK[:3], seed=4, count=3)
    assert puzzles == english.worksheet("search", own=WEEK[:3], seed=4, count=3)
    assert len({tuple(puzzle["rows"]) for puzzle in puzzles}) == 3


def test_the_key_alone_rings_each_word(english):
    page, key = ladderdb.sheet([search(english, ["ice cream", "cat"])]).split('<div class="key">')
    assert (page.count('class="ring"'), key.count('class="ring"')) == (0, 2)
    assert "ice cream" in page
    assert "no spaces or marks" in page


def test_a_note_says_that_clues_are_ignored(cli):
    Path("clues.csv").write_text("cat,A pet\n")
    assert "--clues was ignored" in cli("worksheet search --clues clues.csv").err
