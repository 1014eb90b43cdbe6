"""The owner's edits, and the triggers that guard the words against changes by hand."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "edits",
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("undo", sa.Text),
        sqlite_with_rowid=False,
    )
    op.execute(
        """CREATE TRIGGER ladderdb_refuse_insert
BEFORE INSERT ON words BEGIN
  SELECT RAISE(ABORT, 'The graph would not know this word. Use: ladderdb words add WORD');
END"""
    )
    op.execute(
        """CREATE TRIGGER ladderdb_refuse_delete
BEFORE DELETE ON words BEGIN
  SELECT RAISE(ABORT, 'The graph would still have this word. Use: ladderdb words remove WORD');
END"""
    )
    op.execute(
        """CREATE TRIGGER ladderdb_refuse_respelling
BEFORE UPDATE OF word ON words
WHEN new.word IS NOT old.word BEGIN
  SELECT RAISE(ABORT, 'To respell a word, use ladderdb words remove and ladderdb words add.');
END"""
    )
    op.execute(
        """CREATE TRIGGER ladderdb_keep_score
AFTER UPDATE OF score ON words
WHEN new.score IS NOT old.score BEGIN
  SELECT RAISE(ABORT, 'A score is a whole number from 0 to 100.')
  WHERE typeof(new.score) != 'integer' OR new.score NOT BETWEEN 0 AND 100;
  DELETE FROM edits WHERE word = new.word;
  INSERT INTO edits (word, score, removed) VALUES (new.word, new.score, 0);
END"""
    )
