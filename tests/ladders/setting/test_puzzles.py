import subprocess
from itertools import combinations

import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import Rules, WordFilter
from tests import naive
from tests.support import LADDERDB, database_of, scored_lists


@settings(max_examples=40)
@given(scored_lists("abcé", 3, 3, most=40), st.integers(1, 4), st.booleans())
def test_puzzles_are_exactly_the_fair_pairs(scores, steps, unique):
    common = naive.allowed(scores, WordFilter.COMMON)
    graph = naive.graph(scores)
    expected = []
    for start, end in combinations(sorted(common), 2):
        found = (
            list(nx.all_shortest_paths(graph, start, end)) if nx.has_path(graph, start, end) else []
        )
        fair = any(len(ladder) == steps + 1 and common.issuperset(ladder) for ladder in found)
        expected += [(start, end)] * (fair and (len(found) == 1 or not unique))
    with database_of(scores) as db:
        puzzles = db.puzzles(length=3, steps=steps, count=10_000, seed=1, unique=unique)
        assert sorted(tuple(sorted((p.start, p.end))) for p in puzzles) == expected
        for puzzle in puzzles[:5]:
            assert common.issuperset(puzzle.ladder)
            assert db.check(puzzle.ladder).par == len(puzzle.ladder) - 1 == steps


def test_more_puzzles_begin_with_fewer_and_another_seed_gives_others(web2):
    puzzles = web2.puzzles(count=3, seed=7)
    assert web2.puzzles(seed=7) == puzzles[:1] != web2.puzzles(seed=8)


def test_a_puzzles_par_holds_under_its_moves(web2):
    rules = Rules(moves="change,anagram")
    puzzles = web2.puzzles(steps=6, count=10, seed=1, rules=rules)
    assert [web2.solve(p.start, p.end, rules).steps for p in puzzles] == [6] * 10


def test_a_large_count_streams():
    command = [*LADDERDB, "puzzle", "--count", "10000000", "--seed", "7", "--format", "plain"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        first = child.stdout.readline()
        still_running = child.poll() is None
        child.kill()
    assert (len(first.split()), still_running) == (2, True)
