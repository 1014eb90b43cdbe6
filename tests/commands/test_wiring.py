"""Every declared parameter of every command does something, and the same on both front ends."""

import base64
import dataclasses
import functools
import inspect
import io
import json
from pathlib import Path

import pytest

import ladderdb
from ladderdb.cli import boggle_prompts, ladder_prompts, menu_prompts, previewing, serving
from ladderdb.commands import load, names
from ladderdb.formats import records, submissions

SHEETS = ("week", "search", "crisscross", "scramble", "long-ladder", "builder", "mini")
SHEETS += ("match", "gaps")
# These take far longer over the many words that they would choose than over a short list.
SLOW_SHEETS = ("week", "crisscross")
BOGGLE_DOCUMENT = {"kind": "boggle", "rows": ["at", "tc"], "words": ["cat"], "shortest": 3}
BOGGLE_DOCUMENT |= {"used": [], "left_out": []}
PARTIAL_DOCUMENTS = json.dumps(
    [BOGGLE_DOCUMENT | {"left_out": [{"word": "ox", "reason": "short"}]}]
)
CLUED_DOCUMENTS = json.dumps(
    [BOGGLE_DOCUMENT | {"items": [{"word": "cord", "display": "cord", "clue": ""}]}]
)

# A question for each command, by keyword. Bytes are the text of a file.
QUESTIONS = {
    "solve": {"start": "cold", "end": "warm"},
    "neighbours": {"word": "cold"},
    "check": {"ladder": "cold cord card"},
    "batch": {"file": b"from,to\ncold,warm\ncat,zzz\n"},
    "find": {"query": "c???"},
    "crossword": {"pattern": "c???"},
    "anagram": {"letters": "stop"},
    "builder": {"rack": "stop"},
    "wordle": {"guesses": "cold=g..."},
    "define": {"word": "cold"},
    "play": {"start": "cold", "end": "warm"},
    "boggle solve": {"board": "cat/ode"},
    "boggle shake": {"seed": 1, "count": 1},
    "boggle play": {"board": "cat/ode"},
    "game": {"game": "ladder", "seed": 1},
    "puzzle": {"seed": 1},
    "calendar": {"seed": 1, "days": 2},
    "worksheet ladders": {"seed": 1, "count": 1, "length": 3},
    "worksheet boggle": {"seed": 1, "count": 1, "min_words": 1},
    **{f"worksheet {kind}": {"seed": 1} for kind in SHEETS},
    **{f"worksheet {kind}": {"seed": 1, "words": b"cat\ncart\ntrap\n"} for kind in SLOW_SHEETS},
    "worksheet page": {"documents": json.dumps([BOGGLE_DOCUMENT])},
    "site": {"folder": "site", "first": "2027-01-01", "days": 1, "games": "boggle", "seed": 1},
    "preview": {"folder": "site"},
    "hardest": {"length": 3},
    "fill": {"grid": "c../.../...", "seed": 1},
    "grid": {"grid": "c../.../..."},
    "grid layout": {"entries": "ore", "size": "3", "seed": 1},
    "grid check": {"grid": "cat/ore/wed"},
    "grid export": {"grid": "cat/ore/wed", "target": "out.html"},
    "stats": {"length": 3, "distances": True},
    "sql": {"query": "SELECT word FROM words LIMIT 3"},
    "export": {"length": 3},
    "analyse": {"length": 3},
    "ingest": {"sources": b"cat\ndog\n", "db": "./new.db"},
    "words add": {"words": "emu", "db": "./edited.db"},
    "words remove": {"words": "cat", "db": "./edited.db"},
}

