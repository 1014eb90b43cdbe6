import base64
import gzip
import io
import json
import re
import shlex
import subprocess
import sys

import pytest

import ladderdb
from ladderdb.web.routes import routes
from tests.support import ROOT

AS_COMMANDS = {
    "solve?start=cold&end=warm&all&define=1&common=true": "solve cold warm --all --define --common",
    "solve?start=cat&end=goat&moves=change,add-remove": "solve cat goat --moves change,add-remove",
    "neighbours?word=work&avoid=pork,fork": "neighbours work --avoid pork,fork",
    "check?ladder=dog,cog,cat": "check dog cog cat",
    "find?query=A;~A;|A|=6&limit=5": "find 'A;~A;|A|=6' --limit 5",
    "find?clue=Young+swan+(6)&limit=5": "find --clue 'Young swan (6)' --limit 5",
    "crossword?pattern=ab--rd&with=u&clue=silly": "crossword ab--rd --with u --clue silly",
    "anagram?letters=dormitory&max-words=2": "anagram dormitory --max-words 2",
    "builder?rack=quiz%3F&points=scrabble": "builder quiz? --points scrabble",
    "wordle?guesses=crane=..g.y&best=2": "wordle crane=..g.y --best 2",
    "define?word=ice+cream": "define ice cream",
    "boggle/solve?board=cat/dog": "boggle solve cat/dog",
    "boggle/shake?seed=3&count=2": "boggle shake --seed 3 --count 2",
    "puzzle?seed=7&count=2": "puzzle --seed 7 --count 2",
    "calendar?from=2027-01-04&days=2&seed=1": "calendar --from 2027-01-04 --days 2 --seed 1",
    "hardest?length=3": "hardest --length 3",
    "worksheet/ladders?count=2&seed=1": "worksheet ladders --count 2 --seed 1",
    "worksheet/boggle?count=1&seed=1": "worksheet boggle --count 1 --seed 1",
    "fill?grid=qu.../.%23.%23./.....&slot=1A": "fill qu.../.#.#./..... --slot 1A",
    "stats": "stats",
    "stats?length=3&distances": "stats --length 3 --distances",
    "neighbours?word=work&within=2": "neighbours work --within 2",
    "solve?start=cat&end=dog&via=bag": "solve cat dog --via bag",
    "sql?query=SELECT+id+FROM+a.words+LIMIT+1&attach=a=web2": "sql 'SELECT id FROM a.words LIMIT 1'"
    " --attach a=web2",
    "sql?query=SELECT+:n+AS+n&param=n=3": "sql 'SELECT :n AS n' --param n=3",
}


@pytest.mark.parametrize("path", AS_COMMANDS)
def test_a_routes_result_is_its_commands_json(server, cli, path):
    line = shlex.split(AS_COMMANDS[path])
    # A route is clean unless told otherwise, but what is set suits a family on either path.
    as_they_are = ("stats", "sql", "check", "puzzle", "calendar", "worksheet")
    clean = ["--clean"] * (line[0] not in as_they_are)
    assert (
        server.ask(f"/api/{path}").result
        == cli([*line, *clean, "--db=english", "--format=json"]).json
    )


def test_a_fill_is_the_commands_with_a_summary(server, cli):
    found = server.ask("/api/fill", grid="c../.../...", seed=1).result
    assert found.pop("summary")[0].startswith("Filled 6 entries")
    assert found == cli("fill c../.../... --seed 1 --format json").json


def test_a_worksheet_takes_a_teachers_own_clues(server):
    [one] = server.ask(
        "/api/worksheet/ladders", count=1, seed=1, words="cold,warm", clues="cord, mine"
    ).result
    assert one["clues"][one["ladder"].index("cord") - 1] == "mine"


