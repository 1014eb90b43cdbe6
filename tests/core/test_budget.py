import io

import pytest

from ladderdb import Budget, StoppedError


class Steps(Budget):
    """A budget that counts looks instead of seconds, so that a search stops at a known point."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    @property
    def spent(self):
        self.looks -= 1
        return self.looks < 0


SEARCHES = {
    "solve": lambda db, budget: db.solve("study", "sleep", budget=budget),
    "ladders": lambda db, budget: list(db.ladders("black", "white", budget=budget)),
    "trace": lambda db, budget: list(db.trace("study", "sleep", budget=budget)),
    "explain": lambda db, budget: db.explain("study", "sleep", budget=budget),
    "check": lambda db, budget: db.check(["study", "sleep"], budget=budget),
    "export": lambda db, budget: db.export(io.StringIO(), length=3, budget=budget),
    "sql": lambda db, budget: list(db.sql("SELECT word FROM words", budget=budget)),
    "isolated": lambda db, budget: list(db.sql("SELECT 1", budget=budget, isolated=True)),
    "puzzles": lambda db, budget: db.puzzles(length=3, count=50, seed=1, budget=budget),
    "crossword": lambda db, budget: db.crossword("*1*1*", length=6, budget=budget),
    "find": lambda db, budget: list(db.find("A;~A", budget=budget)),
    "wordle": lambda db, budget: db.wordle(length=3, budget=budget),
    "builder": lambda db, budget: db.builder("aertsi??", budget=budget),
    "anagrams": lambda db, budget: list(
        db.anagrams("dormitory", max_words=3, sort="alpha", budget=budget)
    ),
    "boggle": lambda db, budget: db.boggle("pers/latg/sine/ters", budget=budget),
    "hardest": lambda db, budget: db.hardest(4, budget=budget),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_every_search_can_be_cancelled(web2, name):
    budget = Budget()
    budget.cancel()
    with pytest.raises(StoppedError) as caught:
        SEARCHES[name](web2, budget)
    assert caught.value.code == "cancelled"


def stopped_just_short(db, name, looks_short=2):
    SEARCHES[name](db, None)  # a later search remembers its words, and so looks less often
    plenty = Steps(10**9)
    whole = SEARCHES[name](db, plenty)
    with pytest.raises(StoppedError) as caught:
        SEARCHES[name](db, Steps(10**9 - plenty.looks - looks_short))
    return whole, caught.value


@pytest.mark.parametrize("name", ["puzzles", "crossword", "builder", "anagrams", "boggle"])
def test_a_stopped_search_keeps_what_it_had_found(web2, name):
    whole, stop = stopped_just_short(
        web2, name, {"anagrams": 30, "boggle": 30, "puzzles": 4}.get(name, 2)
    )
    whole, found = (set(getattr(result, "words", result)) for result in (whole, stop.found))
    assert set() < found < whole


def test_a_stopped_ladder_search_gives_a_bound(web2):
    whole, stop = stopped_just_short(web2, "hardest")
    assert 0 < stop.found.steps <= whole.steps
    assert {web2.solve(*pair).steps for pair in stop.found.pairs} == {stop.found.steps}
    assert "No ladder has fewer than" in stopped_just_short(web2, "solve", 9)[1].cause


def test_an_endless_anagram_stops_and_says_so(cli):
    outcome = cli("anagram abcdefghijklmnopqrstuvwxyz --max-words 6 --timeout 0.3 --format json")
    assert (outcome.status, outcome.json) == (1, [])
    assert "time-out of 0.3 s. It had found 0 anagrams. Raise it with --timeout." in outcome.err


@pytest.mark.parametrize("format", ["text", "plain", "csv", "json"])
def test_a_listing_of_ladders_that_has_none_in_time_does_not_say_that_there_is_none(cli, format):
    outcome = cli(f"solve Dog cat --all --timeout 1e-9 --format {format}")
    assert outcome.status == 1
    assert "It had found 0 ladders." in outcome.err
    assert "No ladder" not in outcome.out + outcome.err
    if format == "json":
        found = outcome.json
        assert (found["start"], found["count"], found["ladders"]) == ("dog", None, [])
        assert "time-out" in found["reason"]


@pytest.mark.parametrize(
    ("line", "status"),
    [
        *((line, 1) for line in ("puzzle", "hardest --length 4", "crossword *", "builder abc")),
        *(
            (line, 1)
            for line in ("anagram abc", "find a*", "wordle", "boggle solve abc/def", "batch")
        ),
        *((line, 2) for line in ("solve dog cat", "check dog cog", "export --length 3")),
    ],
)
def test_every_long_command_takes_a_time_out(cli, line, status):
    outcome = cli(f"{line} --timeout 1e-9", "dog cat")
    assert outcome.status == status
    assert "time-out" in outcome.err or "1 timed_out" in outcome.err
