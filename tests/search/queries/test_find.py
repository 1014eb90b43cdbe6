"""The query language against a brute force that shares no code with it."""

import re
import subprocess
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, LadderdbError
from tests import naive
from tests.support import LADDERDB, database_of, ingest_scores, scored_lists

ALPHABET = "abé"


def found(db, query, **options):
    return [" ".join(one.words) for one in db.find(query, **options)]


# A generated pattern is (its text, a test of (text, the variables' values, the list)).
def token(text):
    return text, lambda s, env, words: naive.fits([text], s)


def variable(name, turned=False):
    return "~" * turned + name, lambda s, env, words: s[:: -1 if turned else 1] == env[name]


def listed(sign):
    return sign, lambda s, env, words: len(s) > 1 and s[:: -1 if sign == "<" else 1] in words


def row(parts):
    def fits(parts, s, *rest):
        if not parts:
            return not s
        cuts = range(len(s) + 1)
        return any(parts[0][1](s[:n], *rest) and fits(parts[1:], s[n:], *rest) for n in cuts)

    return "".join(text for text, _ in parts), lambda *given: fits(parts, *given)


def digits(tokens):
    return f"({''.join(tokens)})", lambda s, env, words: naive.fits(tokens, s)


def anagram(letters, extra):
    def fits(s, env, words):
        spare = len(s) - len(letters)
        enough = spare >= extra.count(".") if "*" in extra else spare == extra.count(".")
        return enough and not Counter(letters) - Counter(s)

    return f"(/{letters}{extra})", fits


def bank(inner, letters):
    text, fits = inner
    return f"(({text})/{letters})", lambda s, *r: fits(s, *r) and not Counter(s) - Counter(letters)


def misprint(inner, exact):
    text, fits = inner

    def one_wrong(s, *rest):
        near = (s[:at] + letter + s[at + 1 :] for at in range(len(s)) for letter in ALPHABET + "z")
        return not exact if fits(s, *rest) else any(fits(other, *rest) for other in near)

    return f"({'' if exact else '?'}`({text}))", one_wrong


def combined(inner):
    return st.one_of(
        st.lists(inner, min_size=2, max_size=3).map(row),
        st.builds(lambda p: (f"(!({p[0]}))", lambda *a: not p[1](*a)), inner),
        st.builds(lambda p: (f"~({p[0]})", lambda s, *a: p[1](s[::-1], *a)), inner),
        st.builds(
            lambda p: (f"(2-3:{p[0]})", lambda s, *a: 2 <= len(s) <= 3 and p[1](s, *a)), inner
        ),
        st.builds(
            lambda p, q: (f"({p[0]}&{q[0]})", lambda *a: p[1](*a) and q[1](*a)), inner, inner
        ),
        st.builds(lambda p, q: (f"({p[0]}|{q[0]})", lambda *a: p[1](*a) or q[1](*a)), inner, inner),
        st.builds(bank, inner, st.text(ALPHABET, min_size=2, max_size=4)),
        st.builds(misprint, inner, st.booleans()),
    )


tokens = st.sampled_from([*"abé.**@#", "[ab]", "[^a]"]).map(token)
leaves = st.one_of(
    tokens,
    tokens,
    st.sampled_from("<>").map(listed),
    st.builds(anagram, st.text(ALPHABET, min_size=1, max_size=3), st.sampled_from(["", ".", "*"])),
)
patterns = st.recursive(leaves, combined, max_leaves=5)
numbered = st.lists(st.sampled_from("112*a"), min_size=2, max_size=4).map(digits)
variables = st.builds(variable, st.sampled_from("AB"), st.booleans())
flat = st.lists(variables | variables | tokens, min_size=1, max_size=3).map(row)
tangled = st.recursive(variables | tokens, combined, max_leaves=3)
CONSTRAINTS = {
    "|A|=1": lambda a, b: len(a) == 1,
    "|B|>=2": lambda a, b: len(b) >= 2,
    "|AB|=3-4": lambda a, b: 3 <= len(a + b) <= 4,
    "!=AB": str.__ne__,
    "!=B<A": str.__gt__,
    "A=(*a)": lambda a, b: a.endswith("a"),
    "B=(A.)": lambda a, b: b[:-1] == a,
    "|B|=0-1": lambda a, b: len(b) <= 1,
}


