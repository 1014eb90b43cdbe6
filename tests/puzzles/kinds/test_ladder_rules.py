"""The ladder's games, and one table of them through the Python rules and the JavaScript ones."""

import json
import random

import pytest

import ladderdb
from ladderdb.commands.text import ladder_game
from tests.puzzles.modules import database, run_module

PLAY = """async ({game: {puzzle, words}, typed}) => {
    const rules = await import("/kinds/ladders/rules.js");
    const { WordList } = await import("/kinds/ladders/word_list.js");
    const { spelled } = await import("/players/spelling.js");
    const list = new WordList(words);
    const ladder = [puzzle.start];
    const turns = typed.map((text) => {
        const word = spelled(text, puzzle.spelling);
        const fault = rules.faultOf(list, rules.lastOf(ladder), word);
        if (fault) return [fault.kind, fault.message.split(" Near spellings")[0].toLowerCase()];
        ladder.push(word);
        if (word === puzzle.end) return [];
        return [rules.deadEnd(puzzle, list, ladder), rules.hint(puzzle, list, ladder).message];
    });
    const { won, share } = rules.result(puzzle, ladder, 2);
    return { turns, won, share: `ladderdb: ${share}`, par: puzzle.par };
}"""


def turn(game, text):
    if fault := game.move(text):
        # A page has no displays, so it quotes a name in lower case.
        return [fault.kind, fault.message.split(" Near spellings")[0].lower()]
    return [] if game.won else [ladder_game.dead_end(game), ladder_game.hint(game)]


def played(db, start, end, next_text, most):
    """What a player typed, with the game, and what the Python rules made of it."""
    game, typed, turns = db.play(start, end), [], []
    while not game.won and len(typed) < most:
        typed.append(next_text(game))
        turns.append(turn(game, typed[-1]))
    share = ladder_game.spoiler_free(game, 2)
    given = {"game": db.game("ladder", start=start, end=end), "typed": typed}
    return given, {"turns": turns, "won": game.won, "share": share, "par": game.par}


def clumsy(db, chance):
    def next_text(game):
        here = game.ladder[-1]
        at = chance.randrange(len(here))
        slip = here[:at] + chance.choice("aeinrst4") + here[at + 1 :]
        wander = chance.choice(db.neighbours(here)).word
        onward = (game.way_on() or game.ladder)[:2][-1]
        others = [slip, here[1:], game.end, "Paul", f" {wander.upper()}"]
        return chance.choice([wander, onward, onward, chance.choice(others), chance.choice(others)])

    return next_text


def test_seeded_games_are_judged_alike_in_python_and_javascript(browser, english, web2):
    table = [
        played(db, puzzle.start, puzzle.end, clumsy(db, random.Random(seed)), 14)
        for db, length in ((english, 3), (english, 4), (english, 5), (web2, 4))
        for seed, puzzle in enumerate(db.puzzles(count=2, length=length, seed=1))
    ]
    dead_end_and_loop = iter(["atop", "atom", "atop", "stop"])
    table.append(played(english, "stop", "warm", lambda _: next(dead_end_and_loop), 4))
    given, expected = zip(*table, strict=True)
    assert run_module(browser, PLAY, given) == list(expected)
    said = json.dumps(expected)
    for kind in ("length", "unknown", "not_a_step", "a name", "Dead end", "that way", "Solved"):
        assert kind in said


@pytest.mark.parametrize(
    ("options", "words", "typed"),
    [
        ({"language": "tr"}, "kır kir kar kaz", ["KIR", "KİR", "KAR", "KAZ"]),
        ({"language": "de", "fold_accents": True}, "baer beer bier", ["BÄR", "Béer", "bier"]),
        ({"language": "es", "fold_accents": True}, "año ano uno", ["AÑO", "ÁNO", "uno"]),
        ({"language": "el"}, "φως πως πας", ["πωσ", "ΠΩΣ", "ΠΑΣ"]),
        ({"language": "fr"}, "fée fie vie", ["fe\u0301e", "fee", "\ufb01e", "vie"]),
        ({"squash": True}, "cant want went", ["can't", "w-a n.t", "went"]),
    ],
)
def test_typed_words_are_spelled_as_the_list_is(browser, tmp_path, options, words, typed):
    words, texts = words.split(), iter(typed)
    with database(tmp_path, words, **options) as db:
        given, expected = played(db, words[0], words[-1], lambda _: next(texts), len(typed))
    assert expected["won"]
    assert run_module(browser, PLAY, [given]) == [expected]


def test_ladders_of_one_length_share_their_words_and_each_document_is_small(english):
    first, second = (english.game("ladder", start="cold", end=end) for end in ("warm", "heat"))
    assert first["puzzle"] != second["puzzle"]
    assert first["words"] == second["words"]
    assert len(json.dumps(first["puzzle"])) < 4000


def test_any_word_may_be_typed_but_only_the_audiences_are_shown(english):
    kids = ladderdb.WordFilter(audience="kids")
    game = english.game("ladder", start="cold", end="warm", words=kids)
    puzzle, words = game["puzzle"], game["words"]
    assert {"wold", "shit", "paul name"} <= set(words)
    assert (puzzle["par"], puzzle["count"]) == (4, 3)
    assert all("wold" not in ladder for ladder in puzzle["ladders"])


@pytest.mark.parametrize(
    ("end", "cause"),
    [("cold", "starts and ends"), ("xqzt", "not in the list"), ("ugly", "no ladder")],
)
def test_ends_that_make_no_game_are_refused(english, end, cause):
    with pytest.raises(ladderdb.LadderdbError, match=cause):
        english.game("ladder", start="cold", end=end)
