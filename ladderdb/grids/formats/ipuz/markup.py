"""Between plain text and the HTML of an .ipuz file's clues and credits."""

import html
import re

# Only real tags and whole entities count, since many files leave "<grin>" or "R&B" unescaped.
TAG = re.compile(
    r"</?(a|b|big|br|cite|code|del|div|em|font|h[1-6]|i|img|ins|li|mark|ol|p|s|small|span|strike"
    r"|strong|sub|sup|tt|u|ul)(\s[^<>]*|/)?>",
    re.IGNORECASE,
)
LINE_BREAK = re.compile(r"<br\s*/?>|</(p|div|li)>(?=\s*\S)", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")


def plain(value: object) -> str:
    """The text that some HTML shows. A number counts as text, and anything else as none.

    >>> plain("<i>Tom &amp; Jerry</i>, R&B or x<y")
    'Tom & Jerry, R&B or x<y'
    """
    if not isinstance(value, str | int | float):
        return ""
    bare = TAG.sub("", LINE_BREAK.sub("\n", str(value)))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), bare)


def as_html(text: str) -> str:
    """The HTML that shows a text."""
    return html.escape(text, quote=False)


def is_formatted(value: object) -> bool:
    """Whether some HTML has more than plain text can show, such as italics."""
    return isinstance(value, str) and TAG.search(LINE_BREAK.sub("", value)) is not None