@settings(max_examples=30)
@given(scored_lists(ALPHABET, 1, 4, most=40), st.lists(patterns | numbered, min_size=8, max_size=8))
def test_any_pattern_agrees_with_brute_force(scores, queries):
    with database_of(scores) as db:
        for text, fits in queries:
            expected = [word for word in scores if fits(word, {}, scores)]
            assert found(db, text) == sorted(expected, key=lambda w: (-scores[w], w)), text


@settings(max_examples=50)
@given(
    scored_lists(ALPHABET, 1, 4, most=24),
    st.permutations([variable("A"), variable("B", turned=True)]).map(row),
    st.lists(flat | tangled, min_size=1, max_size=2),
    st.sets(st.sampled_from(sorted(CONSTRAINTS)), max_size=2),
    st.booleans(),
)
def test_any_equation_agrees_with_brute_force(scores, binding, others, constraints, last):
    clauses = [*others, binding] if last else [binding, *others]
    query = ";".join([*(text for text, _ in clauses), *sorted(constraints)])
    pieces = {w[a:b] for w in scores for a in range(5) for b in range(5)}
    expected = set()
    for a, b in product(pieces - {""}, {piece[::-1] for piece in pieces}):
        env = {"A": a, "B": b}
        binds = a + b[::-1] in scores or b[::-1] + a in scores
        if (
            binds
            and (b or "|B|=0-1" in constraints)
            and all(CONSTRAINTS[c](a, b) for c in constraints)
        ):
            fitting = ([w for w in scores if fits(w, env, scores)] for _, fits in clauses)
            expected.update(map(" ".join, product(*fitting)))
    with database_of(scores) as db:
        assert sorted(found(db, query)) == sorted(expected), query


@settings(max_examples=30)
@given(
    st.lists(
        st.text() | st.text("abAB.*[]^-@1<>/`?~!&|():;= 7", max_size=14), min_size=150, max_size=150
    )
)
def test_any_text_gives_results_or_a_one_line_error(texts):
    with database_of(["ab", "ba", "aab"]) as db:
        for text in texts:
            try:
                assert all(one.words for one in db.find(text))
            except LadderdbError as error:
                assert "\n" not in str(error)  # noqa: PT017


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("ab[c", "character 3: 'ab▶[c'"),
        ("a & (b | c", "character 5: 'a & ▶(b | c'"),
        ("a & ", "Expected a pattern at character 5"),
        ("ab)", "character 3"),
        ("a$", "'$' has no meaning"),
        ("A;|B|=3", "No word has the variable B at character 3"),
        ("A;|A|=5-2", "backwards"),
        ("A;|A|", "Expected a length"),
        ("[z-a]", "backwards"),
        ("", "needs a pattern"),
        ("(" * 99 + "a" + ")" * 99, "nested too deeply"),
    ],
)
def test_a_syntax_error_points_at_its_place(modern, query, place):
    with pytest.raises(InputError) as caught:
        modern.find(query)
    assert (place in str(caught.value), caught.value.parameter) == (True, "query")


def test_ukacd_gives_the_results_published_for_qat(published_list):
    expected = {
        "l.......v": "leitmotiv lermontov",
        "#@#@#@#@#@#@#@": "pararosaniline recapitulative rehabilitative supererogative"
        " verisimilitude",
        "-6:x*a": "xema xenia xeroma xhosa xoana xosa xyloma",
        "`bonge": "binge bodge bonce bongo bongs bonne bonze bouge conge longe",
        "7-:*/rpoyesdif": "perfidy periods prosify spidery",
        "kn* & <": "knaps knar knit knits knob knot knots know knub knuts",
    }
    with published_list("ukacd17.txt", squash=True, fold_accents=True) as db:
        assert {query: " ".join(sorted(found(db, query))) for query in expected} == expected


def cuts(word):
    return [(word[:at], word[at:]) for at in range(1, len(word))]


# For each query, the results that a word suggests. They count if all their words are listed.
WORKED_BY_HAND = {
    "l.......v": lambda w: [(w,)] * (len(w) == 9 and w[0] + w[-1] == "lv"),
    "/triangle": lambda w: [(w,)] * (sorted(w) == sorted("triangle")),
    "A~A": lambda w: [(w,)] * (w == w[::-1] and len(w) % 2 == 0),
    "AqBzC": lambda w: [(w,)] * bool(re.fullmatch(".+q.+z.+", w)),
    "A;~A": lambda w: [(w, w[::-1])],
    "AkB;AlB": lambda w: [(w, f"{a}l{b[1:]}") for a, b in cuts(w)[:-1] if b[0] == "k"],
    "AB;BA;|A|=2;|B|=2;!=AB": lambda w: [(w, w[2:] + w[:2])] * (len(w) == 4 and w[:2] != w[2:]),
    "AB;BA": lambda w: [(w, b + a) for a, b in cuts(w)],
    "Atime;Btime;AB": lambda w: [(f"{a}time", f"{b}time", w) for a, b in cuts(w)],
    "A~B;B~A;|A|=3;|B|=3": lambda w: [(w, w[::-1])] * (len(w) == 6),
    "ABC;CBA;|A|=1;|C|=1;!=AC": (
        lambda w: [(w, w[-1] + w[1:-1] + w[0])] * (len(w) > 2 and w[0] != w[-1])
    ),
}


