from collections import Counter
from xml.etree import ElementTree

import igraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import Rules, WordFilter
from ladderdb.core import limits
from scripts.peers.buckets import edges
from tests import naive
from tests.support import database_of, rules_for, scored_lists


def as_igraph(words, pairs):
    graph = igraph.Graph()
    graph.add_vertices(sorted(words))
    graph.add_edges(list(pairs))
    return graph


@settings(max_examples=30)
@given(scored_lists(), st.data())
def test_nearby_words_have_igraphs_distances_under_any_rules(scores, data):
    rules, word = data.draw(rules_for(scores)), data.draw(st.sampled_from(sorted(scores)))
    within = data.draw(st.integers(1, 5))
    words = naive.allowed(scores, rules.words) | {word}
    graph = as_igraph(words, naive.graph(words, rules.moves).edges)
    steps = zip(graph.distances(word)[0], graph.vs["name"], strict=True)
    with database_of(scores) as db:
        found = [(one.steps, one.word, one.score) for one in db.nearby(word, within, rules)]
    assert found == sorted((n, other, scores[other]) for n, other in steps if 0 < n <= within)


@settings(max_examples=40)
@given(scored_lists(shortest=3, longest=3, most=24), st.data())
def test_ladders_through_a_word_are_the_shortest_of_each_half_joined(scores, data):
    start, via, end = (data.draw(st.sampled_from(sorted(scores))) for _ in range(3))
    rules = data.draw(rules_for(scores))
    firsts = naive.ladders(scores, start, via, rules, exempt=[end])
    seconds = naive.ladders(scores, via, end, rules, exempt=[start])
    joined = [first + second[1:] for first in firsts for second in seconds]
    joined.sort(key=lambda ladder: (-sum(map(scores.get, ladder)), ladder))
    with database_of(scores) as db:
        found = db.shortest_ladders(start, end, rules, via=via)
        assert (list(found), found.solution.count) == (joined, len(joined))
        if joined:
            assert [set(layer) for layer in found.layers()] == list(
                map(set, zip(*joined, strict=True))
            )
            assert f"{start} → {end}:" in ElementTree.fromstring(found.picture())[0].text


@pytest.mark.parametrize(
    "rules",
    [
        Rules(words=WordFilter(avoid=["cat"])),
        Rules(words=WordFilter(avoid=["cat", "dot", "bat"])),
        Rules(words=WordFilter(min_score=50)),
    ],
)
def test_both_legs_may_step_on_either_end_whatever_the_filter(rules):
    ladder = ("cat", "cot", "dot", "cot", "cat", "bat")
    with database_of({"cat": 10, "cot": 60, "dot": 60, "bat": 60}) as db:
        found = db.shortest_ladders("cat", "bat", rules, via="dot")
        assert (list(found), found.solution.count) == ([ladder], 1)
        assert "5 steps, 1 shortest ladder" in found.picture()
        assert db.solve("bat", "cat", rules, via="dot").ladder == ladder[::-1]
        assert db.check(ladder, Rules(words=WordFilter(avoid=["cat"]))).valid
        assert "filter is the reason" in db.solve("dot", "bat", rules).reason


def test_an_unlisted_end_may_join_the_components_of_the_other_leg():
    with database_of(["cot", "dot", "bat"]) as db:
        found = db.solve("cat", "bat", Rules(any_ends=True), via="dot")
    assert found.ladder == ("cat", "cot", "dot", "cot", "cat", "bat")


@pytest.mark.parametrize(("length", "min_score"), [(3, 0), (4, 50), (11, 0)])
def test_distances_agree_with_igraph_on_the_default_list(cli, web2, length, min_score):
    words = [
        one.word for one in web2.crossword("?" * length, words=WordFilter(min_score=min_score))
    ]
    graph = as_igraph(words, edges(words))
    expected = {int(steps): pairs for steps, _, pairs in graph.path_length_hist().bins()}
    found = cli(f"stats --length {length} --distances --min-score {min_score} --format json").json
    assert found["distances"] == [{"steps": n, "pairs": pairs} for n, pairs in expected.items()]
    assert found["mean"] == pytest.approx(graph.average_path_length())
    assert (found["diameter"], len(found["lengths"])) == (graph.diameter(), 1)


def test_the_commands_show_distances_and_name_what_is_wrong(cli):
    near = cli("neighbours work --within 2 --format json").json
    assert Counter(one["steps"] for one in near)[1] == 11
    assert near[0] == {"word": "cork", "score": near[0]["score"], "steps": 1}
    assert cli("stats --length 24 --distances").status == cli("stats --length 60").status == 1
    assert "add --length" in cli("stats --distances").error
    assert "--within must be" in cli("neighbours work --within 0").error
    assert "Nothing joins 'work' to 'envy'" in cli("solve work play --via envy").out
    assert "'cat' has 3" in cli("solve work play --via cat").error
    assert "one word" in cli("solve work play --via pork --via perk").error
    assert "makes two" in cli("solve work play --via pork --explain").error
    assert "doubles back" in cli("solve study study --via stude").err


@settings(max_examples=25)
@given(scored_lists(), st.data())
def test_what_earlier_solves_left_in_memory_changes_no_answer(scores, data):
    words = st.sampled_from(sorted(scores))
    with pytest.MonkeyPatch.context() as patch, database_of(scores) as db:
        patch.setattr(limits, "REMEMBERED_BYTES", data.draw(st.sampled_from([1_000, 10**8])))
        for _ in range(8):
            start, end, rules = data.draw(st.tuples(words, words, rules_for(scores)))
            rules = Rules(words=rules.words, moves={*rules.moves, "add-remove"})
            assert list(db.ladders(start, end, rules)) == naive.ladders(scores, start, end, rules)
