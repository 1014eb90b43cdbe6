"""A PDF carries the page that it was printed from, so that it can be judged as that page is.

The page is a comment after the trailer, where it moves no object. A program that edits the PDF
drops it or writes beyond it, and the file then counts as the user's own.
"""

import base64
import re
import zlib

from ladderdb.core import limits

_END = b"\nstartxref"
_LABEL = b"\n%ladderdb "
_CARRIED = re.compile(_LABEL + rb"([A-Za-z0-9+/=]+)" + _END + rb"\s+\d+\s+%%EOF\s*\Z")


def with_source(pdf: bytes, html: str) -> bytes:
    r"""The PDF with the page inside it.

    >>> source_of(with_source(b"%PDF-1.4\ntrailer\n<<>>\nstartxref\n9\n%%EOF", "<p>A page"))
    '<p>A page'
    """
    body, end, offset = pdf.rpartition(_END)
    packed = base64.b64encode(zlib.compress(html.encode(errors="replace")))
    return body + _LABEL + packed + end + offset


def source_of(pdf: bytes) -> str:
    """The page that a PDF carries, or nothing."""
    if not (carried := _CARRIED.search(pdf)):
        return ""
    try:
        html = zlib.decompressobj().decompress(base64.b64decode(carried[1]), limits.PAGE_BYTES)
    except (ValueError, zlib.error):
        return ""
    return html.decode(errors="replace")
