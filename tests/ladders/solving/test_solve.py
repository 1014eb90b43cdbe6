from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, Rules, UnknownWordError, WordFilter
from tests import naive
from tests.support import database_of, rules_for, scored_lists

COMMON = Rules(words=WordFilter.COMMON)


@pytest.mark.parametrize(
    ("ladder", "count"),
    [
        ("dog dot cot cat", 4),
        ("work pork perk peak plak play", 2),
        ("beer beet bent went wene wine", 11),
        ("nap rap ran run", 3),
        ("study stude stade stale stall stell steel steep sleep", 12),
        ("work", 1),
    ],
)
def test_the_default_list_gives_the_known_ladders(web2, ladder, count):
    words = tuple(ladder.split())
    solution = web2.solve(words[0], words[-1])
    assert (solution.ladder, solution.steps, solution.count) == (words, len(words) - 1, count)


@pytest.mark.parametrize("name", ["sgb-words.txt", "words.dat"])
def test_knuths_list_gives_its_published_figures(published_list, name):
    with published_list(name) as db:
        [row] = db.stats().lengths
        assert (row.words, row.edges, row.components) == (5757, 14135, 853)
        pairs = [("chaos", "order"), ("nodes", "graph"), ("pound", "marks")]
        assert [db.solve(*pair).steps for pair in pairs] == [12, 9, None]


@settings(max_examples=60)
@given(scored_lists(), st.data())
def test_every_rule_combination_agrees_with_a_naive_solver(scores, data):
    rules = data.draw(rules_for(scores))
    ends = st.sampled_from(sorted(scores))
    ends = ends | st.text("abéz", min_size=2, max_size=4) if rules.any_ends else ends
    with database_of(scores) as db:
        for start, end in data.draw(st.lists(st.tuples(ends, ends), min_size=8, max_size=8)):
            if len(start) != len(end) and "add-remove" not in rules.moves:
                with pytest.raises(InputError, match="add-remove"):
                    db.solve(start, end, rules)
                continue
            expected = naive.ladders(scores, start, end, rules)
            solution = db.solve(start, end, rules)
            assert list(db.ladders(start, end, rules)) == expected
            assert (solution.ladder, solution.count) == (next(iter(expected), None), len(expected))
            assert bool(solution.reason) != bool(expected)
            near = naive.allowed(scores, rules.words)
            assert [word.word for word in db.neighbours(start, rules)] == sorted(
                word for word in near if naive.is_step(start, word, rules.moves)
            )


def test_ladders_are_counted_and_streamed_without_listing_them_all():
    with database_of(map("".join, product("ab", repeat=12))) as db:
        assert db.solve("a" * 12, "b" * 12).count == 479_001_600
        assert len(set(islice(db.ladders("a" * 12, "b" * 12), 5))) == 5


def test_common_words_make_work_to_play_longer(web2):
    ladder = web2.solve("work", "play", COMMON).ladder
    assert len(ladder) == 8
    assert all(web2.word(word).score >= 50 for word in ladder)


def test_proper_words_can_be_left_out(web2):
    assert "utah" in web2.solve("etch", "upas").ladder
    assert web2.solve("etch", "upas", Rules(words=WordFilter(proper=False))).ladder is None


@pytest.mark.parametrize(
    ("start", "end", "rules", "reason"),
    [
        ("work", "envy", Rules(), "'envy' has no neighbours"),
        ("study", "orbic", Rules(), "'study' in one of 8,418 words"),
        ("work", "idol", COMMON, "The word filter is the reason"),
        ("stop", "evil", Rules(moves=["anagram"]), "different components"),
    ],
)
def test_no_ladder_comes_with_its_reason(web2, start, end, rules, reason):
    solution = web2.solve(start, end, rules)
    assert (solution.steps, solution.ladder, solution.count) == (None, None, 0)
    assert reason in solution.reason


def test_typed_words_are_normalised(modern):
    assert modern.solve(" CAFE\u0301 ", "Café").ladder == ("cafe",)
    with database_of(["café", "cafe"]) as db:
        assert db.solve(" CAFE\u0301 ", "Café").ladder == ("café",)


def test_an_unknown_word_gets_near_spellings_and_a_pointer(web2):
    with pytest.raises(UnknownWordError) as caught:
        web2.solve("wrok", "play")
    assert (caught.value.word, caught.value.suggestions[0]) == ("wrok", "work")
    assert "modern" not in str(caught.value)
    with pytest.raises(UnknownWordError, match="db='modern'"):
        web2.solve("cats", "play")


@pytest.mark.parametrize("word", ["", "w0rk", "a'b", "\udcff", "a" * 500, "a\0b"])
def test_an_end_must_be_letters_even_with_any_ends(web2, word):
    with pytest.raises(UnknownWordError):
        web2.solve(word, "play", Rules(any_ends=True))


def test_no_ladder_query_scans_a_table(web2):
    connection = web2._lexicon._connection
    statements = []
    connection.set_trace_callback(statements.append)
    everything = Rules(words=WordFilter.COMMON, moves="change,add-remove,anagram", any_ends=True)
    for start, end, rules in [
        ("work", "play", Rules()),
        ("study", "orbic", Rules()),
        ("xork", "plays", everything),
    ]:
        web2.solve(start, end, rules)
    connection.set_trace_callback(None)
    statements.append("SELECT neighbour FROM neighbours WHERE word = 'work'")
    plans = [
        row[3] for sql in statements for row in connection.execute(f"EXPLAIN QUERY PLAN {sql}")
    ]
    assert any("patterns_by_pattern" in plan for plan in plans)
    scans = [plan for plan in plans if plan.startswith("SCAN") or "AUTOMATIC" in plan]
    assert [scan for scan in scans if "VIRTUAL TABLE" not in scan and "meta" not in scan] == []


@pytest.mark.parametrize(
    ("start", "end", "forward", "backward"),
    [
        ("work", "play", (1248, 3068), (856, 1881)),
        ("beer", "wine", (1066, 2777), (1217, 2695)),
        ("study", "sleep", (1081, 1798), (1785, 2834)),
        ("nap", "run", (178, 686), (104, 530)),
    ],
)
def test_one_way_searches_do_the_known_work(web2, start, end, forward, backward):
    costs = web2.explain(start, end)
    assert [(cost.expanded, cost.discovered) for cost in costs[:2]] == [forward, backward]
    assert sum(frontier.size for frontier in costs[0].frontiers) == forward[1]
    assert costs[2].expanded < min(forward[0], backward[0])
    assert costs[2].queries == web2.solve(start, end).steps
