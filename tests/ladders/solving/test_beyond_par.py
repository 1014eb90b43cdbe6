"""The easiest ladder beside networkx's Dijkstra, and exact steps beside brute force."""

from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladderdb
from tests import naive
from tests.support import database_of, rules_for, scored_lists


def obscurity(scores, words):
    return sum(max(0, 70 - scores[word]) for word in words)


def question(data, scores):
    """Two ends of one length, perhaps a word to pass, and the graph that the rules allow."""
    start = data.draw(st.sampled_from(sorted(scores)))
    alike = st.sampled_from([word for word in sorted(scores) if len(word) == len(start)])
    end, via, rules = data.draw(alike), data.draw(st.none() | alike), data.draw(rules_for(scores))
    words = naive.allowed(scores, rules.words) | {start, end, via or end}
    return start, end, via, rules, naive.graph(words, rules.moves)


@settings(max_examples=40)
@given(scored_lists(), st.data())
def test_the_easiest_ladder_costs_what_dijkstra_finds(scores, data):
    start, end, via, rules, graph = question(data, scores)
    with database_of(scores) as db:
        found = db.solve(start, end, rules, via=via, easiest=True)
        assert found.par == db.solve(start, end, rules, via=via).steps
    legs = [(start, end)] if via is None else [(start, via), (via, end)]
    if not all(nx.has_path(graph, *leg) for leg in legs):
        assert (found.ladder, found.cost) == (None, None)
        return

    def price(word):
        return 10 + obscurity(scores, [word])

    ways = [list(nx.all_shortest_paths(graph, *leg, lambda a, b, _: price(b))) for leg in legs]
    cheapest = [start, *(word for leg in ways for word in leg[0][1:])]
    assert found.cost == sum(map(price, cheapest[1:-1])) == sum(map(price, found.ladder[1:-1]))
    assert found.count == len(ways[0]) * (len(ways[1]) if via else 1)
    assert (found.ladder[0], found.ladder[-1]) == (start, end)
    assert all(graph.has_edge(*step) for step in pairwise(found.ladder))


@settings(max_examples=75)
@given(scored_lists("abc", 2, 3, most=13), st.data())
def test_exact_steps_are_found_in_the_most_familiar_words_whenever_brute_force_can(scores, data):
    start, end, via, rules, graph = question(data, scores)
    paths = [[start]] if start == end else list(nx.all_simple_paths(graph, start, end, cutoff=7))
    with database_of(scores) as db:
        for steps in range(8):
            fitting = [tuple(p) for p in paths if len(p) == steps + 1 and (via or end) in p]
            found = db.solve(start, end, rules, via=via, steps=steps)
            assert found.count is None
            if fitting:
                assert found.ladder in fitting
                assert obscurity(scores, found.ladder) == min(obscurity(scores, p) for p in fitting)
            else:
                assert (found.ladder, found.steps, bool(found.reason)) == (None, None, True)


def test_work_to_play_is_easiest_over_par_on_english(cli, english):
    found = cli("solve work play --easiest --db english --format json").json
    rungs, par = found["ladder"][1:-1], english.solve("work", "play").steps
    scores = {word: english.word(word).score for word in rungs}
    assert (found["cost"], found["par"]) == (10 * len(rungs) + obscurity(scores, rungs), par)
    assert (
        f"{found['steps'] - par} over par ({par})"
        in cli("solve work play --easiest --db english").out
    )


def test_dozens_of_steps_keep_to_everyday_words(english):
    ladder = english.solve("cold", "warm", steps=40).ladder
    assert len(set(ladder)) == len(ladder) == 41
    assert english.check(ladder, ladderdb.Rules(words=english.familiar())).valid


def test_none_is_told_apart_from_none_in_time(cli):
    none = cli("solve orbic ureic --steps 9")
    assert (none.status, "There is none" in none.out) == (1, True)
    assert "there may be one" in cli("solve cat dog --steps 1250 --timeout 0.5").error


def test_a_parity_that_cannot_be_is_known_at_once(english):
    rules = ladderdb.Rules(moves={"add-remove"})
    assert "There is none" in english.solve("cat", "dog", rules, steps=31).reason


@pytest.mark.parametrize("other", ["--all", "--explain", "--picture a.svg", "--steps 9"])
def test_options_for_the_shortest_ladders_are_refused(cli, other):
    assert other.split()[0] in cli(f"solve cold warm --easiest {other}").error
