"""Drawing all the shortest ladders as an SVG: a column of words for each step.

A long ladder winds down the page in bands, which run to the right and to the left by turns.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from ladderdb.core.ladder_graph import LadderGraph, word_at
from ladderdb.core.messages import counted
from ladderdb.ladders.rules import Ladder
from ladderdb.ladders.svg import ACCENT, Page, Picture, box_width

_ROW, _GAP, _BETWEEN_BANDS = 42, 52, 30
_WIDEST_BAND = 1_020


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


@dataclass(frozen=True)
class _Spot:
    """The centre of a word's box, and which way its band runs: 1 to the right, -1 to the left."""

    x: float
    y: float
    direction: int


def _bands(layers: list[list[str]], box: float) -> list[list[list[str]]]:
    """The layers in as few bands as will fit the page, shared out evenly."""
    most = max(2, int((_WIDEST_BAND + _GAP) / (box + _GAP)))
    each = math.ceil(len(layers) / math.ceil(len(layers) / most))
    return [layers[at : at + each] for at in range(0, len(layers), each)]


def _spots(layers: list[list[str]], box: float) -> dict[str, _Spot]:
    """Where each word goes, measured from the drawing's top left."""
    bands = _bands(layers, box)
    spots, top = {}, 0
    for number, band in enumerate(bands):
        # A band that runs back is also upside down, so that the lines at the turn do not cross.
        direction = -1 if number % 2 else 1
        first_column = 0 if direction == 1 else len(bands[0]) - 1
        rows, heights = max(map(len, band)), _heights(band)
        for at, layer in enumerate(band):
            x = box / 2 + (first_column + direction * at) * (box + _GAP)
            for word in layer:
                y = top + (rows / 2 + direction * heights[word]) * _ROW
                spots[word] = _Spot(x, y, direction)
        top += rows * _ROW + _BETWEEN_BANDS
    return spots


def _pull(start: _Spot, end: _Spot) -> float:
    """How far a step's curve is pulled out from its boxes. A longer turn goes round a shorter."""
    if start.direction == end.direction:
        return _GAP / 2
    return round(5 * math.sqrt(end.y - start.y))


def _curve(start: _Spot, end: _Spot, box: float) -> str:
    x1, x2 = start.x + start.direction * box / 2, end.x - end.direction * box / 2
    pull = _pull(start, end)
    pulled1, pulled2 = x1 + start.direction * pull, x2 - end.direction * pull
    return f"M{x1:g} {start.y:g}C{pulled1:g} {start.y:g} {pulled2:g} {end.y:g} {x2:g} {end.y:g}"


def draw_ladders(ladders: LadderGraph, friendliest: Ladder, obscure: set[str]) -> Picture:
    """A picture of some ladders, with the friendliest picked out."""
    box = box_width(map(word_at, ladders.onward))
    spots = _spots(untangled(ladders), box)
    steps = {(word, n) for word, following in ladders.onward.items() for n in following}
    turns = [(spots[a], spots[b]) for a, b in steps if spots[a].direction != spots[b].direction]
    room_to_turn = 0.75 * max((_pull(*turn) for turn in turns), default=0)  # a curve's reach
    page = Page(
        f"{ladders.start} → {word_at(ladders.end)}: {counted(ladders.steps, 'step')},"
        f" {counted(ladders.count(), 'shortest ladder')}",
        "Blue: the friendliest ladder." + (" Dashed: obscure words." if obscure else ""),
        width=max(spot.x for spot in spots.values()) + box / 2 + 2 * room_to_turn,
        height=max(spot.y for spot in spots.values()) + _ROW / 2,
    )
    left, top = page.corner
    spots = {
        place: _Spot(left + room_to_turn + spot.x, top + spot.y, spot.direction)
        for place, spot in spots.items()
    }

    chosen = list(pairwise(friendliest))
    for start, end in sorted(steps.difference(chosen)):
        page.line(_curve(spots[start], spots[end], box))
    for start, end in chosen:
        page.line(_curve(spots[start], spots[end], box), stroke=ACCENT, stroke_width=3)
    for place, spot in spots.items():
        word = word_at(place)
        centre = spot.x, spot.y
        page.word(word, centre, width=box, obscure=word in obscure, chosen=place in friendliest)
    return page.picture()