# Another value for each parameter: by keyword, or by command and keyword. A flag needs none.
# A dictionary changes several at once, where None leaves one out.
OTHER_VALUES = {
    "age": 11,
    "allow_host": "school.example",
    "attach": "other=web2",
    "audience": "kids",
    "spelling": "uk",
    "topic": "animals",
    "avoid": "word",
    "best": 2,
    "blanks": 1,
    "board": "dog/ate",
    "clue": "chilly",
    "clues": b"cord,A string\n",
    "column": "1",
    "columns": "to,from",
    "count": 2,
    "date": {"date": "2026-12-31", "seed": None},
    "daily": {"daily": True, "seed": None},
    "days": 3,
    "directions": "8",
    "end": "card",
    "entries": "are",
    "exclude": b"2027-01-01 cold warm\n",
    "extract": r"(?P<word>\w+)",
    "first": "2026-12-31",  # a past day, so never the default
    "form": "words",
    "grid": "d../.../...",
    "guesses": "warm=.g..",
    "hidden": "music old",
    "hints": {"hints": 2, "ladder": "cord word ward warm"},
    "host": "localhost",
    "include": "pots",
    "kinds": "gaps,search",
    "known": {"known": "1=c", "codeword": True, "pattern": "1 2 3"},
    "ladder": "cord word",
    "language": "en",
    "length": 3,
    "lengths": "4",
    "letters": "team",
    "limit": 1,
    "lists": "modern",
    "max_words": 2,
    "member": "words.txt",
    "min_length": 4,
    "min_score": 75,
    "min_words": 2,
    "moves": "change,anagram",
    "output": "out.csv",
    "override": b"emu 50\n",
    "page": "out.html",
    "paper": {"paper": "a4", "page": "out.html"},
    "param": "n=1",
    "pattern": "s???",
    "picture": "out.svg",
    "points": "scrabble",
    "port": 1,
    "prefer": b"cat\n",
    "puzzle_score": 80,
    "query": "d???",
    "rack": "team",
    "region": "nw",
    "rejects": "rejects.csv",
    "require": "p",
    "reversed": {"reversed": True, "hidden": "dlock"},
    "rules": "big",
    "seed": 2,
    "size": 5,
    "slot": {"slot": "1A", "seed": None},
    "sort": "length",
    "sources": "modern",
    "start": "cord",
    "steps": 3,
    "target": "out.txt",
    "timeout": 50,
    "title": "Friday",
    "via": "card",
    "with_letters": "d",
    "within": 2,
    "without_letters": "d",
    "word": "card",
    "words": b"cold\nwarm\n",
    ("analyse", "length"): 4,
    ("words add", "score"): 40,
    ("words add", "words"): "owl",
    ("words remove", "words"): "dog",
    ("batch", "file"): b"cat,dog\n",
    ("batch", "format"): "jsonl",
    ("batch", "header"): False,
    ("batch", "reasons"): 1,
    ("batch", "sheet"): "1",
    ("boggle play", "file"): {"file": b"dog\nate\n", "board": None},
    ("boggle play", "words"): "cat",
    ("boggle solve", "file"): {"file": b"dog\nate\n", "board": None},
    ("check", "file"): {"file": b"cat cot\n", "ladder": None},
    ("check", "header"): {"header": False, "file": b"cat cot\n", "ladder": None},
    ("check", "member"): {"member": "a", "file": b"cat cot\n", "ladder": None},
    ("check", "sheet"): {"sheet": "1", "file": b"cat cot\n", "ladder": None},
    ("crossword", "codeword"): {"codeword": True, "pattern": "1 2 3"},
    ("crossword", "regex"): {"regex": True, "pattern": "c..d"},
    ("export", "format"): "dot",
    ("export", "length"): 4,
    ("export", "word"): {"word": "cat", "length": None},
    ("export", "within"): {"within": 1, "word": "cat", "length": None},
    ("fill", "limit"): {"limit": 1, "slot": "1A", "seed": None},
    ("find", "regex"): {"regex": True, "query": "c..d"},
    ("game", "board"): {"game": "boggle", "board": "cat/ode", "seed": None},
    ("game", "end"): {"start": "cold", "end": "card", "seed": None},
    ("game", "game"): "boggle",
    ("game", "grid"): {"game": "mini", "grid": "cat/ore/wed", "seed": None},
    ("game", "plain_q"): {"game": "boggle", "board": "qat/ode", "plain_q": True, "seed": None},
    ("game", "size"): {"game": "boggle", "size": 5},
    ("game", "start"): {"start": "cord", "end": "warm", "seed": None},
    ("grid", "file"): "puz",
    ("grid", "suggest"): {"suggest": True, "grid": "cat/.../..."},
    ("grid layout", "size"): "3x5",
    ("grid export", "author"): "Ann",
    ("grid export", "clues"): b"1A,A pet\n",
    ("grid export", "copyright"): "© Ann",
    ("grid export", "file"): "html",
    ("grid export", "target"): "out.ipuz",
    ("hardest", "length"): 4,
    ("hardest", "limit"): {"limit": 1, "min_score": 90, "length": 4},
    ("ingest", "scores"): "none",
    ("ingest", "sheet"): "1",
    ("ingest", "sources"): b"emu\nowl\n",
    ("neighbours", "limit"): {"limit": 1, "within": 2},
    ("neighbours", "timeout"): {"timeout": 50, "within": 2},
    ("play", "daily"): {"daily": True, "start": None, "end": None},
    ("play", "length"): {"length": 3, "start": None, "end": None},
    ("play", "seed"): {"seed": 2, "start": None, "end": None},
    ("play", "steps"): {"steps": 3, "start": None, "end": None},
    ("preview", "folder"): "other",
    ("site", "folder"): "other",
    ("site", "games"): "ladder",
    ("site", "pins"): {"pins": "2027-01-01=cold,warm", "games": "ladder", "seed": None},
    ("site", "proof"): "out.html",
    ("site", "redo"): "2027-01-01",
    ("site", "puzzles"): {"puzzles": b"2027-01-01 cold warm\n", "games": "ladder", "seed": None},
    ("solve", "limit"): {"limit": 1, "every": True},
    ("sql", "query"): "SELECT 1",
    ("stats", "distances"): {"distances": None, "clean": False},
    ("stats", "length"): 4,
    ("wordle", "answers"): b"cart\ncamp\n",
    ("wordle", "length"): {"length": 3, "guesses": None},
    ("worksheet boggle", "title"): {"title": "Friday", "page": "out.html", "sheet": True},
    ("worksheet ladders", "length"): 4,
    **{(f"worksheet {kind}", "topic"): {"topic": "animals", "words": None} for kind in SLOW_SHEETS},
    ("worksheet ladders", "title"): {"title": "Friday", "page": "out.html", "sheet": True},
    **{
        (f"worksheet {kind}", "title"): {"title": "Friday", "page": "out.html", "sheet": True}
        for kind in SHEETS
    },
    ("worksheet page", "clues"): {"clues": b"cord,A string\n", "documents": CLUED_DOCUMENTS},
    # The small list is too small for these two to have a page.
    **{
        (f"worksheet {kind}", keyword): {"db": "english"} | change
        for kind in ("builder", "mini")
        for keyword, change in (
            ("page", {"page": "out.html"}),
            ("paper", {"paper": "a4", "page": "out.html"}),
            ("title", {"title": "Friday", "page": "out.html", "sheet": True}),
        )
    },
    ("worksheet page", "documents"): json.dumps([BOGGLE_DOCUMENT] * 2),
    ("worksheet page", "edits"): {"edits": '{"cord": "A string"}', "documents": CLUED_DOCUMENTS},
    ("worksheet page", "week"): {"week": True, "documents": PARTIAL_DOCUMENTS},
    ("worksheet page", "words"): b"Week 6\n1. cold\n2. warm\n",
    "format": "json",
}

