"""Placing a small graph's words on a page: rustworkx's springs, and then no box on another."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import rustworkx

from ladderdb.core.budget import Budget
from ladderdb.ladders.study.nudging import Points, off_the_lines, without_overlaps
from ladderdb.ladders.svg import Point

_TRIES = 6
_CLEARANCE = 10  # pixels between two boxes, at least
_NARROWEST_PAGE = 900


def lay_out(
    words: Sequence[str], edges: Mapping[tuple[str, str], float], box: Point, budget: Budget
) -> dict[str, Point]:
    """The centre of each word's box, measured from the top left. It is the same every time.

    Each edge comes with its prominence: how much it matters that a reader can follow its line.
    """
    graph = rustworkx.PyGraph()
    node_of = dict(zip(words, graph.add_nodes_from(words), strict=True))
    graph.add_edges_from([(node_of[a], node_of[b], value) for (a, b), value in edges.items()])
    components = sorted(map(sorted, rustworkx.connected_components(graph)))
    components.sort(key=len, reverse=True)
    room = np.array(box) + _CLEARANCE
    islands = [_island(graph.subgraph(nodes), room, budget) for nodes in components]
    centres = np.concatenate(_in_rows(islands, room)) + np.array(box) / 2
    placed = [words[node] for nodes in components for node in nodes]
    return {word: (x, y) for word, (x, y) in zip(placed, centres.tolist(), strict=True)}


def _island(graph: "rustworkx.PyGraph[str, float]", room: Points, budget: Budget) -> Points:
    """The centres of one component's boxes, each of which has the `room` to itself."""
    if len(graph) == 1:
        return np.zeros((1, 2))
    steps = rustworkx.distance_matrix(graph)
    prominence = rustworkx.adjacency_matrix(graph, weight_fn=float)
    springs = _springs(graph)
    tries = []
    for seed in range(_TRIES):
        budget.check()
        found = rustworkx.spring_layout(springs, weight_fn=float, num_iter=400, seed=seed)
        tries.append(np.array([found[node] for node in graph.node_indices()]))
    points = _lying_flat(min(tries, key=lambda points: _distortion(points, steps)))
    # A typical word's nearest fellow is then a little more than a box away.
    apart = _distances(points)
    np.fill_diagonal(apart, np.inf)
    spacing = math.sqrt(room.prod()) * (1.25 if len(graph) > 40 else 1.7)
    centres = without_overlaps(points * spacing / np.median(apart.min(axis=1)), room)
    centres = off_the_lines(centres, prominence, room, budget)
    return np.asarray(centres - centres.min(axis=0))


def _springs(graph: "rustworkx.PyGraph[str, float]") -> "rustworkx.PyGraph[str, float]":
    """The graph with each edge's strength as a spring.

    Words that differ in one place are all joined, and full springs would pull them into a knot.
    """
    springs = graph.copy()
    for a, b in graph.edge_list():
        springs.update_edge(a, b, 1 / min(graph.degree(a), graph.degree(b)))
    return springs


def _distances(points: Points) -> Points:
    return np.asarray(np.linalg.norm(points[:, None] - points, axis=2))


def _distortion(points: Points, steps: Points) -> float:
    """How unevenly the distances on the page follow the numbers of steps. A tangle scores high."""
    ratios = _distances(points)[steps > 0] / steps[steps > 0]
    return float(ratios.std() / ratios.mean())


def _lying_flat(points: Points) -> Points:
    """The points, centred on the origin and turned so that they spread most from left to right."""
    x, y = (points - points.mean(axis=0)).T
    angle = math.atan2(2 * x @ y, x @ x - y @ y) / 2
    cos, sin = math.cos(angle), math.sin(angle)
    return np.column_stack([x * cos + y * sin, y * cos - x * sin])


def _in_rows(islands: Sequence[Points], room: Points) -> list[Points]:
    """The islands side by side, in rows like words on a page."""
    sizes = [island.max(axis=0) + room + 2 * _CLEARANCE for island in islands]
    page_width = max(_NARROWEST_PAGE, *(width for width, _ in sizes))
    moved, left, top, bottom = [], 0.0, 0.0, 0.0
    for island, (width, height) in zip(islands, sizes, strict=True):
        if left + width > page_width:
            left, top = 0.0, bottom
        moved.append(island + np.array([left, top]))
        left, bottom = left + width, max(bottom, top + height)
    return moved
