"""What the pictures have in common: a page with a heading and a key, and words in boxes."""

import unicodedata
from collections.abc import Iterable
from xml.etree import ElementTree

Point = tuple[float, float]

MARGIN, HEADING, FOOT, BOX_HEIGHT = 24, 56, 44, 28
INK, FAINT, LINE, ACCENT, TINT = "#1f2933", "#66727f", "#aab4bf", "#0b6bcb", "#dcecfd"
_LETTER, _HEADING_LETTER, _KEY_LETTER = 9.2, 10.5, 6.4


class Picture(str):
    """The text of an SVG, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def box_width(words: Iterable[str]) -> float:
    """The width of a box that any of these words fits."""
    return max(map(_columns, words)) * _LETTER + 20


def _columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def add(
    parent: ElementTree.Element, tag: str, text: str = "", **values: object
) -> ElementTree.Element:
    """A new child. An underscore in an attribute's name stands for a hyphen."""
    attributes = {
        name.replace("_", "-"): f"{value:g}" if isinstance(value, float) else str(value)
        for name, value in values.items()
    }
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = text or None
    element.tail = "\n"
    return element


class Page:
    """A picture in the making, with room for a drawing whose top left is at the `corner`."""

    def __init__(self, heading: str, key: str, *, width: float, height: float) -> None:
        captions_width = max(_columns(heading) * _HEADING_LETTER, _columns(key) * _KEY_LETTER)
        across = round(max(width, captions_width, 380) + 2 * MARGIN)
        down = round(HEADING + height + FOOT)
        self.corner: Point = ((across - width) / 2, HEADING)
        root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        root.attrib |= {"width": str(across), "height": str(down)}
        root.attrib["viewBox"] = f"0 0 {across} {down}"
        add(root, "title", heading)
        add(root, "rect", width=across, height=down, fill="white")
        captions = add(root, "g", font_family="Helvetica, Arial, sans-serif", fill=INK)
        add(captions, "text", heading, x=MARGIN, y=36, font_size=18, font_weight="bold")
        add(captions, "text", key, x=MARGIN, y=down - 18, font_size=13, fill=FAINT)
        self._root = root
        self._lines = add(root, "g", fill="none", stroke=LINE, stroke_width=1.3)
        font = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
        self._boxes = add(root, "g", font_family=font, font_size=15, text_anchor="middle")

    def line(self, path: str, **style: object) -> None:
        """Draw a line, over the earlier ones and under every word."""
        add(self._lines, "path", "", d=path, **style)

    def word(
        self,
        word: str,
        centre: Point,
        *,
        width: float,
        obscure: bool,
        chosen: bool = False,
        solid: bool = False,
    ) -> None:
        """Draw a word in its box. A chosen word is blue, and a solid one is white on blue."""
        x, y = centre
        fill, ink = "white", FAINT if obscure else INK
        if chosen:
            fill, ink = (ACCENT, "white") if solid else (TINT, INK)
        add(
            self._boxes,
            "rect",
            x=x - width / 2,
            y=y - BOX_HEIGHT / 2,
            rx=6,
            width=width,
            height=BOX_HEIGHT,
            fill=fill,
            stroke=ACCENT if chosen else FAINT,
            stroke_width=2 if chosen else 1,
            stroke_dasharray="4 3" if obscure else "none",
        )
        weight = "bold" if chosen else "normal"
        add(self._boxes, "text", word, x=x, y=y + 5, fill=ink, font_weight=weight)

    def picture(self) -> Picture:
        """The finished picture."""
        return Picture(ElementTree.tostring(self._root, encoding="unicode") + "\n")
