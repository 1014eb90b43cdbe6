"""What the web app of each earlier release left in a browser is still there."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.web import test_print_page as printing
from tests.web.test_builder_player import GAME as WHEEL
from tests.web.test_fill_keeping import theme_box
from tests.web.test_fill_page import clue
from tests.web.test_fill_page import letters as grid_letters
from tests.web.test_game_pages import BOARD, COLD_TO_WARM, button, climb, open_day, shows


def store(page, saved):
    page.goto("/nowhere")
    texts = {f"ladderdb.{key}": json.dumps(value) for key, value in saved.items()}
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)


def test_a_grid_of_release_0_3_0_carries_over_with_its_steps_to_undo(page):
    def puzzle(word):
        texts = dict.fromkeys(["title", "author", "copyright", "notes", "minScore", "prefer"], "")
        lists = {key: [] for key in ("circles", "bars", "rebus", "voids", "bans")}
        clues = [{"place": "0,0,across,3", "answer": "cat", "text": "Pet"}]
        cells = {"signs": [list(word)], "sources": [["typed"] * 3]}
        return {**texts, **lists, **cells, "clues": clues, "name": "Monday", "original": None}

    store(page, {"grid.g": {"id": "g", "revision": "r", "time": 1, "puzzle": puzzle("cat")}})
    steps = {"revision": "r", "past": [puzzle("dot"), puzzle("cot")], "future": [puzzle("cab")]}
    keep = "(text) => sessionStorage.setItem('ladderdb.fill.steps', text)"
    page.evaluate(keep, json.dumps(steps))
    page.goto("/fill?saved=g")
    assert clue(page, "1A").input_value() == "Pet"
    for name, word in (("Redo", "cab"), ("Undo", "cat"), ("Undo", "cot"), ("Undo", "dot")):
        button(page, name).click()
        assert grid_letters(page) == word


def test_the_streak_and_the_games_of_release_0_2_0_carry_over(page, english):
    games = {
        "ladder  cold warm": {"ladder": ["cord", "card"], "hints": 1, "gaveUp": False},
        "ladder english cold warm": {"ladder": ["bold"], "hints": 0, "gaveUp": False},
        "ladder  Cat dog": {"ladder": ["cot", "cog", "dog"], "hints": 0, "gaveUp": False},
        f"boggle  {BOARD} 0": {"words": ["paint", "lap"], "finished": False, "began": 1},
    }
    store(page, {"games": games, "streak": {"last": "2027-01-03", "days": 6, "best": 9}})
    climb(page, open_day(page, english, 4))
    shows(page, "Streak: 7 days. Best: 9.")
    page.reload()
    shows(page, "Streak: 7 days. Best: 9.")
    for address, text in (
        (COLD_TO_WARM, "2 steps taken · 1 hint"),
        ("/ladder?start=Cat&end=dog", "Solved in 3 steps"),
        (f"/boggle?board={BOARD}", "3 points from 2 words"),
    ):
        page.goto(address)
        shows(page, text)


def test_the_moves_results_and_streaks_of_release_0_3_0_carry_over(page):
    letters = {f"{at // 3},{at % 3}": letter for at, letter in enumerate("CATOREWED")}
    solved = {"letters": letters, "checked": {}, "revealed": [], "checks": 0, "gaveUp": False}
    first = {"won": True, "summary": "Solved with 2 checks.", "share": "", "day": "2027-01-02"}
    games = {
        "ladder english cold warm": {"ladder": ["cord"], "hints": 0, "hinted": [], "gaveUp": False},
        f"boggle english {BOARD} 0": {"words": ["paint"], "finished": False, "began": 1},
        f"boggle english {BOARD} 60": {"words": ["lap", "pal"], "finished": True, "began": 1},
        "builder english cdeegintt e": {"words": ["cent", "cite"], "finished": False},
        "mini english cat/ore/wed": solved,
    }
    saved = {
        "games": games,
        "outcome mini english cat/ore/wed": {"result": first, "isReplay": True},
        "streak mini": {"last": "2027-01-03", "days": 2, "best": 5},
    }
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 4, 12))
    store(page, saved)
    for address, text in (
        (COLD_TO_WARM, "1 step taken"),
        (f"/boggle?board={BOARD}", "2 points from 1 word"),
        (f"/boggle?board={BOARD}&timer=60", "2 points from 2 words"),
    ):
        page.goto(address)
        shows(page, text)
    page.goto("/fill?grid=cat/ore/wed")
    button(page, "Play").click()
    for text in ("Solved with 2 checks.", "That was a replay", "Streak: 2 days. Best: 5."):
        shows(page, text)
    page.route("**/api/game*", lambda route: route.fulfill(json={"result": WHEEL}))
    page.goto("/builder")
    shows(page, "2 more for Good")
    page.reload()
    shows(page, "2 more for Good")


def test_the_queries_pairs_and_unsent_typing_of_release_0_3_0_carry_over(page):
    drafts = [{"id": str(at), "query": f"select {at}", "attach": "old=web2"} for at in (2, 1)]
    history = [{"query": f"select {at}", "attach": ""} for at in (3, 5, 4)]
    store(page, {"sql.drafts": drafts, "sql.history": history})
    keep = "([key, value]) => sessionStorage.setItem(`ladderdb.${key}`, JSON.stringify(value))"
    page.evaluate(keep, ["pairs", {"id": "7", "name": "old.csv", "base64": "Y2F0LGNvdA=="}])
    page.evaluate(keep, ["drafts", [{"key": '["/solve","",[]]', "typed": {"start": "col"}}]])
    page.goto("/data?tab=sql&draft=1")
    expect(page.get_by_label("Query")).to_have_value("select 1")
    expect(page.get_by_label("Attach another list")).to_have_value("old=web2")
    expect(page.locator(".notebook a")).to_have_text([f"select {at}" for at in (2, 1, 3, 5, 4)])
    page.goto("/solve?tab=pairs&kept=7")
    shows(page, "old.csv: 1 of 1 pair solved")
    page.goto("/solve")
    expect(page.get_by_label("From")).to_have_value("col")


def test_the_list_clues_and_replaced_puzzles_of_release_0_3_0_carry_over(page, server):
    typed = {"words": printing.SCIENCE, "title": "Class 4"}
    reply = server.ask("/api/worksheet/scramble", words=printing.SCIENCE, seed=2, sheet="true")
    puzzle = reply.json["result"]["documents"][0]
    puzzle["items"][0]["letters"] = "qqqq"
    shaping = {"words": printing.SCIENCE, "count": "1", "audience": "", "seed": "1"}
    set_from = json.dumps(["scramble", None, shaping])
    saved = {
        "print.typed": typed,
        "print.edits": {"organ": "The heart is one"},
        "print.replacements": [{"id": "old", "setFrom": set_from, "puzzles": {0: puzzle}}],
    }
    store(page, saved)
    page.goto("/print?tab=scramble&seed=1&replaced=old")
    for _ in ("as carried over", "after a reload"):
        printing.settle(page)
        text = printing.sheet(page).locator("body").text_content()
        assert "Class 4" in text
        assert "The heart is one" in text
        assert "qqqq" in "".join(text.lower().split())
        page.reload()


@pytest.mark.parametrize("address", ["", "&min_words=30"])
def test_a_boggle_board_that_was_replaced_in_release_0_3_0_carries_over(page, server, address):
    [board] = server.ask("/api/worksheet/boggle", count=1, seed=2, sheet="true").result["documents"]
    board["words"].append("qqqq")
    shaping = {"count": "6", "min_words": "30", "size": "4", "rules": "classic", "seed": "1"}
    set_from = json.dumps(["boggle", None, shaping])
    store(page, {"print.replacements": [{"id": "old", "setFrom": set_from, "puzzles": {0: board}}]})
    page.goto(f"/print?tab=boggle&seed=1&replaced=old{address}")
    printing.settle(page)
    expect(printing.sheet(page).locator("body")).to_contain_text("qqqq")


def test_the_theme_of_release_0_3_0_carries_over(page):
    store(page, {"fill.theme": {"entries": "sea salt\ntea time", "size": "7"}})
    page.goto("/fill")
    expect(theme_box(page)).to_have_value("sea salt\ntea time")
    expect(page.get_by_label("Size")).to_have_value("7")
