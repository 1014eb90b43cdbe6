"""Keeping italics and other formatting when the text that has them is edited."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, takewhile
from typing import NamedTuple

from ladderdb.grids.formats.ipuz.markup import LINE_BREAK, TAG, as_html, plain

LOST_FORMATTING = "the italics or other formatting of text that was replaced"

_WORD_OR_SIGN = re.compile(r"\w+|\W")
# A replacement that is this like an old word is a correction of it.
_LIKE_ENOUGH = 0.6
# Comparing takes quadratic time, and no clue is nearly so long.
_MOST_COMPARED = 2_000


class _Element(NamedTuple):
    """An element of the HTML. `at` tells it from others with the same tag."""

    name: str
    tag: str
    at: int


# The elements that a character is in, from the outermost.
_Style = tuple[_Element, ...]


class Edited(NamedTuple):
    """The HTML for a new text, and whether some of the old formatting found no place in it."""

    html: str
    has_loss: bool


def edited(old: object, text: str) -> Edited:
    """The HTML for a text that replaces some HTML. The words that stay keep their formatting.

    >>> edited("<i>Jaws</i> star", "Jaws menace")
    Edited(html='<i>Jaws</i> menace', has_loss=False)
    >>> edited("<i>Jaws</i> star", "Big fish")
    Edited(html='Big fish', has_loss=True)
    """
    if not isinstance(old, str) or not TAG.search(old):
        return Edited(as_html(text), has_loss=False)
    old_text, old_styles, elements = _parsed(old)
    styles: list[_Style] = [()] * len(text)
    if max(len(old_text), len(text)) <= _MOST_COMPARED:
        styles = list(_carried(old_text, old_styles, text))
    kept = {element for style in set(styles) for element in style}
    html = "".join(_pieces(text, styles))
    if LINE_BREAK.search(old):
        html = html.replace("\n", "<br>")
    return Edited(html, has_loss=bool(text) and kept != elements)


def _parsed(html: str) -> tuple[str, list[_Style], set[_Element]]:
    """The text of some HTML, the style of each character, and all the elements."""
    text, start = "", 0
    styles: list[_Style] = []
    style: _Style = ()
    elements = set()
    for tag in TAG.finditer(html):
        text += plain(html[start : tag.start()])
        styles += [style] * (len(text) - len(styles))
        name, start = tag[1].lower(), tag.end()
        if tag[0].startswith("</"):
            style = tuple(element for element in style if element.name != name)
        elif name != "br":
            element = _Element(name, tag[0], tag.start())
            elements.add(element)
            style += () if name == "img" else (element,)
        if name == "br":
            text += "\n"
    text += plain(html[start:])
    return text, styles + [style] * (len(text) - len(styles)), elements


def _carried(old: str, styles: Sequence[_Style], new: str) -> Iterator[_Style]:
    """The style of each character of the new text."""
    old_words, new_words = _WORD_OR_SIGN.findall(old), _WORD_OR_SIGN.findall(new)
    matcher = SequenceMatcher(str.isspace, old_words, new_words, autojunk=False)
    starts = [0, *accumulate(map(len, old_words))]
    for kind, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        start, end = starts[old_from], starts[old_to]
        if kind == "equal":
            yield from styles[start:end]
            continue
        around = _shared(styles[start - 1 : end + 1]) if start > 0 and end < len(old) else ()
        for word in new_words[new_from:new_to]:
            corrected = (
                _shared(styles[starts[at] : starts[at + 1]])
                for at in range(old_from, old_to)
                if _is_correction(old_words[at], word)
            )
            yield from [next(corrected, around)] * len(word)


def _is_correction(was: str, now: str) -> bool:
    if was.isdigit():
        return now.isdigit()
    return was.isalpha() and SequenceMatcher(None, was, now).ratio() >= _LIKE_ENOUGH


def _shared(styles: Sequence[_Style]) -> _Style:
    """The elements that some characters are all in."""
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*styles, strict=False))
    return tuple(level[0] for level in levels)


def _pieces(text: str, styles: Sequence[_Style]) -> Iterator[str]:
    """The tags and the escaped characters of a text."""
    current: _Style = ()
    for character, style in zip([*text, ""], [*styles, ()], strict=True):
        depth = len(_shared([current, style]))
        yield from (f"</{element.name}>" for element in reversed(current[depth:]))
        yield from (element.tag for element in style[depth:])
        yield as_html(character)
        current = style
