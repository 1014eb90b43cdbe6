"""The word builder's player, as a person meets it."""

import pytest
from playwright.sync_api import expect

from tests.web.test_word_games import button, confirm, shows

# The centre is E, and Good is 4 words. Deign is real, but not in the key.
KEY = ["cent", "cite", "dent", "detecting", "dice", "diet", "edge"]
PUZZLE = {"letters": "eitencgtd", "centre": "e", "words": KEY, "displays": {}, "spelling": {}}
TARGETS = {"shortest": 4, "good": 4, "excellent": 6, "hint": None}
GAME = {"puzzle": PUZZLE | TARGETS, "words": [*KEY, "deign"], "identity": [*"ecdegintt"]}


@pytest.fixture
def wheel(page):
    page.context.route("**/api/game*", lambda route: route.fulfill(json={"result": GAME}))
    page.goto("/builder")
    expect(page.locator(".wheel")).to_be_visible()
    return page


def test_each_refusal_gives_its_reason(wheel):
    for typed, said in [
        ("ten", "Words need at least 4 letters."),
        ("tint", "Words need the centre letter, E."),
        ("deed", "You can use D only once."),
        ("zest", "The wheel has no Z."),
        ("gedi", "GEDI is not in the word list."),
        ("deign", "DEIGN counts. 3 more for Good."),
        ("Deign", "You have already found DEIGN."),
        ("detecting", "DETECTING uses every letter!"),
    ]:
        wheel.keyboard.type(f"{typed}\n")
        shows(wheel, said)


def test_tiles_are_tapped_taken_back_and_shuffled(wheel):
    word = wheel.get_by_label("Your word")
    for letter in "DGICN":
        button(wheel, letter).tap()
    button(wheel, "G").tap()
    button(wheel, "Delete").tap()
    button(wheel, "Shuffle").tap()
    expect(word).to_have_value("DIC")
    expect(word).not_to_be_focused()
    button(wheel, "E, the centre letter").click()
    wheel.keyboard.press("Enter")
    shows(wheel, "DICE counts.")


def test_good_wins_and_play_goes_on_until_finish_shows_the_missed_words(wheel):
    wheel.keyboard.type("cent\ncite\ndent\ndeign\n")
    shows(wheel, "Streak: 1 day.")
    wheel.keyboard.type("dice\ndetecting\n")
    wheel.reload()
    button(wheel, "Finish").dblclick()
    button(wheel, "Yes, finish").dblclick()
    expect(wheel.locator(".ending h2")).to_have_text("Excellent: 6 words. One uses every letter!")
    expect(wheel.locator(".ending ul").first.locator("li")).to_have_text(["diet", "edge"])
    button(wheel, "Share").press("Enter")
    expect(button(wheel, "Copied")).to_be_visible()
    shared = wheel.evaluate("navigator.clipboard.readText()")
    assert "Excellent: 6 words" in shared
    assert not any(word in shared.lower() for word in KEY)


def test_a_replay_after_reading_the_answers_is_no_win(wheel):
    confirm(wheel, "Finish")
    confirm(wheel, "Play again")
    wheel.keyboard.type("cent\ncite\ndent\ndice\n")
    confirm(wheel, "Finish")
    expect(wheel.locator(".ending h2")).to_have_text("0 words, and Good is 4.")
    shows(wheel, "This time: Good: 4 words.")
    shows(wheel, "to start a streak")
