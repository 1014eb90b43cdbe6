"""The word graph."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _numbers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def upgrade() -> None:
    op.execute(f"PRAGMA application_id = {int.from_bytes(b'LADR')}")
    op.create_table(
        "words",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
        *_numbers("length", "score"),
        sa.Column("proper", sa.Boolean, nullable=False),
        sa.Column("letters", sa.Text, nullable=False),
        *_numbers("component", "degree"),
    )
    op.create_index("words_by_word", "words", ["word"], unique=True)
    op.create_index("words_by_length", "words", ["length", "word"])
    op.create_index("words_by_letters", "words", ["letters"])
    op.create_index("words_by_component", "words", ["component"])
    op.create_table(
        "entries",
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        *_numbers("length"),
        sa.Column("word_id", sa.Integer, sa.ForeignKey("words.id")),
    )
    op.create_table(
        "patterns",
        sa.Column("word_id", sa.Integer, sa.ForeignKey("words.id"), primary_key=True),
        sa.Column("pattern", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("patterns_by_pattern", "patterns", ["pattern"])
    op.create_table(
        "length_stats",
        sa.Column("length", sa.Integer, primary_key=True),
        *_numbers("entries", "words", "edges", "components", "isolated", "largest_component"),
    )
    op.create_table(
        "meta",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.execute(
        """CREATE VIEW neighbours AS
SELECT a.word AS word, b.word AS neighbour
FROM words AS a
JOIN patterns AS mine ON mine.word_id = a.id
JOIN patterns AS theirs ON theirs.pattern = mine.pattern AND theirs.word_id != a.id
JOIN words AS b ON b.id = theirs.word_id"""
    )
