import json
from datetime import date
from pathlib import Path

import pytest

from ladderdb.core.breadth_first import BidirectionalSearch
from ladderdb.ladders.solving import solve
from tests.support import ingest_scores


def test_all_streams_up_to_the_limit_with_a_note(cli):
    cut = cli("solve black white --all --limit 5 --format json")
    assert (len(cut.json["ladders"]), cut.json["count"]) == (5, 54)
    assert "Stopped after 5" in cut.err
    whole = cli("solve black white --all --limit 54 --format plain")
    assert (len(set(whole.lines)), whole.err) == (54, "")


@pytest.mark.parametrize(
    "avoid", ["--avoid dot,COG", "--avoid dot --avoid cog", "--avoid @bad.txt"]
)
def test_words_are_avoided_in_every_spelling_but_the_ends_are_exempt(cli, avoid):
    Path("bad.txt").write_text("# not these\nDot\ncog\ndog\n")
    assert cli(f"solve dog cat {avoid} --format plain").out == "dog dag cag cat\n"


def test_pictures_and_exports_are_written_by_their_suffix(cli):
    assert cli("solve dog cat --picture a.svg").status == 0
    for name in ("a.graphml", "a.dot", "a.csv"):
        assert (
            cli(f"export --length 2 --output {name}").err == "Exported 139 words and 1,204 edges.\n"
        )
    starts = [Path(f"a.{suffix}").read_text()[:5] for suffix in ("svg", "graphml", "dot", "csv")]
    assert starts == ["<svg ", "<?xml", "graph", "sourc"]


def test_a_puzzle_hides_its_answer_until_asked_and_daily_is_todays_seed(cli):
    [puzzle] = cli("puzzle --daily --format json").json
    seeded = f"puzzle --seed {date.today():%Y%m%d}"
    assert cli(seeded).lines == [f"1. {puzzle['start']} to {puzzle['end']} in 4 steps"]
    assert " → ".join(puzzle["ladder"]) in cli(f"{seeded} --answers").out


@pytest.mark.parametrize("pattern", ["--ple", "---p-", "-x-", "--", "-h", "-", "--long"])
def test_a_pattern_of_dashes_works_as_typed(cli, pattern):
    expected = cli(["crossword", pattern.replace("-", "?"), "--sort", "score"])
    assert expected.status == 0
    assert cli(["crossword", pattern, "--sort", "score"]) == expected
    assert cli(["crossword", "--sort", "score", pattern]) == expected
    assert cli(["crossword", "--sort", "score", "--", pattern]) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--ple --comon", "--comon. Did you mean --common?"),
        ("--lenght 5 --ple", "--lenght. Did you mean --length?"),
        ("ab--rd --fromat=json", "Did you mean --format?"),
        ("ab--rd --verbose", "No such option: --verbose"),
        ("--comon", "Did you mean --common?"),
    ],
)
def test_a_mistyped_option_is_still_reported_as_one(cli, line, message):
    assert message in cli(f"crossword {line}").error


def test_crossword_and_builder_prompt_outside_their_results(cli):
    assert cli("crossword --db modern", "ab--rd\n").lines == ["aboard", "absurd", "2 matches"]
    assert cli("builder --db modern --min-score 90", "tac\n").lines == ["act", "cat", "2 words"]
    assert cli("builder --db modern --pattern c*", "tac\n").lines == ["cat", "1 word"]
    assert cli("builder", "")[:2] == (0, "")


def test_anagram_phrases_are_sorted_and_then_cut(cli):
    line = "anagram dirty room --max-words 3 --format plain"
    first = cli(f"{line} --sort alpha --limit 3")
    assert first.lines == sorted(cli(f"{line} --limit 0").lines)[:3]
    assert "Stopped after 3 anagrams" in first.err


def test_sql_keeps_a_users_text_as_text(cli):
    query = "SELECT :text AS t, :n + 1 AS n, x'ff' AS b, NULL AS z"
    arguments = ["sql", "--param", "text==1+1'\x1b[red]", "--param", "n=-3", "--format"]
    assert cli([*arguments, "json"], query).json == [
        {"t": "=1+1'\x1b[red]", "n": -2, "b": "ff", "z": None}
    ]
    assert cli([*arguments, "csv"], query).lines[1] == "'=1+1'\x1b[red],-2,ff,"
    assert cli([*arguments, "text"], query).lines[1] == r"=1+1'\x1b[red]  -2  ff  NULL"


