"""One table of word builders through `Database.builder` and through the JavaScript rules."""

import random

import ladderdb
from tests.puzzles.modules import database, run_module

PLAY = """async ({game, typed}) => {
    const rules = await import("/kinds/builder/rules.js");
    const found = [];
    const turns = typed.map((text) => {
        const { word, fault } = rules.judge(game, found, text);
        if (fault) return fault;
        found.push(word);
        return [word, rules.usesEveryLetter(game.puzzle, word)];
    });
    return { turns, won: rules.resultOf(game.puzzle, found).won };
}"""
NO_NAMES = ladderdb.WordFilter(proper=False)


def expected_of(db, puzzle, typed):
    """Each word with whether it uses every letter, or else why it is refused."""
    letters, centre, shortest = puzzle["letters"], puzzle["centre"], puzzle["shortest"]
    made = db.builder(letters, min_length=shortest, require=centre, words=NO_NAMES)
    counting, found, turns = {one.word: one.pangram for one in made}, set(), []
    for word in map(str.lower, typed):
        faults = {
            "stranger": not set(word) <= set(letters),
            "overused": any(word.count(letter) > letters.count(letter) for letter in word),
            "short": len(word) < shortest,
            "centre": centre not in word,
            "unlisted": word not in counting,
            "repeat": word in found,
        }
        fault = next((name for name, applies in faults.items() if applies), None)
        turns.append(fault or [word, counting[word]])
        if not fault:
            found.add(word)
    return {"turns": turns, "won": len(found) >= puzzle["good"]}


def test_seeded_games_are_judged_alike_in_python_and_javascript(browser, english):
    chance, table, expected = random.Random(1), [], []
    for seed, audience in enumerate(["family", "kids"] * 3):
        game = english.game("builder", seed=seed, words=ladderdb.WordFilter(audience=audience))
        puzzle = game["puzzle"]
        everything = ladderdb.WordFilter(proper=True, phrases=True)
        words = [one.word for one in english.builder(puzzle["letters"], words=everything)]
        typed = [*words, *chance.sample(words, 5), puzzle["letters"], puzzle["centre"] * 5, "qzx"]
        typed = [word.upper() for word in chance.sample(typed, len(typed) if seed else 8)]
        table.append({"game": game, "typed": typed})
        expected.append(expected_of(english, puzzle, typed))
    assert run_module(browser, PLAY, table) == expected
    faults = {turn for one in expected for turn in one["turns"] if isinstance(turn, str)}
    assert faults == {"stranger", "overused", "short", "centre", "unlisted", "repeat"}
    assert {one["won"] for one in expected} == {True, False}


def test_a_final_letter_uses_its_usual_tile(browser, tmp_path):
    words = ["καλημερος", "καλος", "μερος", "λαος", "ορκας", "μελος", "κερας", "ηλος"]
    with database(tmp_path, words, language="el") as db:
        game = db.game("builder", seed=1)
    played = run_module(browser, PLAY, [{"game": game, "typed": ["ΚΑΛΗΜΕΡΟΣ", "καλημεροσ"]}])
    assert played[0]["turns"] == [["καλημερος", True], "repeat"]
