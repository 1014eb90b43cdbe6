import io
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladderdb
from ladderdb import Edit, InputError, WordFilter
from ladderdb.core import bundled
from tests.released import surface
from tests.support import change, ingest_scores

WITHOUT_IDS = [
    """SELECT w.word, w.length, w.score, w.proper, w.letters, first.word, w.degree, w.display,
        w.phrase FROM words AS w LEFT JOIN words AS first ON first.id = w.component ORDER BY 1""",
    "SELECT text, e.length, word FROM entries AS e LEFT JOIN words ON id = word_id"
    " ORDER BY position",
    "SELECT word, pattern FROM patterns LEFT JOIN words ON id = word_id ORDER BY 1, 2",
    "SELECT * FROM definitions ORDER BY 1, 2",
    "SELECT count(*) FROM word_senses",
    "SELECT part, text FROM senses ORDER BY 1, 2",
    "SELECT * FROM length_stats",
    "SELECT * FROM meta WHERE key IN ('alphabet', 'scores', 'graph') ORDER BY 1",
]


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def tables(path):
    return [query(path, sql) for sql in WITHOUT_IDS]


def answers(path):
    with ladderdb.open(path) as db:
        words = [word for (word,) in db.sql("SELECT word FROM words ORDER BY word")]
        pairs = [(one, other) for one in words for other in words if len(one) == len(other)]
        ladders = "SELECT ladder(a.word, b.word) FROM words a, words b ORDER BY a.word, b.word"
        return [
            [db.solve(*pair).ladder for pair in pairs],
            [list(db.anagrams(word)) for word in words],
            [db.define(word) for word in words],
            list(db.sql(ladders)),
            db.stats(),
        ]


def ingest_rows(rows, path):
    lines = ["word,score,definition", *(",".join(map(str, row)) for row in rows)]
    source = io.BytesIO("\n".join(lines).encode())
    options = {"form": "table", "scores": "own", "squash": True, "language": "en"}
    return ladderdb.ingest_list(source, db=path, **options).path


WORDS = st.text("abé", min_size=1, max_size=3)
SCORES = st.integers(2, 100)
ROWS = st.lists(st.tuples(WORDS, SCORES, st.sampled_from(["", "One", "Two"])), max_size=12)
STEPS = st.lists(
    st.tuples(st.sampled_from(["add", "remove"]), st.lists(WORDS, max_size=4), st.none() | SCORES),
    min_size=1,
    max_size=6,
)
ALWAYS_LISTED = [("bbx", 50, "One"), ("ox", 50, ""), ("o x", 50, ""), ("a1b", 50, "")]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(rows=ROWS, steps=STEPS)
def test_any_edits_give_what_an_ingest_of_the_edited_list_gives(tmp_path_factory, rows, steps):
    folder = tmp_path_factory.mktemp("edits")
    source = ALWAYS_LISTED + rows
    path = ingest_rows(source, folder / "edited.db")
    in_source = {word for word, *_ in source}
    removed, added, scores = set(), {}, {}
    for verb, words, score in steps:
        if verb == "remove":
            ladderdb.edit_list(path, remove=words)
            removed |= in_source.intersection(words)
            added = {word: score for word, score in added.items() if word not in words}
            continue
        ladderdb.edit_list(path, add=words, score=score)
        removed -= set(words)
        for word in words:
            if word not in in_source:
                added[word] = score or added.get(word, 70)
            elif score:
                scores[word] = score
    edited = [(w, scores.get(w, score), said) for w, score, said in source if w not in removed]
    fresh = ingest_rows(edited + [(*pair, "") for pair in added.items()], folder / "fresh.db")
    assert tables(path) == tables(fresh)
    assert answers(path) == answers(fresh)
    stored = query(path, "SELECT word, score, removed FROM edits")
    ingest_rows(source, path)
    assert tables(path) == tables(fresh)
    assert query(path, "SELECT word, score, removed FROM edits") == stored


@pytest.fixture
def game(tmp_path):
    return ingest_scores(["cat", "cot", "dog", "cold", "cord"], tmp_path / "game.db").path


