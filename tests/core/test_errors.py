import ast
import datetime
import inspect
import io
import pickle
import re

import numpy as np
import pytest

import ladderdb
from ladderdb import InputError, LadderdbError, Rules, WordFilter
from ladderdb.commands import load, names
from tests.support import ROOT

LIBRARY = [
    path
    for path in (ROOT / "ladderdb").rglob("*.py")
    if {"cli", "commands", "web"}.isdisjoint(path.parts)
]
GOOD = {
    "kind": "search",
    **dict.fromkeys(["start", "end", "word", "text", "pattern", "rack", "letters"], "dog"),
    "board": "dog/cat",
    "length": 3,
    "ladder": ["dog"],
    "pairs": [],
    "query": "SELECT 1",
    "stream": io.StringIO(),
    "source": io.BytesIO(b"dog cat"),
    "rows": [["a"]],
    "first": datetime.date(2027, 1, 1),
    "days": 1,
    "within": 1,
    "grid": "d.g",
    "slot": "1A",
    "ladders": [],
    "boards": [],
}


@pytest.mark.parametrize(
    ("ask", "code", "parameter", "hint"),
    [
        (lambda db: db.solve("dog", "work"), "length_mismatch", "end", "moves='change,add-remove'"),
        (lambda db: db.solve("cats", "work"), "unknown_word", "start", "db='modern'"),
        (lambda db: db.crossword("a["), "invalid", "pattern", ""),
        (lambda db: db.builder("a" * 41), "over_limit", "rack", ""),
        (lambda db: db.builder("abc", require="z"), "conflict", "require", ""),
        (lambda db: db.sql("SELECT :x"), "sql", "query", "params"),
        (lambda db: ladderdb.open("./none.db"), "missing", "db", "ingest_list("),
    ],
)
def test_an_error_has_a_code_a_parameter_and_a_hint(web2, ask, code, parameter, hint):
    with pytest.raises(LadderdbError) as caught:
        ask(web2)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.code, error.parameter) == (code, parameter)
        assert hint in error.hint
        assert str(error) == f"{error.cause} {error.hint}".strip()


def test_the_library_names_no_flag_and_only_options_that_exist():
    declared = {
        one.library_name for name in names() for one in load(name).parameters("command line")
    }
    texts = []
    for path in LIBRARY:
        source = path.read_text(encoding="utf-8")
        if path.parent.name != "pdf":  # whose flags are a browser's
            texts += [n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant)]
        for name in re.findall(r'Option\("(\w+)"', source):
            assert name in declared
    assert [t for t in texts if isinstance(t, str) and re.search(r"(^|\s)--[a-z]{2}", t)] == []


def public_calls(db):
    game, boggle = db.play("dog", "cat"), db.boggle_game("dog/cat")
    methods = [getattr(db, name) for name in dir(db) if name[0] != "_"]
    return [
        *filter(inspect.ismethod, methods),
        *(game.move, boggle.enter, db.boggle_solver().solve),
        *(ladderdb.open, ladderdb.ingest_list, ladderdb.upgrade, ladderdb.database_path),
        *(ladderdb.shake, ladderdb.Board, ladderdb.Board.parse, ladderdb.Board.read),
        *(ladderdb.PairFile, ladderdb.Budget, Rules, WordFilter),
    ]


def test_every_argument_of_the_wrong_type_is_an_input_error(web2):
    for call in public_calls(web2):
        parameters = inspect.signature(call).parameters.values()
        needed = {
            p.name: GOOD[p.name] for p in parameters if p.default is p.empty and p.name in GOOD
        }
        for p in parameters:
            if p.kind == p.VAR_KEYWORD:
                continue  # a kind's own options, which the worksheets' tests hold
            rest = [object()] if p.kind == p.VAR_POSITIONAL else []
            with pytest.raises(InputError) as caught:
                call(*rest, **needed | ({} if rest else {p.name: object()}))
            assert (caught.value.code, caught.value.parameter) == ("wrong_type", p.name), call


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda db: db.solve("dog", "cat", WordFilter()), "be a Rules, not a WordFilter"),
        (lambda db: db.crossword("a", sort="best"), "one of alpha, score, length, not 'best'"),
        (lambda db: db.crossword("a", length=(1, 2, 3)), "`length` must be"),
        (lambda db: db.check(["dog", 5]), "a Sequence of text"),
        (lambda db: db.with_clues("cat/ore/wed", {"cat": 5}), "only text, but it has 5"),
        (lambda db: db.worksheet("scramble", clues={"cat": 5}), "only text, but it has 5"),
        (lambda db: WordFilter(avoid=[b"dog"]), "`avoid` must be"),
        (lambda db: ladderdb.ingest_list(b"cat"), "io.BytesIO"),
    ],
)
def test_a_wrong_argument_is_told_what_would_be_right(web2, ask, message):
    with pytest.raises(InputError, match=message):
        ask(web2)


def test_values_that_only_resemble_their_types_are_welcome(web2):
    allowed = WordFilter(min_score=np.int64(90), avoid=(word for word in ["dog"]), proper=0)
    found = web2.crossword(np.str_("do*"), length=[np.int32(3), 3], words=allowed)
    plainly = web2.crossword("do?", words=WordFilter(min_score=90, avoid=["dog"], proper=False))
    assert [match.word for match in found] == [match.word for match in plainly] != []
    assert web2.check(np.array(["dog", "dot"])).valid
