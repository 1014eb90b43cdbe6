"""Which puzzles share a page."""

from collections.abc import Iterable

from ladderdb.puzzles.catalogue import sheet_named
from ladderdb.puzzles.document import Document


def pages_of(documents: Iterable[Document]) -> list[list[Document]]:
    """Some puzzles, grouped as they are printed."""
    pages: list[list[Document]] = []
    for document in documents:
        kind = sheet_named(document.get("kind"))
        if kind.shares_pages and pages and pages[-1][0]["kind"] == kind.name:
            pages[-1].append(document)
        else:
            pages.append([document])
    return pages