def test_the_commands_add_rescore_remove_and_list(cli, game):
    Path("new.txt").write_text("cog;40\nemu\nOWL\nParis\n")
    found = cli("words add @new.txt cat --db game.db --format json")
    assert found.json["added"] == ["cog", "emu", "owl", "paris"]
    assert "Already in the list: 'cat'" in found.err
    assert cli("words add cat --score 5 --db game.db --format json").json["rescored"] == ["cat"]
    found = cli("words remove COLD zzz --db game.db --format json")
    assert (found.json["removed"], "'zzz'" in found.err) == (["cold"], True)
    assert cli("words edits --db game.db --format json").json[:4] == [
        {"word": "cat", "score": 5, "removed": False},
        {"word": "cog", "score": 40, "removed": False},
        {"word": "cold", "score": None, "removed": True},
        {"word": "emu", "score": None, "removed": False},
    ]
    assert query(game, "SELECT display, score FROM words WHERE proper") == [("Paris", 70)]
    assert cli("solve cat dog --db game.db --format plain").out == "cat cot cog dog\n"


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"add": ["cog", "r2d2"]}, "digit"),
        ({"add": ["cog"], "score": 101}, "100"),
        ({"add": ["cog"], "remove": ["COG"]}, "both"),
        ({"remove": ["cat", "cot", "dog", "cold", "cord"]}, "no words"),
        ({"add": [7]}, "text"),
        ({"add": {"cog": "high"}}, "whole number"),
    ],
)
def test_a_bad_edit_changes_nothing(game, asked, cause):
    before = game.read_bytes()
    with pytest.raises(InputError, match=cause):
        ladderdb.edit_list(game, **asked)
    assert game.read_bytes() == before


KILLED_EDIT = """
import os, sys, ladderdb
from ladderdb.ingest import editor
editor.forget_analysis = lambda *_: os._exit(9)
ladderdb.edit_list(sys.argv[1], add=["cog"], remove=["cat"])
"""


def test_an_edit_that_is_killed_changes_nothing_and_leaves_the_guards(game):
    before = tables(game), query(game, "SELECT * FROM sqlite_master")
    assert subprocess.run([sys.executable, "-c", KILLED_EDIT, game], check=False).returncode == 9
    assert (tables(game), query(game, "SELECT * FROM sqlite_master")) == before


def test_other_words_keep_their_ids_and_no_id_passes_to_another_word(game):
    before = query(game, "SELECT id, word FROM words ORDER BY id")
    ladderdb.edit_list(game, remove=["cord"])
    ladderdb.edit_list(game, add=["bat"])
    ladderdb.edit_list(game, add=["cord"])
    assert query(game, "SELECT id, word FROM words ORDER BY id") == [*before, (6, "bat")]


def test_an_open_database_sees_an_edit(game):
    with ladderdb.open(game) as db:
        assert not db.solve("cat", "dog").ladder
        ladderdb.edit_list(game, add="cog")
        assert db.solve("cat", "dog").ladder == ("cat", "cot", "cog", "dog")
        ladderdb.edit_list(game, remove=["cog"])
        assert "cog" not in db


def test_a_word_and_a_game_in_progress_see_an_edit(game):
    with ladderdb.open(game) as db:
        playing = db.play("cat", "dog")
        assert (db.word("dog").degree, playing.way_on()) == (0, None)
        ladderdb.edit_list(game, add="cog")
        assert db.word("dog").degree == 1
        assert playing.way_on() == ("cat", "cot", "cog", "dog")


def test_an_edit_empties_the_analysis_of_only_the_lengths_that_it_changes(cli, game):
    ladderdb.analyse(game)
    assert "analys" not in cli("words add cold --score 9 --db game.db").err
    assert "words of 3 letters" in cli("words add cog --db game.db").err
    assert query(game, "SELECT word FROM word_facts") == [("cold",), ("cord",)]
    assert query(game, "SELECT DISTINCT length(word) FROM bridges") == [(4,)]


@pytest.mark.parametrize(
    "sql",
    [
        "INSERT INTO words VALUES (99, 'cog', 3, 50, 0, 'cgo', 99, 0, 'cog', 0)",
        "REPLACE INTO words SELECT * FROM words",
        "DELETE FROM words",
        "UPDATE words SET word = 'cog' WHERE word = 'cat'",
    ],
)
def test_changing_the_words_by_hand_is_refused(game, sql):
    ladderdb.edit_list(game, add=["emu"])
    with pytest.raises(sqlite3.IntegrityError, match="ladderdb words"):
        change(game, sql)


def test_a_score_changed_by_hand_is_kept(game):
    change(game, "UPDATE words SET score = CASE word WHEN 'cat' THEN 12 ELSE score END")
    with pytest.raises(sqlite3.IntegrityError, match="0 to 100"):
        change(game, "UPDATE words SET score = 'high'")
    ingest_scores(["cat", "cot"], game)
    with ladderdb.open(game) as db:
        assert (db.edits(), db.word("cat").score) == ([Edit("cat", 12, False)], 12)