# Where the library's argument has another name than the parameter.
REACHES_AS = {
    **{credit: {"grid"} for credit in ("title", "author", "copyright")},
    "board": {"text", "board"},
    "clues": {"documents"},
    "common": {"min_score"},
    "daily": {"seed"},
    "date": {"seed"},
    "edits": {"documents"},
    "file": {"source"},
    "allow_host": {"allowed_names"},
    "browse": {"opens_browser"},
    "kids": {"audience", "kids"},
    "no_repeats": {"repeats"},
    "sql": {"offers_sql"},
    "words": {"ends", "own"},
}
# These choose what is shown or written, so they change the outcome and no call to the library.
ONLY_SHOWN = {
    *("answers", "count", "define", "distances", "every", "explain", "file", "finish", "format"),
    *("give_up", "graph", "hint", "hints", "ladder", "length", "limit", "no_clues", "output"),
    *("page", "picture", "scores", "sheet", "strict", "target", "title", "week", "word", "words"),
    *("suggest", "as_table", "typed", "reasons", "by_length"),
}
# This matters only when the output is there already, and the tests of replacing hold it.
ONLY_GUARDS = {(name, "force") for name in ("fill", "grid export", "grid layout")}
ONLY_GUARDS |= {(name, "force") for name in names() if name.startswith("worksheet")}
# The front ends handle these alike for every command, and other tests hold them.
STANDARD = {
    "command line": {"db", "bom", "encoding"},
    "route": {"db", "bom", "format", "timeout", "wording", "controls"},
}


