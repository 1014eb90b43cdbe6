"""A word takes the sense that fits the rest of its list."""

import json
from pathlib import Path

import pytest

from ladderdb.core import school_senses, word_book


def clues_of(db, words, **options):
    (puzzle,) = db.worksheet("scramble", own=words.split(), seed=1, **options)
    return {item["word"]: item["clue"] for item in puzzle["items"]}


def clue_in(word, topic):
    (sense,) = (one for one in school_senses.senses()[word] if topic in one.topics)
    return sense.clue


@pytest.mark.parametrize("kids", [True, False])
@pytest.mark.parametrize(
    ("words", "topic", "meant"),
    [
        ("organ tissue cell nucleus membrane", "biology", "organ tissue cell"),
        ("organ tissue heart lungs blood brain", "body", "organ tissue"),
        ("organ scale note piano violin flute", "music", "organ scale note"),
        ("cell current bulb circuit battery wire", "electricity", "cell current bulb"),
        ("solution matter dissolve soluble liquid", "chemistry", "solution matter"),
        ("mean table product numerator median", "numbers", "mean table product"),
        ("face volume degree vertex cuboid", "shapes", "face volume degree"),
        ("mouth bank source estuary tributary", "geography", "mouth bank source"),
        ("crust core plate magma volcano", "land", "crust core plate"),
        ("subject object tense adverb pronoun", "language", "subject object tense"),
        ("ruler source pharaoh empire tomb", "history", "ruler source"),
        ("mouse loop virus algorithm debug", "technology", "mouse loop virus"),
        ("pitch match corner referee striker", "sport", "pitch match corner"),
    ],
)
def test_a_subjects_list_gives_its_senses(english, words, topic, meant, kids):
    clues = clues_of(english, words, kids=kids)
    for word in meant.split():
        assert clues[word].replace("center", "centre") == clue_in(word, topic)


@pytest.mark.parametrize(
    "words",
    [
        "table cable stable fable",
        "face race place space trace",
        "mean bean team dream beat seat",
        "organ tissue because people friend",
        "table face mouth bank root note cake",
        "mouth face nose chin cheek",
        "crust core plate bread pizza apple",
        "table seven",
    ],
)
def test_without_evidence_the_everyday_clue_stays(english, words):
    for word, clue in clues_of(english, words).items():
        assert clue == clues_of(english, word)[word]


def test_the_teachers_own_clue_wins(english):
    clues = clues_of(english, "organ tissue nucleus membrane", clues={"organ": "See page 4"})
    assert (clues["organ"], clues["tissue"]) == ("See page 4", clue_in("tissue", "biology"))


def test_a_topics_words_have_that_topics_senses(english):
    puzzles = english.worksheet("scramble", topic="music", count=20, seed=1)
    clues = {item["word"]: item["clue"] for one in puzzles for item in one["items"]}
    meant = school_senses.clues_for_topic("music")
    assert len(meant.keys() & clues) > 3
    assert all(clues[word] == meant[word] for word in meant.keys() & clues)
    assert meant.keys() <= set(word_book.words_about("music"))


def test_every_page_of_a_week_has_the_sense(cli):
    Path("cells.txt").write_text("organ, tissue, cell, nucleus, membrane, muscle")
    week = json.loads(cli("worksheet week --words cells.txt --kids --seed 1 --format json").out)
    answers = [one for page in week for key in ("items", "entries") for one in page.get(key, ())]
    clues = {one["clue"] for one in answers if one["word"] == "tissue" and "clue" in one}
    assert clues == {clue_in("tissue", "biology")}
