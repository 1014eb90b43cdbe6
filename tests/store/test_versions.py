import io
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory

import ladderdb
from ladderdb import DatabaseError
from ladderdb.core import bundled
from ladderdb.store import connection, migrate, schema
from tests.released import surface
from tests.support import FIXTURES, as_a_user, change, ingest_scores, unguard


def description(path):
    with closing(sqlite3.connect(path)) as db:
        objects = db.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        return (
            {name: "".join(sql.split()) for name, sql in objects},
            db.execute("SELECT * FROM alembic_version, pragma_application_id").fetchall(),
        )


@pytest.fixture
def small(tmp_path):
    return ingest_scores(["dog", "cog"], tmp_path / "100% words.db").path


@pytest.fixture
def next_release(tmp_path, monkeypatch, small):
    """Makes this program one that has a second revision, with the given body."""

    def add_revision(body):
        folder = shutil.copytree(bundled.folder("migrations"), tmp_path / "50%" / "migrations")
        (folder / "versions" / "9999_next.py").write_text(
            f"from alembic import op\nrevision = '9999'\ndown_revision = '{connection.REVISION}'\n"
            f"def upgrade():\n    {body}\n"
        )
        monkeypatch.setattr(bundled, "folder", lambda name: folder)
        monkeypatch.setattr(connection, "REVISION", "9999")

    return add_revision


def test_the_migrations_make_the_schema_that_ingest_makes(small, tmp_path):
    with schema.draft_engine(tmp_path / "migrated.db").begin() as database:
        migrate.migrate(database)
    assert description(tmp_path / "migrated.db") == description(small)
    assert ScriptDirectory(str(bundled.folder("migrations"))).get_heads() == [connection.REVISION]