def keywords(name, front):
    command = load(name)
    if command.only not in (None, front):
        return []
    return [one.keyword for one in command.parameters(front) if one.keyword not in STANDARD[front]]


def on_both_front_ends(name):
    if load(name).continues_in:
        return []  # a game has prompts at the command line, and no JSON
    return sorted({*keywords(name, "command line")} & {*keywords(name, "route")})


def repeats_on_routes():
    """(command, keyword) for each parameter of both front ends that an earlier command has too.

    A route reads it as it did there, and the command line shows what this command does with it.
    One parameter of each command is spared, so that every command's JSON is compared.
    """
    seen, repeats = [], set()
    for name in names():
        declared = {one.keyword: one for one in load(name).parameters("route")}
        shared = on_both_front_ends(name)
        repeats |= {(name, keyword) for keyword in shared[1:] if declared[keyword] in seen}
        seen += [declared[keyword] for keyword in shared]
    return repeats


REPEATS = repeats_on_routes()


def questions(name, keyword, front):
    """A command's question without one parameter's other value, and with it."""
    declared = {one.keyword: one for one in load(name).parameters(front)}
    parameter = declared[keyword]
    if (name, keyword) in OTHER_VALUES:
        other = OTHER_VALUES[name, keyword]
    elif parameter.value_type is bool and not isinstance(OTHER_VALUES.get(keyword), dict):
        other = parameter.default is not True if keyword not in ("proper", "phrases") else False
    else:
        other = OTHER_VALUES[keyword]
    base = {key: value for key, value in QUESTIONS.get(name, {}).items() if key in declared}
    changed = base | (other if isinstance(other, dict) else {keyword: other})
    changed = {
        key: value for key, value in changed.items() if value is not None and key in declared
    }
    if isinstance(other, dict) and None not in other.values():
        base = {key: value for key, value in changed.items() if key != keyword}
    return base, changed


def flattened(name, value):
    """An argument as (name, value) pairs, with those of a filter's or a setting's own fields."""
    if isinstance(value, ladderdb.Budget):
        yield "timeout", value._timeout
    elif dataclasses.is_dataclass(value) and not isinstance(value, ladderdb.Grid | ladderdb.Board):
        for field in dataclasses.fields(value):
            yield from flattened(field.name, getattr(value, field.name))
    elif hasattr(value, "getvalue"):
        yield name, value.getvalue()
    elif isinstance(value, str) and value.endswith(".txt") and Path(value).exists():
        yield name, Path(value).read_bytes()
    elif name == "options":
        for keyword, option in value.items():
            yield from flattened(keyword, option)
    elif name == "sources":
        yield from flattened(name, value[0]) if isinstance(value, tuple) else ()
    elif not callable(value):
        yield name, repr(value)


