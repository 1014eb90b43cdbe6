"""How words are written, and what they mean."""

import sqlalchemy as sa
from alembic import op

from ladderdb.core.display import displays
from ladderdb.core.spelling import is_phrase

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("words", sa.Column("display", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "words", sa.Column("phrase", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "senses",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("part", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "word_senses",
        sa.Column("word_id", sa.Integer, sa.ForeignKey("words.id"), primary_key=True),
        sa.Column("rank", sa.Integer, primary_key=True),
        sa.Column("sense_id", sa.Integer, sa.ForeignKey("senses.id"), nullable=False),
        sa.Column("base", sa.Text),
        sa.Column("offensive", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        """CREATE VIEW definitions AS
SELECT w.word AS word, m.rank AS rank, s.part AS part, s.text AS text, m.base AS base,
  m.offensive AS offensive
FROM words AS w
JOIN word_senses AS m ON m.word_id = w.id
JOIN senses AS s ON s.id = m.sense_id"""
    )
    _fill_displays(op.get_bind())


def _fill_displays(database: sa.Connection) -> None:
    database.exec_driver_sql("UPDATE words SET display = word")
    rows = database.exec_driver_sql(
        "SELECT e.text, w.word FROM entries AS e JOIN words AS w ON w.id = e.word_id"
        " ORDER BY e.position"
    ).all()
    if shown := displays([entry for entry, _ in rows], [word for _, word in rows]):
        database.exec_driver_sql(
            "UPDATE words SET display = ?, phrase = ? WHERE word = ?",
            [(display, is_phrase(display), word) for word, display in shown.items()],
        )
