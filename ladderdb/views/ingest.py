"""What an ingest or an upgrade did."""

from collections.abc import Iterator
from pathlib import Path

from ladderdb.core.messages import Message, Option, counted, quoted
from ladderdb.ingest.report import IngestReport
from ladderdb.views.view import Table, View, table_of

_SCORES = {
    "own": "the list's own",
    "counts": "by rank, from the list's counts",
    "scowl": "from SCOWL",
    "none": "none",
}


def report_view(report: IngestReport) -> View:
    """The new database's figures."""
    table = table_of([report], "path", "entries", "words", "duplicates", "skipped")
    return View(report, table, [str(report.path)])


def report_lines(report: IngestReport) -> Iterator[str]:
    """What was decided about each source, and what came of them."""
    for source in report.sources:
        squashed = "; phrases squashed" if source.squashed else ""
        yield f"Read {source.name}: {source.encoding}, {source.description}{squashed}."
        yield f"  Scores: {_SCORES[source.scores]}."
        yield from (Message("  {}", note) for note in source.notes)
    yield (
        f"{counted(report.entries, 'entry', 'entries')}: {counted(report.words, 'word')},"
        f" {counted(report.duplicates, 'duplicate')}, {report.skipped:,} skipped."
    )
    for reject in report.examples:
        where = f"{reject.source}, " if report.sources[1:] else ""
        yield f"  Skipped {quoted(reject.text)} ({where}line {reject.line:,}): {reject.reason}."
    if report.skipped > len(report.examples):
        yield Message("  {} lists them all.", Option("rejects", "FILE"))
    yield f"Wrote {report.path}"


def upgrade_view(path: Path, upgraded: bool) -> View:
    """Whether a database needed a migration."""
    table = Table(("path", "upgraded"), [(path, upgraded)])
    return View({"path": path, "upgraded": upgraded}, table, [str(path)])
