"""The library in a running program."""

from collections.abc import Iterator

import ladderdb
from bench.common import (
    Bench,
    Row,
    agree,
    faster,
    median,
)
from bench.timing import duration


def in_process(bench: Bench) -> Iterator[Row]:
    """Comes last, since it makes this process large."""
    import networkx
    from peers.buckets import edges

    with ladderdb.open() as db:
        graph = networkx.Graph(edges([match.word for match in db.crossword("?????")]))
        pair = "study", "sleep"
        agree("one solve", [db.solve(*pair).steps], [networkx.shortest_path_length(graph, *pair)])
        mine = median(lambda: db.solve(*pair))
        theirs = median(lambda: networkx.shortest_path(graph, *pair))
    yield (
        "One solve, in process",
        duration(mine),
        "networkx, graph built",
        duration(theirs),
        faster(mine, theirs),
    )
    name = "enable" if ladderdb.database_path("enable").exists() else "default"
    with ladderdb.open(name) as db:
        solver, boards = db.boggle_solver(), [ladderdb.shake(4, seed) for seed in range(1_000)]
        seconds = median(lambda: [solver.solve(board) for board in boards], 3)
        listed = "ENABLE2K" if name == "enable" else "web2"
    yield (
        f"Shaken 4 by 4 boards, {listed}, in process",
        f"{1_000 / seconds:,.0f} a second",
        "",
        "",
        "",
    )