def test_edits_pass_to_a_different_list_with_a_note_and_wait_for_their_words(cli, game):
    ladderdb.edit_list(game, add=["café"], remove=["cat"])
    Path("other.txt").write_text("hen\nowl\n")
    assert "Applied your 2 edits" in cli("ingest other.txt --fold-accents --db game.db").out
    ingest_scores(["cat", "cot"], game)
    assert query(game, "SELECT word FROM words ORDER BY 1") == [("cafe",), ("cot",)]


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_ingest_applies_the_edits_without_firing_a_users_trigger(game, journal):
    change(
        game,
        f"""PRAGMA journal_mode = {journal}; CREATE TABLE log (word);
        CREATE TRIGGER mine AFTER INSERT ON words BEGIN INSERT INTO log VALUES (new.word); END""",
    )
    ladderdb.edit_list(game, add=["cog"])
    assert ingest_scores(["cat", "cot"], game).edits == 1
    assert query(game, "SELECT word, degree FROM log JOIN words USING (word)") == [("cog", 1)]


def test_a_list_without_scores_stays_so_and_treats_a_new_word_like_the_rest(tmp_path):
    path = ladderdb.ingest_list(io.BytesIO(b"cat\ncot\n"), db=tmp_path / "a.db", scores="none").path
    ladderdb.edit_list(path, add=["cog"])
    with ladderdb.open(path) as db:
        assert (db.scored, db.word("cog").score) == (False, db.word("cat").score)


def test_an_older_database_is_upgraded_by_its_first_edit(tmp_path):
    old = surface.restore("0001", tmp_path / "old.db")
    with ladderdb.open(old) as db:
        assert db.edits() == []
    ladderdb.edit_list(old, add=["wore"])
    with ladderdb.open(old) as db:
        assert db.solve("core", "wore").ladder == ("core", "wore")


def test_english_is_the_default_to_edit_and_the_owners_words_suit_a_family(
    cli, english, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    path = ladderdb.database_path()
    path.parent.mkdir()
    path.write_bytes(english.path.read_bytes())
    figures = query(path, "SELECT * FROM length_stats")
    assert cli("words remove cold orgy").status == 0
    assert cli(["words", "add", "colq", "orgy", "cold", "Colz", "co lj"]).status == 0
    with ladderdb.open("english") as db:
        family = WordFilter(audience="family", min_score=70)
        assert "colq" in [match.word for match in db.crossword("col?", words=family)]
        assert not db.crossword("orgy", words=WordFilter(audience="family"))
        assert not db.crossword("colq", words=WordFilter(audience="kids"))
        assert (db.word("colz").degree, db.word("colj").degree) == (0, 0)
        assert db.define("cold").senses == english.define("cold").senses
    assert cli("words remove colq colz colj").status == 0
    assert query(path, "SELECT * FROM length_stats") == figures


@pytest.mark.parametrize("source", ["own.txt", "modern"])
def test_the_first_default_list_takes_over_the_edits_of_english(
    cli, new_machine, monkeypatch, source
):
    scores = {"pean": 30, "pear": 90, "bean": 90}
    monkeypatch.setattr(bundled, "plain_scores", lambda: scores)
    Path("own.txt").write_text("\n".join(scores), encoding="utf-8")
    cli("words remove pean")
    cli("words add pexr")
    assert "Applied your 2 edits" in cli(f"ingest {source}").out
    found = cli("crossword pe?? --format plain").lines
    assert {"pean", "pear", "pexr"}.intersection(found) == {"pear", "pexr"}


def test_other_lists_do_not_take_over_the_edits_of_english(new_machine):
    ladderdb.ingest_list(["pear", "bean"])
    ladderdb.edit_list("english", remove="pear")
    assert ladderdb.ingest_list(["pear", "bean"]).edits == 0
    assert ladderdb.ingest_list(["pear", "bean"], db="other").edits == 0


def test_an_open_database_that_has_read_whole_lengths_sees_a_later_edit(tmp_path):
    path = ingest_scores(["cat", "dog"], tmp_path / "pets.db").path
    with ladderdb.open(path) as db:
        assert [one.word for one in db.boggle_solver().solve("ca/ow/t.").words] == []
        assert db.fills("c..")[0].rows == ("cat",)
        ladderdb.edit_list(path, add=["cow"], remove=["cat"])
        assert [one.word for one in db.boggle_solver().solve("ca/ow/t.").words] == ["cow"]
        assert db.fills("c..")[0].rows == ("cow",)
