"""The one search and ranking, against listing every ladder of a small graph."""

from itertools import combinations, pairwise

from hypothesis import given
from hypothesis import strategies as st

from ladderdb.core.breadth_first import BidirectionalSearch, whole_search
from ladderdb.core.ladder_graph import FriendliestWays, LadderGraph

WORDS = "abcdefghi"
graphs = st.sets(st.sampled_from(list(combinations(WORDS, 2))), min_size=8, max_size=16).map(
    lambda edges: {
        word: [other for other in WORDS if tuple(sorted((word, other))) in edges] for word in WORDS
    }
)
# So few scores make many ties.
scorings = st.fixed_dictionaries({word: st.integers(0, 1) for word in WORDS})


def ranked(graph, scores, start, end):
    ladders = [(start,)]
    while ladders and not any(ladder[-1] == end for ladder in ladders):
        ladders = [(*one, word) for one in ladders for word in graph[one[-1]] if word not in one]
    ladders = [ladder for ladder in ladders if ladder[-1] == end]
    return sorted(ladders, key=lambda ladder: (-sum(map(scores.get, ladder)), ladder))


@given(graphs, scorings)
def test_a_search_from_both_ends_gives_every_shortest_ladder_in_order(graph, scores):
    for end in WORDS:
        search = BidirectionalSearch("a", end, lambda words: {word: graph[word] for word in words})
        expected = ranked(graph, scores, "a", end)
        assert list(search.ladders.by_friendliness(scores) if search.ladders else []) == expected
        assert search.steps == (len(expected[0]) - 1 if expected else None)


@given(graphs, scorings)
def test_the_ways_out_from_an_origin_and_back_to_it_each_rank_first(graph, scores):
    levels = whole_search("a", lambda words: {one for word in words for one in graph[word]}).levels
    steps = {word: steps for steps, level in enumerate(levels) for word in level}

    def nearer(word):
        return [other for other in graph[word] if steps[other] < steps[word]]

    out = FriendliestWays(nearer, scores.get, outward=True)
    back = FriendliestWays(nearer, scores.get, outward=False)
    assert steps.keys() == {word for word in WORDS if ranked(graph, scores, "a", word)}
    for word in sorted(steps):
        assert tuple(out.ladder(word)) == ranked(graph, scores, "a", word)[0]
        assert tuple(back.ladder(word)) == ranked(graph, scores, word, "a")[0]


def test_a_tie_is_settled_from_the_end_at_which_the_ladder_starts():
    nearer = {"a": [], "b": ["a"], "c": ["a"], "y": ["b"], "x": ["c"], "z": ["x", "y"]}.get
    assert FriendliestWays(nearer, len, outward=True).ladder("z") == list("abyz")
    assert FriendliestWays(nearer, len, outward=False).ladder("z") == list("zxca")


def test_a_ladder_may_be_deeper_than_python_can_recurse():
    words = tuple(map(str, range(5000)))
    onward = {words[-1]: []} | {word: [following] for following, word in pairwise(reversed(words))}
    ladders = LadderGraph(words[0], words[-1], onward)
    assert list(ladders.by_friendliness({})) == [words]