PAIRS = "DOG,cat\nwork,envy\n=cmd,cat\ndog,work\n@lonely\n"


def test_batch_writes_a_row_for_each_pair_and_a_summary(cli):
    outcome = cli("batch", PAIRS)
    assert outcome.lines == [
        "start,end,status,steps,ladder",
        "dog,cat,ok,3,dog dot cot cat",
        "work,envy,no_ladder,,",
        "'=cmd,cat,unknown_word,,",
        "dog,work,length_mismatch,,",
        "'@lonely,,bad_row,,",
    ]
    assert (outcome.status, outcome.err[:7]) == (0, "5 pairs")
    assert (cli("batch --strict", PAIRS).status, cli("batch --strict", "dog cat").status) == (1, 0)


def test_batch_output_appears_only_when_complete(cli, tmp_path):
    assert cli("batch --steps-only --output out.jsonl", "dog cat").out == ""
    expected = {"start": "dog", "end": "cat", "status": "ok", "steps": 3, "ladder": None}
    assert json.loads(Path("out.jsonl").read_text()) == expected
    assert "binary" in cli("batch --output out.jsonl", b"\0\0\0").error
    assert "would replace" in cli("batch out.jsonl --output out.jsonl").error
    assert [json.loads(path.read_text()) for path in tmp_path.iterdir()] == [expected]


def test_no_repeats_leaves_out_words_with_a_letter_twice(cli):
    line = "builder noon --db modern --common --min-length 2 --format plain"
    assert cli(line).lines == ["no", "non", "noon", "on"]
    assert cli(f"{line} --no-repeats").lines == ["no", "on"]


@pytest.mark.parametrize(("given", "lowest"), [(30, 50), (80, 80)])
def test_common_and_a_minimum_score_both_hold(cli, given, lowest):
    found = cli(f"crossword ??? --common --min-score {given} --format json").json
    assert min(match["score"] for match in found) == lowest


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("puzzle --length 20 --min-score 95 --db web2", ", so lower --min-score"),
        ("puzzle --length 3 --steps 30 --db web2", "Try other steps"),
        ("puzzle --length 40 --db web2", "no word of that length"),
        ("puzzle --length 6 --steps 9 --min-score 90 --db web2", "The word filter is the reason"),
        ("puzzle --length 2 --steps 3 --unique --db web2", "Without --unique"),
        ("crossword ??? --with e --without e", "--with asks for 'e', which --without bans"),
        ("crossword e?? --without e", "The pattern asks for 'e'"),
        ("crossword ??? --length 4", "cannot have the length"),
        ("crossword ab? --with cd", "no room"),
    ],
)
def test_a_demand_that_cannot_be_met_is_named(cli, line, reason):
    outcome = cli(line)
    assert (outcome.status, reason in outcome.err) == (1, True), outcome.err


def test_an_output_of_an_unknown_kind_gets_a_note(cli):
    assert "Writing graphml" in cli("export --length 2 --output a.txt").err


def test_a_pattern_that_is_spelled_like_an_option_is_that_option(cli):
    ingest_scores(["notimeout"], "small.db")
    assert cli("crossword --clean --format plain", "ab--rd").lines == ["aboard", "absurd"]
    assert cli("crossword ??clean --format plain").lines == ["reclean", "unclean"]
    assert cli("crossword --timeout 9 --db small.db --format plain", "n*").lines == ["notimeout"]


def test_every_ladder_and_the_picture_come_from_one_search(cli, monkeypatch):
    searches = []
    monkeypatch.setattr(
        solve,
        "BidirectionalSearch",
        lambda *ends, near: searches.append(ends) or BidirectionalSearch(*ends, near=near),
    )
    assert cli("solve dog cat --all --picture a.svg").status == 0
    assert len(searches) == 1
