"""American and British spellings: the pairs, the filter, and one spelling in each puzzle."""

import json
import re
from datetime import date

import pytest

import ladderdb
from ladderdb import Rules, WordFilter
from ladderdb.core import bundled
from ladderdb.core.us_uk import PAIRS_FILE, conversions, prevailing, respelled, whose
from ladderdb.ladders.setting.related import related_pairs
from tests.support import book

US, UK = WordFilter(spelling="us"), WordFilter(spelling="uk")
LINES = bundled.lines(PAIRS_FILE)


def spellings_in(*texts):
    """Whose spellings some texts have, apart from names."""
    return {whose(word) for text in texts for word in re.findall(r"\b[a-z]+", text)} - {None}


def texts_of(puzzle):
    """A document's answers and clues."""
    return re.findall(r'"(?:word|clue|relation)": "((?:[^"\\]|\\.)*)"', json.dumps(puzzle))


@pytest.fixture(scope="module")
def colorful():
    """Some words of both countries whose plainest clue has the word color."""
    clues = {entry.word: entry.clue for entry in book().values() if entry.clue}
    found = [word for word in clues if re.search(r" color\b", clues[word]) and not whose(word)]
    return [word for word in found if 4 <= len(word) <= 7 and word in bundled.plain_scores()][:8]


def test_the_pairs_are_sorted_and_no_form_comes_twice():
    assert [line for line in LINES if not re.fullmatch(r"[a-z]+\*?\t[a-z]+\*?", line)] == []
    assert [line for line in LINES if line.count("*") == 2] == []
    forms = " ".join(LINES).replace("*", "").split()
    assert forms[::2] == sorted(forms[::2])
    assert len(forms) == len(set(forms))


def test_no_clue_gives_its_answer_away_once_it_is_converted():
    for spelling in ("us", "uk"):
        theirs = {ours: their for their, ours in conversions(spelling).items()}
        for entry in book().values():
            if entry.word in theirs:
                assert theirs[entry.word] not in re.findall("[a-z]+", " ".join(entry.clues).lower())


@pytest.mark.parametrize(
    ("spelling", "words"),
    [
        ("us", "color colored gray mom math ax donut theater realizes traveled plow grayarea"),
        ("uk", "colour tyre tyres grey maths theatre kerb cheque metre realised pyjamas greyarea"),
        (None, "tire check meter curb story program practice mum axe glamour dialogue doughnut"),
        (None, "advertise surprise size four timbre filled greyhound humorous analyses poe"),
    ],
)
def test_whose_a_word_is(spelling, words):
    assert {word: whose(word) for word in words.split()} == dict.fromkeys(words.split(), spelling)


@pytest.mark.parametrize(
    ("text", "spelling", "converted"),
    [
        ("Color of a gray-haired neighbor's car", "uk", "Colour of a grey-haired neighbour's car"),
        ("Coloured tyre", "us", "Colored tire"),
        ("Tire of a story", "uk", "Tire of a story"),
        ("Labor Day at Pearl Harbor", "uk", "Labor Day at Pearl Harbor"),
        ("Earl Grey or Assam", "us", "Earl Grey or Assam"),
    ],
)
def test_a_text_is_converted_but_for_names_and_words_of_both(text, spelling, converted):
    assert respelled(text, spelling) == converted


def test_words_tell_their_spelling_only_by_a_clear_majority():
    assert prevailing(["colour", "tyre", "gray", "cat"]) == "uk"
    assert prevailing(["colour", "gray"]) is prevailing(["tire", "mum"]) is None


def test_a_direct_question_has_both_unless_it_asks(cli):
    def found(options):
        return set(cli(f"find 'gr[ae]y' --db english --format plain {options}").out.split())

    assert found("") == {"gray", "grey"}
    assert (found("--spelling us"), found("--spelling uk")) == ({"gray"}, {"grey"})


def test_searches_that_share_an_open_list_keep_their_own_spellings(english):
    for words, middle in ((US, "gray"), (UK, "grey"), (US, "gray")):
        ladders = english.shortest_ladders("tray", "grew", Rules(words=words))
        assert spellings_in(*map(" ".join, ladders)) <= {whose(middle)}


def test_an_unknown_spelling_is_refused():
    with pytest.raises(ladderdb.InputError, match="spelling"):
        WordFilter(spelling="au")