@pytest.mark.parametrize(
    "dump", sorted((FIXTURES / "formats").iterdir()), ids=lambda path: path.stem
)
def test_a_database_of_each_released_format_opens_whole(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    ladderdb.upgrade(tmp_path / "old.db")
    with ladderdb.open(tmp_path / "old.db") as db:
        assert (db.stats().entries, db.stats().words) == (11, 11)
        assert db.solve("card", "word").ladder == ("card", "ward", "word")
        assert db.entries(4)[0] == next(db.anagrams("éfac")).words[0] == "café"


def rows_of_words(path):
    with ladderdb.open(path) as db:
        return list(db.sql("SELECT * FROM words"))


def test_the_opener_and_the_migration_fill_the_new_columns_as_ingest_does(tmp_path):
    entries = "Abe\nabe\nParis\nICE CREAM\nice-cream\nin to\ninto\no'clock\ncat\ndog\nox\n"
    path = ladderdb.ingest_list(
        io.BytesIO(entries.encode()), db=tmp_path / "a.db", squash=True
    ).path
    expected = rows_of_words(path)
    unguard(path)
    change(
        path,
        """DROP VIEW graph_words; DROP TABLE word_facts; DROP TABLE bridges; DROP TABLE edits;
        DROP VIEW definitions; DROP TABLE word_senses; DROP TABLE senses;
        ALTER TABLE words DROP display; ALTER TABLE words DROP phrase;
        UPDATE alembic_version SET version_num = '0001'""",
    )
    assert rows_of_words(path) == expected
    with ladderdb.open(path) as db:
        assert [match.word for match in db.crossword("???,?????")] == ["icecream"]
        assert not db.crossword("ice*", words=ladderdb.WordFilter(phrases=False))
    assert ladderdb.upgrade(path)
    assert rows_of_words(path) == expected
    assert {row[-2:] for row in expected} >= {
        ("ice-cream", 1),
        ("into", 0),
        ("Paris", 0),
        ("abe", 0),
    }


@pytest.mark.parametrize("yours", ["CREATE TABLE senses (x)", "ALTER TABLE words ADD display"])
def test_a_users_own_name_in_an_old_file_stays_theirs(cli, tmp_path, yours):
    old = surface.restore("0001", tmp_path / "old.db")
    change(old, yours)
    assert "Rename yours" in cli("upgrade --db old.db").error
    assert "holds your own" in cli("ingest modern --db old.db").error
    assert "Rename yours" in cli("analyse --db old.db").error
    assert cli("define card --db old.db --format json").json["display"] == "CARD"


def contents(path, prefix=""):
    """The columns and the rows of each of today's tables, as `sql` gives them."""
    found = {}
    with ladderdb.open(path) as db:
        for name in [*schema.metadata.tables, *schema.VIEWS]:
            rows = db.sql(f"SELECT * FROM {prefix}{name}", attach={"other": path})
            found[name] = rows.columns, sorted(rows)
        return found, {item.name for item in db.schema() if item.type in ("table", "view")}


@pytest.mark.parametrize("revision", sorted(path.stem for path in (FIXTURES / "formats").iterdir()))
def test_an_older_database_reads_as_if_it_were_upgraded_and_is_not_changed(tmp_path, revision):
    old = surface.restore(revision, tmp_path / "old.db")
    before = old.read_bytes()
    opened, attached = contents(old), contents(old, "other.")
    with ladderdb.open(old) as db, db.engine().connect() as engine:
        assert engine.exec_driver_sql("SELECT count(display) FROM graph_words").scalar() == 11
        db.verify()
    assert (old.read_bytes(), list(tmp_path.iterdir())) == (before, [old])
    ladderdb.upgrade(old)
    assert opened == attached == contents(old)


LATER_NAMES = """
CREATE TABLE Word_Facts AS SELECT 'mine' AS fact;
CREATE TABLE definitions AS SELECT 'card' AS word, 'mine' AS fact;
CREATE TABLE clues AS SELECT 'card' AS word, 'mine' AS phrase;
CREATE VIEW clued AS SELECT phrase FROM words JOIN clues USING (word);
ALTER TABLE words ADD Display DEFAULT 'mine';
"""


@pytest.mark.parametrize("prefix", ["", "other."])
def test_a_users_query_gets_what_is_theirs_under_a_later_formats_name(cli, tmp_path, prefix):
    change(surface.restore("0001", tmp_path / "old.db"), OWN_THINGS + LATER_NAMES)
    query = f"""SELECT f.fact, d.fact, c.phrase, w.display, w.phrase FROM {prefix}word_facts AS f,
        {prefix}clued AS c, {prefix}definitions AS d JOIN {prefix}words AS w USING (word)"""
    found = cli(["sql", query, "--db", "old.db", "--attach", "other=old.db", "--format", "csv"])
    assert (found.lines[1:], found.err) == (["mine,mine,mine,mine,0"], "")


def test_other_commands_do_not_take_a_users_table_for_their_own(cli, tmp_path):
    change(surface.restore("0001", tmp_path / "old.db"), LATER_NAMES)
    assert cli("stats --length 4 --db old.db --format json").json["structure"] is None
    assert cli("define card --db old.db --format json").json["display"] == "CARD"
    items = cli("schema --db old.db --format json").json["items"]
    [facts] = [item for item in items if item["name"].lower() == "word_facts"]
    assert facts["name"] == "Word_Facts"


def test_an_older_database_too_large_to_copy_is_attached_as_it_is(small, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_LARGEST_COPY", 0)
    attach = {"old": surface.restore("0001", tmp_path / "old.db")}
    with ladderdb.open(small) as db:
        assert list(db.sql("SELECT count(*) FROM old.words", attach=attach)) == [(11,)]


def test_a_released_database_answers_from_a_read_only_folder(tmp_path):
    old = surface.restore("0001", tmp_path / "old.db")
    old.chmod(0o444)
    tmp_path.chmod(0o555)
    lines = ["solve card word", "puzzle --steps 2 --seed 1", "crossword c--- --no-phrases"]
    lines.append(f"sql 'SELECT * FROM graph_words, other.graph_words' --attach other={old}")
    statuses = [as_a_user(*shlex.split(line), "--db", old).status for line in lines]
    tmp_path.chmod(0o755)
    assert statuses == [0] * len(lines)


def test_a_newer_database_is_refused(small, cli):
    with closing(sqlite3.connect(small)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    for command in ("stats", "upgrade", "ingest"):
        assert "newer ladderdb" in cli([command, "--db", small]).error


def test_an_older_database_is_upgraded_with_all_it_holds(small, cli, next_release):
    with closing(sqlite3.connect(small)) as db:
        db.executescript("CREATE TABLE mine AS SELECT 42 AS x")
    next_release("op.execute('ALTER TABLE words ADD COLUMN note TEXT')")
    assert cli(["solve", "dog", "cog", "--db", small]).status == 0
    assert "Upgraded" in cli(["upgrade", "--db", small]).out
    assert "already up to date" in cli(["upgrade", "--db", small]).out
    with ladderdb.open(small) as db:
        assert list(db.sql("SELECT word, note, x FROM words, mine")) == [
            ("cog", None, 42),
            ("dog", None, 42),
        ]


def test_a_failed_upgrade_changes_nothing(small, next_release):
    before = small.read_bytes()
    next_release("op.execute('DROP TABLE patterns'); op.execute('DROP TABLE nothing_here')")
    with pytest.raises(DatabaseError, match="nothing_here"):
        ladderdb.upgrade(small)
    assert small.read_bytes() == before


OWN_THINGS = """
CREATE TABLE log (event TEXT);
CREATE TABLE notes (word_id REFERENCES words (id) ON DELETE CASCADE, note);
INSERT INTO notes VALUES (1, 'kept');
CREATE INDEX by_ending ON words (substr(word, -2));
CREATE INDEX by_score ON words (score DESC, word COLLATE NOCASE) WHERE score > 0;
CREATE VIEW "my ""view"" :x" AS SELECT word FROM words;
CREATE VIEW already_broken AS SELECT * FROM long_gone;
CREATE TRIGGER on_view INSTEAD OF DELETE ON "my ""view"" :x" BEGIN SELECT 1; END;
CREATE TRIGGER words AFTER UPDATE ON words BEGIN INSERT INTO log VALUES ('one'); END;
CREATE TRIGGER senses AFTER UPDATE ON words BEGIN INSERT INTO log VALUES ('two'); END;
CREATE TRIGGER frozen BEFORE UPDATE ON alembic_version BEGIN SELECT raise(ABORT, 'no'); END;
"""
REBUILD_WORDS = """from ladderdb.store.schema import VIEWS
    for name in VIEWS: op.execute(f'DROP VIEW {name}')
    with op.batch_alter_table('words', recreate='always'): pass
    for view in VIEWS.values(): op.execute(view)
    op.execute('UPDATE words SET score = score')"""


def own_things(path):
    """Their definitions, their rows, and what the triggers do when a word changes."""
    with closing(sqlite3.connect(path)) as db:
        definitions = db.execute("SELECT sql FROM sqlite_master WHERE instr(?, sql)", [OWN_THINGS])
        found = [sorted(definitions), db.execute("SELECT * FROM notes").fetchall()]
        db.execute("UPDATE words SET score = 1 WHERE id = 1")  # never committed
        return [*found, db.execute("SELECT * FROM log").fetchall()]


def test_an_upgrade_fires_no_trigger_and_keeps_all_that_is_the_users(tmp_path):
    old = surface.restore("0001", tmp_path / "old.db")
    change(old, OWN_THINGS)
    definitions, notes, log = own_things(old)
    assert (len(definitions), len(log)) == (10, 2)
    assert ladderdb.upgrade(old)
    assert own_things(old) == [definitions, notes, log]


@pytest.mark.filterwarnings("ignore:Skipped unsupported reflection")
def test_so_does_a_later_revision_that_rebuilds_a_table(small, next_release):
    change(small, OWN_THINGS)
    before = own_things(small)
    next_release(REBUILD_WORDS)
    assert ladderdb.upgrade(small)
    assert own_things(small) == before


def test_so_does_an_upgrade_that_fails(small, next_release):
    change(small, OWN_THINGS)
    before = small.read_bytes()
    next_release("op.execute('DROP TABLE nothing_here')")
    with pytest.raises(DatabaseError, match="nothing_here"):
        ladderdb.upgrade(small)
    assert small.read_bytes() == before


def test_an_upgrade_that_would_break_a_users_view_is_refused(cli, tmp_path):
    old = surface.restore("0001", tmp_path / "old.db")
    change(
        old,
        """CREATE TABLE clues (word, phrase);
        CREATE VIEW clued AS SELECT phrase FROM words JOIN clues USING (word)""",
    )
    before = old.read_bytes()
    assert "would break your own view 'clued'" in cli("upgrade --db old.db").error
    assert old.read_bytes() == before
