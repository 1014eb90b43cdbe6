"""What an ingest did."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Reject:
    """A line or entry that gave no word, and why."""

    source: str
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class SourceReport:
    """How one source was read. `scores` is 'own', 'counts', 'scowl' or 'none'."""

    name: str
    sha256: str
    encoding: str
    form: str
    description: str
    entries: int
    words: int
    scores: str
    squashed: bool
    notes: tuple[str, ...]


@dataclass(frozen=True)
class IngestReport:
    """The new database. Every entry is a word, a duplicate or skipped.

    `replaced` names the sources of the list that the file held before, if it held one.
    If `force` was needed, `old_file` is where the old file now is, and `left_behind` names
    those of the user's additions that are only there.
    `edits` counts that list's edits, which were applied on top of these figures.
    """

    path: Path
    entries: int
    words: int
    duplicates: int
    skipped: int
    examples: tuple[Reject, ...]
    sources: tuple[SourceReport, ...]
    replaced: str | None = None
    old_file: Path | None = None
    left_behind: tuple[str, ...] = ()
    edits: int = 0