def test_an_error_names_what_was_sent_and_quotes_the_users_words_as_they_are(server):
    def message(route, *arguments, **values):
        return server.ask(route, *arguments, **values).json["error"]["message"]

    assert "'the stream'" in message("/api/calendar", **{"from": "the stream"})
    for route in ("/api/batch", "/api/fill"):
        assert "the text" in message(route, "POST", gzip.compress(b"cold,warm")[:-9])


def test_a_page_names_the_words_that_a_sheet_or_a_week_neglects(server, english):
    puzzles = english.worksheet("scramble", own=["garden", "pencil", "a"], seed=1)
    puzzles += english.worksheet("search", own=["garden", "pencil", "a"], size=6, seed=1)
    puzzles[1] |= {"used": ["garden"], "left_out": [{"word": "pencil", "reason": "no room"}]}

    def neglected(**values):
        reply = server.ask("/api/worksheet/page", documents=json.dumps(puzzles), **values)
        return reply.result["neglected"]

    assert (neglected(), neglected(week="true")) == (["a"], ["a", "pencil"])


def test_every_route_is_documented():
    page = (ROOT / "docs" / "web.md").read_text(encoding="utf-8")
    page += (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [route for route in [*routes(), "commands", "lists"] if f"`{route}`" not in page] == []


def test_the_declarations_are_served(server):
    served = {one["name"]: one["parameters"] for one in server.ask("/api/commands").result}
    assert "ingest" not in served
    rules = next(one for one in served["boggle play"] if one["name"] == "rules")
    assert (rules["type"], rules["default"], rules["label"]) == ("string", "classic", "Rules")
    size = next(one for one in served["boggle shake"] if one["name"] == "size")
    assert (size["type"], size["minimum"], size["maximum"]) == ("integer", 4, 5)


def test_no_routes_help_speaks_of_the_command_line(server):
    commands = server.ask("/api/commands").result
    helps = [one["help"] for command in commands for one in (command, *command["parameters"])]
    assert [text for text in helps if re.search(r"(?i)\b(quotes?|shell)\b|--\w", text)] == []


def test_a_message_names_an_option_as_its_front_end_does(server, cli):
    def message(**values):
        return server.ask("/api/calendar", **{"from": "soon"}, **values).json["error"]["message"]

    assert message().startswith("from takes a date")
    assert message(wording="page").startswith("“From” takes a date")
    assert "--from takes a date" in cli("calendar --from soon").error


def test_a_cut_listing_says_so_in_json_and_csv(server):
    cut = server.ask("/api/find", query="???", limit=2).json
    assert (len(cut["result"]), cut["cut"]["reason"]) == (2, "limit")
    assert "limit=0" in cut["cut"]["message"]
    assert server.ask("/api/find", query="xylem").json["cut"] is None
    late = server.ask("/api/batch", pairs="cold,warm", timeout=0.000001).json
    assert (late["result"][0]["status"], late["cut"]["reason"]) == ("timed_out", "timed_out")
    csv = server.ask("/api/sql", query="SELECT '=1' AS a FROM words", limit=1, format="csv")
    assert (csv.text, csv.headers["ladderdb-cut"]) == ("a\n'=1\n", "limit")


def test_it_is_clean_unless_asked_and_db_chooses_the_list(server):
    def found(**values):
        return [
            one["word"] for one in server.ask("/api/crossword", pattern="sh?t", **values).result
        ]

    assert set(found(clean="false")) - set(found()) >= {"shit"}
    assert server.ask("/api/stats", db="web2").result["words"] == 234_369


def test_a_post_may_be_a_form_json_or_a_file(server):
    def post(route, body, kind):
        return server.ask(f"/api/{route}", "POST", body, {"Content-Type": kind}).result

    expected = server.ask("/api/batch", pairs="cold,warm\nzzz,cat").result
    assert [row["status"] for row in expected] == ["ok", "unknown_word"]
    assert post("batch", b"cold,warm\nzzz,cat", "text/csv") == expected
    assert (
        post("batch", json.dumps({"pairs": "cold,warm\nzzz,cat"}), "application/json") == expected
    )
    assert (
        post("batch", "pairs=cold,warm%0Azzz,cat", "application/x-www-form-urlencoded") == expected
    )
    file = base64.b64decode(
        server.ask("/api/grid", grid="QX./..#", title="T", file="puz").result["base64"]
    )
    assert ladderdb.Grid.read(io.BytesIO(file)).title == "T"
    slots = post("grid", file, "application/octet-stream")["slots"]
    assert (slots[0]["name"], slots[0]["count"]) == ("1A", 0)


def test_the_cookbook_has_every_query_of_the_manual(server):
    manual = (ROOT / "docs" / "sql.md").read_text(encoding="utf-8")
    recipes = server.ask("/api/cookbook").result
    assert len(recipes) == len(re.findall("^```sql", manual, re.MULTILINE))
    assert server.ask("/api/sql", query=recipes[0]["query"]).result[0].keys() == {"word", "degree"}


@pytest.mark.parametrize(
    ("path", "status", "code", "words"),
    [
        ("solve?start=cold", 400, "invalid", "Give end."),
        ("solve?start=cold&end=wram", 400, "unknown_word", "warm"),
        ("solve?start=cold&end=hot", 400, "length_mismatch", "moves=change,add-remove"),
        ("solve?start=cold&end=warm&comon=1", 400, "invalid", "no use for 'comon'"),
        ("solve?start=cold&end=warm&all=maybe", 400, "invalid", "true or false"),
        ("solve?start=cold&end=warm&end=cool", 400, "invalid", "more than once"),
        ("solve?start=cold&end=warm&timeout=61", 400, "invalid", "up to 60 seconds"),
        ("find?query=a&limit=x", 400, "invalid", "whole number"),
        ("find?query=a&limit=100001", 400, "invalid", "from 0 to 100000"),
        ("anagram?letters=cat&sort=up", 400, "wrong_type", "one of alpha"),
        ("puzzle?date=soon", 400, "invalid", "date takes a date"),
        ("puzzle?date=2027-01-04&seed=1", 400, "conflict", "date sets the seed"),
        ("play?start=cold&end=warm&format=csv", 400, "invalid", "no CSV"),
        ("sql?query=DELETE+FROM+words", 400, "sql", "read-only"),
        ("sql?query=ATTACH+'other.db'+AS+other", 400, "sql", "read-only"),
        ("sql?query=SELECT+zeroblob(999999)+FROM+words", 400, "over_limit", "16 MiB"),
        ("fill?grid=grid.txt/x", 400, "invalid", "Row 2 has 1 cell"),
        ("stats?db=./english.db", 404, "not_found", "english, web2, modern"),
        ("sql?query=SELECT+1&attach=a=./web2.db", 404, "not_found", "no list"),
        ("ingest", 404, "not_found", "no route"),
    ],
)
def test_an_error_has_a_status_a_code_and_its_cause(server, path, status, code, words):
    response = server.ask(f"/api/{path}")
    assert response.refusal == (status, code)
    assert words in response.json["error"]["message"]


@pytest.mark.parametrize("route", ["grid", "fill", "batch"])
def test_a_body_that_unpacks_to_a_vast_file_is_refused(server, route):
    body = gzip.compress(b"." * 2**20) * 400
    response = server.ask(f"/api/{route}", "POST", body, {"Content-Type": "application/gzip"})
    assert response.refusal == (400, "over_limit")
    assert "16 MiB" in response.json["error"]["message"]


def test_a_new_worker_loads_no_heavy_library_before_a_route_needs_it():
    start = "import sys; from ladderdb.web import jobs; jobs._prepare(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", start], text=True).split())
    assert "ladderdb.commands.solve" in loaded
    assert loaded.isdisjoint({"numpy", "sqlalchemy", "alembic", "chardet", "jinja2", "rustworkx"})
