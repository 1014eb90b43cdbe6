import shutil
import subprocess
from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, WordFilter
from tests import naive
from tests.support import database_of, scored_lists


@pytest.mark.parametrize(("rack", "lowest"), [("ancht", 40), ("ADNST", 65)])
def test_the_modern_list_gives_every_familiar_word_of_a_rack(modern, rack, lowest):
    short = modern.sql("SELECT word FROM words WHERE length IN (3, 4, 5) AND score >= ?", [lowest])
    expected = sorted(word for (word,) in short if Counter(word) <= Counter(rack.lower()))
    found = modern.builder(rack, words=WordFilter(min_score=lowest))
    assert [built.word for built in found] == expected != []


def test_a_letter_is_used_no_more_often_than_the_rack_has_it(web2):
    assert max(built.word.count("b") for built in web2.builder("banana")) == 1


@settings(max_examples=40)
@given(scored_lists("abcéж", 1, 6), st.data())
def test_any_rack_agrees_with_brute_force(scores, data):
    with database_of(scores) as db:
        for _ in range(10):
            rack = data.draw(st.text("abcéж?", min_size=1, max_size=7))
            reuse, repeats = data.draw(st.booleans()), data.draw(st.booleans())
            require = data.draw(st.sampled_from(["", rack[0].replace("?", "ж")]))
            found = db.builder(rack, min_length=2, require=require, reuse=reuse, repeats=repeats)
            assert [built.word for built in found] == sorted(
                word
                for word in scores
                if len(word) >= 2
                and naive.can_build(word, rack, reuse)
                and require in word
                and (repeats or len(set(word)) == len(word))
            )
            for built in found:
                letters = set if reuse else list
                lacking = Counter(letters(built.word)) - Counter(rack)
                assert Counter(built.blanks) == lacking
                marked = [built.display[at] for at in built.blank_places]
                assert Counter(letters(marked)) == lacking
                assert built.pangram == (
                    set(built.word) >= set(rack) - {"?"} if reuse else len(built.word) == len(rack)
                )


@pytest.mark.parametrize(
    ("rack", "options", "cause"),
    [("a" * 41, {}, "limit of 40"), ("ab1", {}, "'1'"), ("abc", {"require": "z"}, "lacks 'z'")],
)
def test_a_bad_rack_is_named(modern, rack, options, cause):
    with pytest.raises(InputError, match=cause):
        modern.builder(rack, **options)


def test_anagrams_ignore_spaces_and_punctuation(modern):
    assert ("dormitory",) in [found.words for found in modern.anagrams("Dirty room!")]
    assert ("dirty", "room") in [found.words for found in modern.anagrams("dormitory", max_words=2)]


def test_included_words_count_towards_the_phrase(modern):
    found = [found.words for found in modern.anagrams("dormitory", include=["dirty"])]
    assert sorted(found) == [("dirty", "moor"), ("dirty", "room")]
    with pytest.raises(InputError, match="cannot make 'zoo'"):
        modern.anagrams("dormitory", include=["zoo"])


@settings(max_examples=60)
@given(
    scored_lists("abé", 1, 4, most=30),
    st.text("abé", min_size=1, max_size=9),
    st.integers(1, 4),
    st.integers(1, 2),
)
def test_phrases_agree_with_brute_force_and_come_familiar_first(scores, letters, most, shortest):
    with database_of(scores) as db:
        found = list(db.anagrams(letters, max_words=most, min_length=shortest))
    expected = naive.phrases([word for word in scores if len(word) >= shortest], letters, most)
    assert sorted(tuple(sorted(one.words)) for one in found) == sorted(expected)
    order = [(-min(map(scores.get, one.words)), len(one.words)) for one in found]
    assert order == sorted(order)


@pytest.mark.skipif(not shutil.which("an", path="/usr/games:/usr/bin"), reason="needs Debian's an")
@pytest.mark.parametrize("letters", ["dormitory", "astronomers", "couscous"])
def test_phrases_are_those_that_an_finds(modern, tmp_path, letters):
    listed = [word for (word,) in modern.sql("SELECT word FROM words") if word.isascii()]
    (tmp_path / "words").write_text("\n".join(listed) + "\n")
    command = [
        shutil.which("an", path="/usr/games:/usr/bin"),
        "-d",
        tmp_path / "words",
        "-l",
        "3",
        letters,
    ]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    found = {tuple(sorted(one.words)) for one in modern.anagrams(letters, max_words=3)}
    assert found == {tuple(sorted(line.split())) for line in lines}


@settings(max_examples=40)
@given(
    scored_lists("abé", 1, 4, most=30),
    st.text("abé", min_size=1, max_size=4),
    st.integers(1, 3),
    st.integers(1, 2),
)
def test_blanks_agree_with_brute_force(scores, letters, most, blanks):
    with database_of(scores) as db:
        found = list(db.anagrams(letters, max_words=most, blanks=blanks))
    expected = [
        (phrase, "".join(chosen))
        for chosen in combinations_with_replacement("abé", blanks)
        for phrase in naive.phrases(scores, letters + "".join(chosen), most)
    ]
    assert sorted((tuple(sorted(one.words)), one.blanks) for one in found) == sorted(expected)
    assert [one.score for one in found] == sorted((one.score for one in found), reverse=True)


def test_crossings_and_lengths_choose_an_anagram_and_order_its_words(cli, english):
    assert (
        cli("anagram retain --blanks 1 --pattern c?r* --common --format plain").out == "certain\n"
    )
    shown = [one.display for one in english.anagrams("dormitory", lengths=[4, 5], pattern="r*")]
    assert ("room", "dirty") in shown
    assert {tuple(map(len, one)) for one in shown} == {(4, 5)}
    found = [" ".join(one.display) for one in english.anagrams("a crime ec", pattern="i??,?????")]
    assert found.count("ice cream") == 1
    assert "adds up to 7" in cli("anagram dormitory --lengths 3,4").error


def test_a_question_mark_in_an_anagram_gets_a_note(cli):
    outcome = cli("anagram retain? --format plain")
    assert (outcome.out, "--blanks" in outcome.err) == (
        cli("anagram retain --format plain").out,
        True,
    )


def test_a_blank_scores_nothing(cli):
    found = cli("builder 'quiz?' --db modern --sort points --pattern qu* --format json")
    assert [(one["word"], one["points"]) for one in found.json[:3]] == [
        ("quiz", 22),
        ("quai", 12),
        ("quid", 12),
    ]
    assert f"Total: {sum(one['points'] for one in found.json)} points" in found.err
    assert (
        cli("builder 'jaz?' --db modern --points scrabble --pattern jazz").lines[0]
        == "jaz[z]  19  (? = z)"
    )


def test_enable_gives_norvigs_spelling_bee_score(published_list):
    with published_list("enable1.txt") as db:
        assert sum(one.points for one in db.builder("aeginrt", require="r", points="bee")) == 3898


@pytest.mark.parametrize(
    ("arguments", "is_advised"),
    [
        ("Dormitory", True),
        ("'Clint Eastwod' --format json", True),
        ("listen", False),
        ("listen --limit 1", False),
        ("qqq --max-words 2", False),
    ],
)
def test_phrases_are_suggested_when_no_other_word_has_the_letters(cli, arguments, is_advised):
    assert ("try --max-words 2" in cli(f"anagram {arguments} --db english").err) == is_advised


def test_the_look_for_other_words_loses_none(cli, english):
    printed = cli("anagram listen --db english --format plain").lines
    assert printed == [one.words[0] for one in english.anagrams("listen")]
