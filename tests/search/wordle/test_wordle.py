import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, WordFilter
from tests.support import database_of, scored_lists


def marks(guess, answer):
    result = ["g" if a == b else "." for a, b in zip(guess, answer, strict=True)]
    spare = Counter(b for a, b in zip(guess, answer, strict=True) if a != b)
    for at, letter in enumerate(guess):
        if result[at] == "." and spare[letter]:
            result[at] = "y"
            spare[letter] -= 1
    return "".join(result)


@settings(max_examples=40)
@given(st.integers(2, 6).flatmap(lambda n: scored_lists("abéd", n, n, most=40)), st.data())
def test_any_game_agrees_with_brute_force(scores, data):
    answer, *guesses = data.draw(st.lists(st.sampled_from(sorted(scores)), min_size=1, max_size=3))
    played = [f"{guess}={marks(guess, answer)}" for guess in guesses]
    with database_of(scores) as db:
        advice = db.wordle(played, length=len(answer), best=99)
    left = [w for w in scores if all(marks(guess, w) == marks(guess, answer) for guess in guesses)]
    assert list(advice.candidates) == sorted(left, key=lambda word: (-scores[word], word))
    telling = {guess for guess in scores if len({marks(guess, word) for word in left}) > 1}
    assert {guess.word for guess in advice.best} == telling | set(left)
    assert [g.bits for g in advice.best] == sorted((g.bits for g in advice.best), reverse=True)
    for guess in advice.best:
        groups = Counter(marks(guess.word, word) for word in left).values()
        bits = sum(size / len(left) * math.log2(len(left) / size) for size in groups)
        assert (guess.bits, guess.worst) == (pytest.approx(bits, abs=1e-6), max(groups))


def test_the_best_opener_on_the_original_lists_is_soare(published_list, published, cli):
    with published_list("wordle-guesses.txt") as db:
        answers = published / "wordle-answers.txt"
        advice = cli(["wordle", "--db", db.path, "--answers", answers, "--format", "json"]).json
    best = advice["best"][0]
    assert (advice["count"], best["word"], round(best["bits"], 3)) == (2315, "soare", 5.886)


def test_with_one_word_left_no_other_guess_is_offered(cli):
    line = "wordle crane=ggg.g --answers -"
    assert cli(line, "crate\nslate\n").lines == ["1 word possible", "crate"]
    best = cli(f"{line} --format json", "crate\nslate\n").json["best"]
    assert [guess["word"] for guess in best] == ["crate"]


def test_hard_mode_guesses_use_every_hint(english):
    def follow(hard):
        best = english.wordle(["CRANE=xxgxy"], hard=hard, best=50).best
        return {guess.word[2] == "a" and "e" in guess.word for guess in best}

    assert (follow(True), False in follow(False)) == ({True}, True)


def test_candidates_are_plain_and_guesses_clean(english):
    assert "paris" not in english.wordle(["parts=ggg.g"]).candidates
    advice = english.wordle(["pitch=.gggg"], answers=["bitch", "witch", "zitch"], best=9_999)
    assert advice.candidates == ("witch", "bitch", "zitch")
    assert "bitch" not in [guess.word for guess in advice.best]
    rude = english.wordle(["pitch=.gggg"], best=9_999, words=WordFilter(clean=False))
    assert "bitch" in [guess.word for guess in rude.best]


@pytest.mark.parametrize(
    ("played", "cause"),
    [
        ("crane=..g.y slate=y....", "crane=..g.y and slate=y....: letter 3 both is and is not a"),
        ("crane=g.... slate=g....", "letter 1 both is and is not c"),
        ("crane=y.... stick=.....", "at least 1 c and at most 0"),
        ("speed=...y.", "a yellow e cannot follow a grey one"),
        ("abc=yyy def=y..", "need 4 letters"),
        ("ab=y. ba=.y", "need a, but leave 0 places"),
        ("crane=..g", "a mark for each letter"),
        ("crane=..... cat=...", "one length, not 3 and 5"),
    ],
)
def test_marks_that_cannot_be_are_named(modern, played, cause):
    with pytest.raises(InputError, match=cause):
        modern.wordle(played.split())


@pytest.mark.parametrize(
    "squares", ["GYBBB", "gywww", "🟧🟦⬛⬛⬛", "🟩🟨⬜⬜⬜", "🟧🟦" + "⬛\ufe0f" * 3]
)
def test_the_games_squares_are_marks_in_either_colouring(english, squares):
    assert english.wordle([f"crane={squares}"], best=0) == english.wordle(["crane=gy..."], best=0)


@pytest.mark.parametrize("text", ["paris\njapan\ncrane\n", "Paris Japan crane\n"])
def test_a_users_own_answers_stand(cli, text):
    outcome = cli("wordle --answers - --best 0 --format json", text)
    assert (sorted(outcome.json["candidates"]), outcome.err) == (["crane", "japan", "paris"], "")


def test_answers_on_one_line_give_the_game_its_length(cli):
    assert cli("wordle --answers - --best 0 --format json", "cold warm\n").json["count"] == 2


def test_answers_that_are_left_out_are_counted(cli):
    line = "wordle --answers - --avoid crane,zzzzq --best 0 --format json"
    outcome = cli(line, "paris\ncat\ncrane\nzzzzq\nslate\n")
    assert sorted(outcome.json["candidates"]) == ["paris", "slate"]
    assert "Left out 3 of your answers, such as 'cat'" in outcome.err


@pytest.mark.parametrize("text", ["", "\n\n", "# none yet\n", "123\n456\n"])
def test_a_file_with_no_answers_is_an_error(cli, text):
    assert "no words" in cli("wordle --answers -", text).error


def test_the_best_guesses_say_which_could_be_the_answer(cli):
    line = "wordle crane=..g.y slate=y.g.y --common --best 40"
    advice = cli(f"{line} --format json").json
    assert {one["possible"] for one in advice["best"]} == {True, False}
    rows = {tuple(row.split()[::3]) for row in cli(line).lines}
    for one in advice["best"]:
        assert one["possible"] == (one["word"] in advice["candidates"])
        assert (one["word"], "yes" if one["possible"] else "no") in rows


def test_candidates_are_shown_as_they_are_written(cli):
    line = "wordle parts=ggg.g --proper --best 1"
    assert "Paris" in cli(line).lines[1].split()
    assert cli(f"{line} --format json").json["displays"]["paris"] == "Paris"