def test_a_player_may_type_either_and_par_counts_both(english):
    game = english.play("tire", "type", Rules(words=US))
    assert game.par == 2
    assert "tyre" not in game.hint()
    assert game.move("tyre") is None
    assert english.game("ladder", start="tire", end="type")["puzzle"]["par"] == 2


def test_checks_say_that_the_spelling_is_the_reason(cli):
    assert "not the US spelling" in cli("check tire tyre type --db english --spelling us").out
    assert "not the UK spelling" in cli("grid check gray/ripe --spelling uk").out


@pytest.mark.parametrize(("words", "spelling"), [(WordFilter(), "us"), (UK, "uk")])
def test_minis_keep_to_one_spelling(english, words, spelling):
    minis = english.worksheet("mini", count=30, seed=1, words=words)
    assert spellings_in(*texts_of(minis)) == {spelling}


def test_a_sheet_follows_a_british_list_unless_told_otherwise(english, colorful):
    def clues(own, **options):
        texts = texts_of(english.worksheet("scramble", own=own, seed=1, **options))
        return set(re.findall(r" (colou?r)\b", " ".join(f"|{text}" for text in texts)))

    assert clues(colorful) == {"color"}
    assert clues([*colorful, "tyre"]) == clues(colorful, words=UK) == {"colour"}
    assert clues([*colorful, "tyre"], words=US) == {"color"}
    assert "color" in clues(colorful, words=UK, clues={colorful[0]: "My own color"})


def test_a_clue_for_a_word_of_one_spelling_is_in_that_spelling(english):
    entries = [entry for entry in book().values() if whose(entry.word) == "uk"]
    for entry in entries:
        assert spellings_in(*english.define(entry.word).clues) <= {"uk"}
    assert entries


def test_a_grids_clues_follow_its_entries(english, colorful):
    word = colorful[0]
    beside_tyre = f"{word}/{'#' * len(word)}/{'tyre':#<{len(word)}}"
    assert " color" in english.with_clues(word).grid.clues["1A"]
    assert " colour" in english.with_clues(word, spelling="uk").grid.clues["1A"]
    assert " colour" in english.with_clues(beside_tyre).grid.clues["1A"]
    assert " colour" in english.game("mini", grid=beside_tyre)["puzzle"]["entries"][0]["clue"]


def test_an_export_may_be_made_again_in_the_other_spelling(cli, colorful, tmp_path):
    (tmp_path / "a.txt").write_text(colorful[0])
    for spelling, word in (("uk", " colour"), ("us", " color")):
        assert cli(f"grid export a.txt --spelling {spelling} --output a.ipuz").status == 0
        assert word in (tmp_path / "a.ipuz").read_text()


@pytest.mark.parametrize(
    ("grid", "words", "offered"),
    [
        ("gr.y", WordFilter(), "gray"),
        ("gr.y", UK, "grey"),
        ("gr.y/####/tyre", WordFilter(), "grey"),
        ("gr.y/####/tyre", US, "gray"),
        ("gr.y#######/###########/oddcoloursx", WordFilter(), "grey"),
    ],
)
def test_a_fill_follows_the_grids_entries(english, grid, words, offered):
    found = {one.word for one in english.slot_words(grid, "1A", words=words)}
    assert found & {"gray", "grey"} == {offered}


def test_a_layout_follows_its_theme(english):
    def rows(**options):
        [layout] = english.layouts(["moult"], size=5, seed=1, **options)
        return layout.rows

    assert rows() == rows(words=UK) != rows(words=US)
    assert spellings_in(" ".join(rows()).lower()) == {"uk"}


def test_a_british_list_is_filled_in_british(ingest):
    ingest("grey\ncolour\ntyre\ncat\ndog\nhouse\n")
    with ladderdb.open(ingest.report.path) as db:
        assert [one.word for one in db.slot_words("gr.y", "1A")] == ["grey"]


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_related_pairs_are_in_one_spelling(spelling):
    assert spellings_in(*map(" ".join, related_pairs(spelling))) == {spelling}


def test_a_site_remembers_its_spelling_and_one_without_any_opens(english, tmp_path):
    folder, options = tmp_path / "site", {"first": date(2027, 1, 4), "games": ["mini"], "seed": 1}
    contents = folder / "site.json"
    english.site(folder, days=1, words=UK, **options)
    english.site(folder, days=2, **options)
    stored = json.loads(contents.read_text())
    assert stored["made_with"]["filter"].pop("spelling") == "uk"
    contents.write_text(json.dumps(stored))
    assert english.site(folder, days=3, **options).added == 1
