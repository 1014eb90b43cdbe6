"""Drawing all the shortest ladders as an SVG: a column of words for each step."""

import unicodedata
from collections import defaultdict
from itertools import pairwise
from statistics import fmean
from xml.etree import ElementTree

from ladderdb.core.ladder_graph import LadderGraph, word_at
from ladderdb.core.messages import counted
from ladderdb.ladders.rules import Ladder

_MARGIN, _HEADING, _FOOT = 24, 56, 44
_BOX_HEIGHT, _ROW, _GAP, _LETTER = 28, 42, 52, 9.2
_INK, _FAINT, _LINE, _ACCENT = "#1f2933", "#66727f", "#aab4bf", "#0b6bcb"


def _heights(layers: list[list[str]]) -> dict[str, float]:
    """Each word's row, with every column centred on row 0."""
    return {word: at - (len(layer) - 1) / 2 for layer in layers for at, word in enumerate(layer)}


def untangled(ladders: LadderGraph) -> list[list[str]]:
    """The layers, each ordered by where its words' neighbours are, so that few lines cross."""
    layers = [list(layer) for layer in ladders.layers]
    backward = defaultdict(list)
    for word in sorted(ladders.onward):
        for following in ladders.onward[word]:
            backward[following].append(word)
    heights = _heights(layers)
    for _ in range(8):
        for sweep, links in ((layers[1:], backward), (layers[-2::-1], ladders.onward)):
            for layer in sweep:
                pulls = [fmean(heights[other] for other in links[word]) for word in layer]
                by_pull = sorted(zip(pulls, layer, strict=True), key=lambda pair: pair[0])
                layer[:] = [word for _, word in by_pull]
                heights |= _heights([layer])
    return layers


def _columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _add(
    parent: ElementTree.Element, tag: str, text: str = "", **values: object
) -> ElementTree.Element:
    attributes = {
        name.replace("_", "-"): f"{value:g}" if isinstance(value, float) else str(value)
        for name, value in values.items()
    }
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = text or None
    element.tail = "\n"
    return element


class Drawing:
    """The layout of some ladders, with the friendliest picked out."""

    def __init__(self, ladders: LadderGraph, friendliest: Ladder, obscure: set[str]) -> None:
        self._ladders, self._friendliest, self._obscure = ladders, friendliest, obscure
        layers = untangled(ladders)
        rows = max(map(len, layers))
        self._box = max(map(_columns, ladders.onward)) * _LETTER + 20
        self._heading = (
            f"{ladders.start} → {word_at(ladders.end)}: {counted(ladders.steps, 'step')},"
            f" {counted(ladders.count(), 'shortest ladder')}"
        )
        span = len(layers) * (self._box + _GAP) - _GAP
        self._width = round(max(span, _columns(self._heading) * 10.5, 380) + 2 * _MARGIN)
        self._height = _HEADING + rows * _ROW + _FOOT
        left = (self._width - span + self._box) / 2
        heights = _heights(layers)
        self._centres = {
            word: (left + column * (self._box + _GAP), _HEADING + (rows / 2 + heights[word]) * _ROW)
            for column, layer in enumerate(layers)
            for word in layer
        }

    def svg(self) -> str:
        """The picture."""
        width, height = str(self._width), str(self._height)
        root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        root.attrib |= {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
        _add(root, "title", self._heading)
        _add(root, "rect", width=width, height=height, fill="white")
        captions = _add(root, "g", font_family="Helvetica, Arial, sans-serif", fill=_INK)
        _add(captions, "text", self._heading, x=_MARGIN, y=36, font_size=18, font_weight="bold")
        key = "Blue: the friendliest ladder."
        if self._obscure:
            key += " Dashed: obscure words."
        _add(captions, "text", key, x=_MARGIN, y=self._height - 18, font_size=13, fill=_FAINT)
        self._draw_steps(_add(root, "g", fill="none", stroke=_LINE, stroke_width=1.3))
        font = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
        boxes = _add(root, "g", font_family=font, font_size=15, text_anchor="middle")
        for word in self._centres:
            self._draw_word(boxes, word)
        return ElementTree.tostring(root, encoding="unicode") + "\n"

    def _draw_steps(self, group: ElementTree.Element) -> None:
        chosen = list(pairwise(self._friendliest))
        steps = {(word, n) for word, following in self._ladders.onward.items() for n in following}
        for step in sorted(steps.difference(chosen)) + chosen:  # the friendliest on top
            (x1, y1), (x2, y2) = (self._centres[word] for word in step)
            x1, x2, middle = x1 + self._box / 2, x2 - self._box / 2, (x1 + x2) / 2
            curve = f"M{x1:g} {y1:g}C{middle:g} {y1:g} {middle:g} {y2:g} {x2:g} {y2:g}"
            style = {"stroke": _ACCENT, "stroke-width": "3"} if step in chosen else {}
            _add(group, "path", d=curve).attrib |= style

    def _draw_word(self, group: ElementTree.Element, place: str) -> None:
        (x, y), word = self._centres[place], word_at(place)
        chosen, obscure = place in self._friendliest, word in self._obscure
        box = _add(group, "rect", x=x - self._box / 2, y=y - _BOX_HEIGHT / 2, rx=6)
        box.attrib |= {
            "width": f"{self._box:g}",
            "height": str(_BOX_HEIGHT),
            "fill": "#dcecfd" if chosen else "white",
            "stroke": _ACCENT if chosen else _FAINT,
            "stroke-width": "2" if chosen else "1",
            "stroke-dasharray": "4 3" if obscure else "none",
        }
        ink = _FAINT if obscure and not chosen else _INK
        _add(
            group, "text", word, x=x, y=y + 5, fill=ink, font_weight="bold" if chosen else "normal"
        )
