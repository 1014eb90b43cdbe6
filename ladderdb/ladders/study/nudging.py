"""Moving a layout's boxes a little, so that they cover neither each other nor many lines.

Every box has the same `room`, a width and a height. A place is the centre of a box, in pixels.
"""

import math
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ladderdb.core.budget import Budget

Points = NDArray[np.float64]

_ANGLES = np.linspace(0, 2 * math.pi, 16, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_NUDGES = np.vstack([(0, 0), *(radius * _CIRCLE for radius in (10, 22, 40))]).round()
_COST_OF_A_PIXEL = 0.01  # where covering a line costs its prominence
_ROUNDS = 3


def without_overlaps(wanted: Points, room: Points) -> Points:
    """From the middle outwards, each box takes the free place nearest to the one that it wants."""
    placed = np.empty((0, 2))
    order = np.argsort(np.linalg.norm(wanted, axis=1), kind="stable")
    for place in wanted[order]:
        for radius in count(0, 4):
            free = _free((place + radius * _CIRCLE).round(), placed, room)
            if len(free):
                placed = np.vstack([placed, free[0]])
                break
    return placed[np.argsort(order)]


def off_the_lines(places: Points, prominence: Points, room: Points, budget: Budget) -> Points:
    """Nudge each box to where the fewest lines pass behind a word, and so seem to end at it.

    `prominence[a, b]` weighs the line between two boxes, and is 0 if there is none.
    """
    places = places.copy()
    for box in list(range(len(places))) * _ROUNDS:
        budget.check()
        others = np.delete(places, box, axis=0)
        choices = _free(places[box] + _NUDGES, others, room)
        cost = _COST_OF_A_PIXEL * np.linalg.norm(choices - places[box], axis=1)

        their_lines = np.triu(np.delete(np.delete(prominence, box, axis=0), box, axis=1))
        starts, ends = np.nonzero(their_lines)
        covered = _passes(others[starts], others[ends], choices[:, None], room)
        cost += (covered * their_lines[starts, ends]).sum(axis=1)

        own_lines = np.delete(prominence[box], box)
        for end in np.flatnonzero(own_lines):
            hidden = _passes(choices[:, None], others[end], others, room)
            cost += own_lines[end] * hidden.sum(axis=1)
        places[box] = choices[cost.round(6).argmin()]
    return places


def _free(choices: Points, taken: Points, room: Points) -> Points:
    collides = np.any((np.abs(choices[:, None] - taken) < room).all(axis=2), axis=1)
    return np.asarray(choices[~collides])


def _passes(start: Points, end: Points, place: Points, room: Points) -> NDArray[np.bool_]:
    """Whether a line passes through the box at a place, between its ends. The points broadcast."""
    line, to_place = end - start, place - start
    dx, dy, x, y = line[..., 0], line[..., 1], to_place[..., 0], to_place[..., 1]
    along = x * dx + y * dy
    is_between = (along > 0) & (along < dx * dx + dy * dy)
    is_near = 2 * np.abs(x * dy - y * dx) < room[0] * np.abs(dy) + room[1] * np.abs(dx)
    return np.asarray(is_between & is_near)