@pytest.fixture
def arguments(monkeypatch):
    """Collects the arguments of every call to the library, and starts no game or server."""
    seen = set()

    def watch(owner, name, call=True):
        real = getattr(owner, name)

        @functools.wraps(real)
        def watched(*positional, **named):
            for key, value in inspect.signature(real).bind(*positional, **named).arguments.items():
                if key not in ("self", "request", "stream"):
                    seen.update((name, *pair) for pair in flattened(key, value))
            return real(*positional, **named) if call else None

        monkeypatch.setitem(
            vars(owner), name, watched
        ) if owner is ladderdb else monkeypatch.setattr(owner, name, watched)

    for name, member in inspect.getmembers(ladderdb.Database):
        if inspect.isfunction(member) and not name.startswith("_"):
            watch(ladderdb.Database, name)
    for name in ("ingest_list", "edit_list", "analyse", "shake", "sheet", "crossword_sheet"):
        watch(ladderdb, name)
    watch(ladderdb.PairFile, "__init__")
    watch(ladderdb.Board, "parse")
    watch(ladderdb.Board, "read")
    watch(submissions, "read_submissions")
    watch(records, "small_file")
    for prompts in (boggle_prompts, ladder_prompts, menu_prompts, previewing, serving):
        watch(prompts, "run", call=False)
    return seen


@pytest.fixture(scope="module")
def base_outcomes():
    """Most of a command's parameters are compared with one question, so it is asked only once."""
    return {}


@pytest.mark.parametrize(
    ("name", "front", "keyword"),
    [
        (name, front, keyword)
        for name in names()
        for front in STANDARD
        for keyword in keywords(name, front)
        if (name, keyword) not in ONLY_GUARDS
        if front != "route" or (name, keyword) not in REPEATS
    ],
)
def test_a_parameter_reaches_the_library(
    typed, sent, arguments, base_outcomes, name, front, keyword
):
    def outcome_of(values):
        if values.get("db") == "./edited.db":
            ladderdb.ingest_list(io.BytesIO(b"cat\ndog\nhen\n"), db="./edited.db")
        if "redo" in values:
            typed(name, QUESTIONS[name])
        arguments.clear()
        if front == "route":
            reply = sent(name, values)
            assert "error" not in reply
        else:
            reply = typed(name, values)
            assert reply.status != 2, reply.err
            reply = reply.status, reply.out, sorted(Path().glob("out.*"))
        return reply, set(arguments)

    base, other = questions(name, keyword, front)
    if (asked := (name, front, repr(base))) not in base_outcomes:
        base_outcomes[asked] = outcome_of(base)
        for written in Path().glob("out.*"):
            written.unlink()
    before, passed_before = base_outcomes[asked]
    after, passed_after = outcome_of(other)
    [parameter] = (one for one in load(name).parameters(front) if one.keyword == keyword)
    changed = {argument for _, argument, _ in passed_after - passed_before}
    reached = changed & {parameter.library_name, *REACHES_AS.get(keyword, ())}
    is_shown = keyword in ONLY_SHOWN
    assert reached or (is_shown and after != before)


@pytest.mark.parametrize(
    ("name", "keyword"),
    [
        (name, keyword)
        for name in names()
        for keyword in on_both_front_ends(name)
        if (name, keyword) not in REPEATS
    ],
)
def test_the_command_line_and_the_route_give_the_same_json(typed, sent, name, keyword):
    shared = on_both_front_ends(name)
    values = {
        key: value for key, value in questions(name, keyword, "route")[1].items() if key in shared
    }
    if "clean" in shared:
        values = {"clean": True} | values  # since the two have different defaults
    routed = sent(name, values)["result"]
    if name == "batch":
        assert routed == list(map(json.loads, typed(name, values, "--format=jsonl").lines))
        return
    if name == "grid export":  # the command writes the file that the route gives
        printed = typed(name, values, "--format=json", "--output=out.ipuz").json
        assert base64.b64decode(routed.pop("base64")) == Path(printed.pop("path")).read_bytes()
    else:
        printed = typed(name, values, "--format=json").json
    if isinstance(routed, dict):
        routed.pop("summary", None)
        for result in (routed, printed):
            for cost in result.get("explain", {}).values():
                del cost["seconds"], cost["queries"]
    assert routed == printed