@pytest.mark.parametrize("query", WORKED_BY_HAND)
def test_a_whole_list_gives_what_is_worked_out_by_hand(modern, query):
    listed = {word for (word,) in modern.sql("SELECT word FROM words")}
    possible = (words for word in listed for words in WORKED_BY_HAND[query](word))
    results = list(modern.find(query))
    expected = set(filter(listed.issuperset, possible))
    assert sorted(one.words for one in results) == sorted(expected) != []
    assert [one.score for one in results] == sorted((one.score for one in results), reverse=True)


def test_a_word_clause_can_have_a_second_pattern(modern):
    assert found(modern, "A~A=n*") == ["noon", "naan"]


def test_endless_results_stream_and_stop_on_time(cli):
    assert len(cli("find 'A;B;C' --db modern --limit 5 --format plain").lines) == 5
    outcome = cli("find 'ABCDEFG;GFEDCBA;zzzz*&A' --db modern --timeout 1e-9")
    assert (outcome.status, "time-out" in outcome.err) == (1, True)


def test_phrases_are_shown_as_written_and_chosen_by_their_lengths(cli):
    [one] = cli("find 'ic.c*m' --lengths 3,5 --format json").json
    assert (one["words"], one["display"]) == (["icecream"], ["ice cream"])
    assert cli("find ic.c*m --lengths 4,4").status == 1
    assert cli("crossword ic?,c???m --db english").lines == ["ice cream", "1 match"]
    scored = cli("crossword ic?c???m --lengths 3,5 --db english --scores").lines[0]
    assert scored == f"{one['score']:3}  ice cream"
    assert "Spaces in a pattern are ignored" in cli("crossword 'ab- -rd'").err


def test_capitals_that_are_surely_letters_get_a_note(cli):
    ingest_scores(["elephant", "noon"], "a.db")
    assert "write '?l??h???'" in cli("find ?L??H??? --db a.db").err
    assert "write 'n??n'" in cli("find N??N --db a.db").err
    assert cli("find A~A --db a.db").err == ""


def test_a_bare_number_is_told_how_to_be_a_length(cli):
    assert "For a length, write '7:*'." in cli("find 7").err
    assert cli("find 1221").err == ""
    assert "A word has from 1 to" in cli("find '*' --lengths 0").error


def test_a_query_may_start_with_a_dash(cli):
    assert sorted(cli("find -3:z*p --db web2 --format plain").lines) == ["zep", "zip"]


def test_hidden_words_cross_spaces_in_either_direction(modern):
    assert found(modern, "5:*", hidden="She a thief? No!") == ["thief", "heath"]
    assert found(modern, "8:*", hidden="Stre sse d!", reversed=True) == ["desserts"]
    assert found(modern, "A;A.;|A|=4", hidden="She a thief") == ["heat heath"]


@pytest.mark.parametrize("command", ["find", "crossword"])
def test_a_regular_expression_is_searched_for_and_can_be_stopped(cli, command):
    line = f"{command} --db web2 --format plain --regex"
    assert cli(f"{line} '^(n)(.)\\2\\1$' --common").lines == ["noon"]
    assert "not a regular expression" in cli(f"{line} '('").error
    assert "time-out" in cli(f"{line} '^(((.*)*)*)*!' --timeout 0.5").err


@pytest.mark.parametrize("query", ["s*", "*e* & 4:!*a*", "/stare", "5:1*1"])
def test_a_limit_gives_the_start_of_the_whole_order(english, query):
    whole = list(english.find(query))
    for limit in (1, 1_500):
        assert list(english.find(query, limit=limit)) == whole[:limit]


def test_a_pipe_gets_the_note_on_capitals_before_the_results(english):
    command = [*LADDERDB, "find", "A??LE"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.stdout.startswith("Capitals are variables here. For letters, write 'a??le'.")
    assert done.stdout.count("Capitals are") == 1
