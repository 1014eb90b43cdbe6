"""Nothing offensive unasked, where ladderdb chooses the words."""

import pytest

import ladderdb
from ladderdb import Rules, UnknownWordError, WordFilter, offensive_words
from tests.support import change, database_of, ingest_scores

CLEAN, RUDE = WordFilter(clean=True), WordFilter(clean=False)


def test_whole_words_and_their_inflections_are_offensive():
    assert offensive_words() >= {"pimp", "pimps", "raped", "shitting", "shat", "bitchier", "wops"}
    ordinary = "boy queen tool class hell grape scunthorpe spices cocked therapist titter assess"
    assert offensive_words().isdisjoint(ordinary.split())


def test_a_direct_question_is_filtered_only_if_asked(cli):
    assert "pimp" in cli("crossword p?mp").lines
    assert "pimp" not in cli("crossword p?mp --clean").lines
    assert "it is offensive" in cli("check pump pimp limp --clean").out


def test_puzzles_have_offensive_words_only_if_asked():
    def words_of(allowed):
        with database_of(["shin", "shit", "suit", "ship", "shop", "stop"]) as db:
            puzzles = db.puzzles(count=20, steps=2, seed=1, rules=Rules(words=allowed))
        return {word for puzzle in puzzles for word in puzzle.ladder}

    assert words_of(RUDE) & offensive_words()
    assert not words_of(WordFilter()) & offensive_words()


def test_a_puzzle_with_another_answer_is_still_found():
    with database_of(
        {"shut": 60, "shit": 90, "shot": 60, "suit": 60, "spit": 60, "spot": 60}
    ) as db:
        puzzles = db.puzzles(steps=2, count=99, seed=1)
    assert {frozenset(p.ladder) for p in puzzles} == {
        frozenset(["shut", "shot", "spot"]),
        frozenset(["shot", "spot", "spit"]),
        frozenset(["spot", "spit", "suit"]),
    }


def test_a_year_of_english_puzzles_is_in_clean_everyday_words(english):
    used = {word for puzzle in english.puzzles(count=365, seed=1) for word in puzzle.ladder}
    assert min(english.word(word).score for word in used) >= 70
    assert used.isdisjoint(offensive_words())


def test_par_counts_what_a_player_may_type_but_hints_do_not():
    with database_of(["shut", "shit", "spit", "shot", "spot"]) as db:
        game = db.play("shut", "spit")
        assert (game.par, game.hint()) == (2, ("shut", "shot", "spot", "spit"))
        assert game.example() == game.hint()
        assert game.move("shit") is None
        assert db.play("shut", "spit", Rules(words=RUDE)).hint()[1] == "shit"


def test_hints_are_in_everyday_words_and_the_player_is_not(cli, english):
    assert min(english.word(word).score for word in english.play("work", "play").hint()) >= 70
    [puzzle] = english.puzzles(seed=2, rules=Rules(words=WordFilter(min_score=95)))
    rare = min(english.neighbours(puzzle.start), key=lambda near: near.score)
    shown = cli("play --db english --seed 2 --puzzle-score 95", f"{rare.word}\n").out
    assert (rare.score < 95, f"{puzzle.start} → {rare.word}\n" in shown) == (True, True)


def test_the_computers_boggle_words_are_clean_and_the_players_need_not_be(modern):
    game = modern.boggle_game("sh/ti")
    assert [found.word for found in game.remaining().words] == ["hits", "this"]
    assert game.enter("shit").points == 1
    assert len(modern.boggle_game("sh/ti", words=RUDE).remaining().words) == 3


def test_suggestions_are_neither_offensive_nor_avoided(web2):
    def suggested(allowed):
        with pytest.raises(UnknownWordError) as caught:
            web2.solve("pimpp", "pinch", Rules(words=allowed))
        return caught.value.suggestions

    assert ("pimp" in suggested(RUDE), "pimp" in suggested(WordFilter())) == (True, False)
    first = suggested(WordFilter())[0]
    assert first not in suggested(WordFilter(avoid=[first]))


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize(("others", "count"), [("slit slat slot", 3), ("slöt slät slår", 4)])
def test_only_an_english_list_is_cleaned_whatever_its_format(tmp_path, old, others, count):
    path = ingest_scores(["slut", *others.split()], tmp_path / "a.db").path
    if old:
        change(path, "DELETE FROM meta WHERE key = 'language'")
        change(path, "UPDATE alembic_version SET version_num = '0001'")
    with ladderdb.open(path) as db:
        assert len(db.crossword("sl??", words=CLEAN)) == count


@pytest.mark.parametrize("word", ["gypped", "gypping", "incestuously", "whorishly", "squawfish"])
def test_derivatives_and_compounds_that_offend_are_offensive(word):
    assert word in offensive_words()


def test_innocent_look_alikes_are_neither_offensive_nor_adult():
    innocent = "spices spiced cocktail assess cocky raccoon titter scunthorpe squawk pussycat"
    printed = "bra beer wine casino war dead kill gay slag farther"
    barred = offensive_words().union(ladderdb.core.bundled.lines("adult.txt"))
    assert barred.isdisjoint([*innocent.split(), *printed.split()])


def test_the_adult_words_are_sorted_and_none_is_offensive():
    adult = list(ladderdb.core.bundled.lines("adult.txt"))
    assert adult == sorted(set(adult))
    assert set(adult) >= {"porn", "anal", "orgy", "orgies", "fart", "farted", "oralsex"}
    assert offensive_words().isdisjoint(adult)


@pytest.mark.parametrize(
    "line", ["puzzle --count 300", "calendar --from 2027-01-04 --days 100", "worksheet ladders"]
)
def test_clean_never_loosens_the_words_that_are_chosen(cli, line):
    def chosen(option):
        return cli(f"{line} --seed 1 --format json {option}").json

    assert chosen("--clean") == chosen("")


def test_only_an_audience_lets_adult_words_into_a_puzzle(english):
    def admits_porn(words):
        return bool(list(english.crossword("porn", words=english.familiar(words))))

    assert not admits_porn(WordFilter(min_score=0, clean=True))
    assert admits_porn(WordFilter(min_score=0, audience="clean"))
