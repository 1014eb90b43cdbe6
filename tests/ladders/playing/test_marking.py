import random

import pytest

from ladderdb import Budget, InputError, Rules, StoppedError, UnknownWordError, Verdict, WordFilter
from ladderdb.ladders.playing import marking


def answers_of_a_class(db):
    """Right ladders, ladders with a slip, and claims, for a few hundred puzzles."""
    chance = random.Random(1)
    words = [*(word.word for word in db.neighbours("cat") + db.neighbours("dog")), "xog", "oak"]
    pairs = [chance.sample(words, 2) for _ in range(150)] + [["work", "envy"], ["cat", "cart"]]
    for result in db.batch(pairs):
        ladder = list(result.ladder or (result.start, result.end))
        yield ladder
        yield [word.upper() if chance.random() < 0.8 else chance.choice(words) for word in ladder]
        yield ["no", "ladder", "from", result.start, "to", result.end]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(words=WordFilter(min_score=50, avoid={"cot"})),
        Rules(any_ends=True),
        Rules(moves="change,anagram"),
    ],
)
def test_many_ladders_get_the_verdicts_that_each_gets_alone(web2, rules):
    ladders = list(answers_of_a_class(web2))
    assert len({(one[0], one[-1]) for one in ladders}) > marking._MANY_PUZZLES
    verdicts = web2.check_many(iter(ladders), rules)
    assert verdicts == [web2.check(ladder, rules) for ladder in ladders]
    assert {verdict.valid for verdict in verdicts} == {True, False}


def test_each_ladder_may_have_its_own_ends(web2):
    ladders = [["dog", "dot"], ["dog", "dot"], ["dog", "dot"], []]
    right, short, unknown, empty = web2.check_many(ladders, end=[None, "COT", "xqz", "cat"])
    assert right == Verdict(True, 1, 1, None, None)
    assert short == Verdict(False, 1, 2, "It ends with 'dot', not 'cot'.", 2)
    assert unknown == Verdict(False, 1, None, "'xqz' is not in the list.", 0)
    assert empty == Verdict(False, 0, None, "There are no words.", 0)


def test_an_unknown_end_for_all_the_ladders_is_an_error(web2):
    with pytest.raises(UnknownWordError):
        web2.check_many([["dog", "dot"]], end="xqz")


@pytest.mark.parametrize(
    ("ladders", "ends", "cause"),
    [
        (["dog", "dot"], {}, "'dog' is one text"),
        ([["dog", 1]], {}, "must be a Sequence of text"),
        ([["dog", "dot"]], {"start": ["dog", "cat"]}, "2 items, for 1 ladder"),
    ],
)
def test_what_is_not_a_list_of_ladders_is_refused(web2, ladders, ends, cause):
    with pytest.raises(InputError, match=cause):
        web2.check_many(ladders, **ends)


def test_marking_stops_when_its_budget_is_spent(web2):
    budget = Budget()
    budget.cancel()
    with pytest.raises(StoppedError):
        web2.check_many([["dog", "dot"]], budget=budget)
