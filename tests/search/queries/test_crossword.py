from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, LadderdbError
from tests import naive
from tests.support import database_of, ingest_scores, scored_lists

TOKENS = [*"abéж-_?.*%@#123", "[ab]", "[^aж]", "[a-c]"]


def words(db, pattern, **options):
    return [match.word for match in db.crossword(pattern, **options)]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("ab--rd", "aboard absurd"),
        ("AB??RD", "aboard absurd"),
        ("a b _ _ r d", "aboard absurd"),
        ("plu-ber", "plumber"),
        ("he---us", "heinous"),
        ("a-b-c-d", ""),
        ("b11kk22per", "bookkeeper"),
    ],
)
def test_the_modern_list_gives_the_known_matches(modern, pattern, expected):
    assert words(modern, pattern) == expected.split()


def test_long_patterns_and_apple(modern):
    expected = {"compartmentalised", "counterrevolution", "plenipotentiaries"}
    assert expected <= set(words(modern, "--------e--------"))
    patterns = ["a-p-e", "a---e", "--ple", "app--e", "---p-", "--l-e"]
    assert ["apple" in words(modern, p) for p in patterns] == [True] * 3 + [False] * 3


def test_lengths_letters_and_order_narrow_the_matches(modern):
    assert words(modern, "qu*z", length=(4, 6)) == ["quartz", "quiz"]
    assert words(modern, "qu*z", length=(None, 6), sort="score") == ["quiz", "quartz"]
    assert words(modern, "p-u-", with_letters="O", without_letters="ft") == ["pour"]
    assert words(modern, "b--r", with_letters="ee") == ["beer"]
    assert words(modern, "plu*", length=(4, 5), sort="length")[-3:] == ["plug", "plum", "plus"]


free_patterns = st.lists(st.sampled_from(TOKENS), min_size=1, max_size=6)
digit_runs = st.lists(st.sampled_from([*"112234a#", "12", "3?"]), min_size=3, max_size=6).map(
    lambda parts: list("*" + "*".join(parts) + "*")
)


@settings(max_examples=30)
@given(
    scored_lists("abcéж", 1, 9, most=80),
    st.lists(free_patterns | digit_runs, min_size=15, max_size=15),
)
def test_any_pattern_agrees_with_brute_force(scores, patterns):
    with database_of(scores) as db:
        for tokens in patterns:
            expected = sorted(word for word in scores if naive.fits(tokens, word))
            assert words(db, "".join(tokens)) == expected
            with patch("ladderdb.search.queries.segments._FEW_WAYS", 0):  # as if words were long
                assert words(db, "".join(tokens)) == expected


@pytest.mark.parametrize(
    "pattern",
    [
        "*a" * 45 + "*b",
        "*?" * 30 + "*[bc]*",
        "*1*2*3*4*5*6*7*8*9*0*z*",
        "*1*2*3*4*5*6*7*8*9*9*8*0*0*1*",
    ],
)
def test_patterns_that_would_backtrack_for_ever_finish(pattern):
    with database_of(["a" * 64, "defghijkl" * 6 + "zmnopq"]) as db:
        assert words(db, pattern) == []


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("ab—rd", "long dash"),
        ("[a–m]b", "long dash"),
        ("ab…", "ellipsis"),
        ("a[bc", "unclosed bracket"),
        ("a]", "closing bracket"),
        ("[]", "no letters"),
        ("[z-a]", "backwards"),
        ("a$", r"'\$'"),
        ("", "empty"),
        ("?" * 101, "limit of 100"),
    ],
)
def test_a_bad_pattern_is_named(modern, pattern, cause):
    with pytest.raises(InputError, match=cause):
        modern.crossword(pattern)


@settings(max_examples=10)
@given(st.lists(st.text() | st.text("ab[]^-*1\\'\0", max_size=8), min_size=60, max_size=60))
def test_any_text_gives_a_result_or_a_ladderdb_error(texts):
    with database_of(["ab", "ba", "aab"]) as db:
        for text in texts:
            for ask in (db.crossword, db.builder, db.anagrams):
                try:
                    assert len(list(ask(text))) <= 3
                except LadderdbError as error:
                    assert "\n" not in str(error)  # noqa: PT017


def test_a_codewords_numbers_are_different_letters_the_known_ones_included(cli):
    ingest_scores(["memo", "meme", "eeee", "dede", "eyes", "tete", "papa", "nene"], "a.db")
    line = "crossword --db a.db --format plain --codeword"
    assert cli(f"{line} '12 5 12 19' --known 5=e").lines == ["memo"]
    assert cli(f"{line} '12 5 12 19' --known 26=o").lines == ["eyes"]
    assert cli(f"{line} '1 26 1 26' --known 26=E,3=t --known 4=d").lines == ["meme", "nene"]
    for more, cause in [
        ("27", "1 to 26"),
        ("1 --known 1=a,2=a", "both be a"),
        ("1 --known x", "5=e"),
    ]:
        assert cause in cli(f"{line} {more}").error


def test_a_note_says_how_a_codewords_comma_was_read(cli):
    ingest_scores(["apple", "peat", "memo"], "a.db")
    line = "crossword --db a.db --format plain --codeword"
    two_words = cli(f"{line} '3 14 14 7 22, 14 9 3 11'").err
    assert "read as a space, so this is one word of 9 letters" in two_words
    assert "For a phrase, give --lengths 5,4." in two_words
    assert "one word of 3 letters" in cli(f"{line} 1,2,3").err
    assert cli(f"{line} 12,5,12,19") == (0, "memo\n", "")


def test_a_codeword_finds_a_phrase_with_the_lengths_that_the_note_gives(cli):
    found = cli("crossword --db english --codeword '1 2 3, 4 2 5' --known 1=h --lengths 3,3")
    assert "hot dog" in found.lines
    assert "comma" not in found.err
