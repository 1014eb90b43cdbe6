"""The pages around the games: choosing a puzzle, and what the browser keeps."""

import datetime
import json
import re
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.web import small_phone

COLD_TO_WARM = "/ladder?start=cold&end=warm"
BOARD = "pers/latg/sine/ters"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)


def confirm(page, label):
    button(page, label).click()
    button(page, f"Yes, {label.lower()}").press("Enter")


def climb(page, words):
    page.keyboard.type("".join(f"{word}\n" for word in words))


def open_day(page, english, day):
    """Open the daily ladder on a day of January 2027, and give its answer."""
    page.clock.set_fixed_time(datetime.datetime(2027, 1, day, 12))
    page.goto("/")
    shows(page, "Today’s puzzle")
    [puzzle] = english.puzzles(seed=datetime.date(2027, 1, day))
    return puzzle.ladder[1:]


def test_daily_ladders_make_a_streak_which_a_missed_day_ends(page, english):
    for day, streak in ((4, "1 day. Best: 1"), (5, "2 days. Best: 2"), (7, "1 day. Best: 2")):
        climb(page, open_day(page, english, day))
        shows(page, f"Streak: {streak}")
    page.get_by_label("Steps").select_option("5")
    button(page, "New puzzle").click()
    shows(page, "Par 5")


def test_only_the_first_attempt_counts(page, english):
    answer = open_day(page, english, 4)
    confirm(page, "Give up")
    first = page.locator(".ending h2").inner_text()
    confirm(page, "Play again")
    climb(page, answer)
    shows(page, "That was a replay")
    page.reload()
    expect(page.locator(".ending h2")).to_have_text(first)
    shows(page, "Solve today’s puzzle to start a streak.")


def test_a_double_click_neither_confirms_nor_starts_again(page):
    page.goto(COLD_TO_WARM)
    button(page, "Give up").dblclick()
    button(page, "Yes, give up").dblclick()
    button(page, "Play again").dblclick()
    expect(button(page, "Yes, play again")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Play again")).to_be_focused()


def test_tabs_follow_one_another_and_a_win_is_never_overwritten(page):
    follower, asleep = page.context.new_page(), page.context.new_page()
    asleep.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    for tab in (page, follower, asleep):
        tab.goto(COLD_TO_WARM)
        shows(tab, "0 steps taken")
    climb(page, ["cord"])
    shows(follower, "1 step taken")
    climb(follower, ["card", "ward", "warm"])
    shows(page, "Solved in 4 steps")
    asleep.wait_for_function("() => JSON.stringify(localStorage).includes('ward')")
    shows(asleep, "0 steps taken")
    button(asleep, "Hint").click()
    shows(asleep, "Solved in 4 steps")
    page.reload()
    shows(page, "Solved in 4 steps")
    expect(page.locator("main")).not_to_contain_text("1 hint")


def test_only_the_oldest_moves_are_dropped_and_their_result_stays(page):
    page.goto(COLD_TO_WARM)
    confirm(page, "Give up")
    page.evaluate("""async () => {
        const { SavedGame } = await appModule("puzzles/players/saved_game.js");
        const { signal } = new AbortController();
        for (let game = 0; game < 200; game++) new SavedGame(`g${game}`, signal).update(() => ({}));
    }""")
    page.reload()
    shows(page, "0 steps taken")
    climb(page, ["cord", "card", "ward", "warm"])
    shows(page, "That was a replay")


def test_a_game_is_kept_when_the_list_is_switched_and_switched_back(page):
    page.goto(COLD_TO_WARM)
    shows(page, "Par 4")
    climb(page, ["cord"])
    shows(page, "1 step taken")
    page.get_by_label("List").select_option("web2")
    shows(page, "0 steps taken")
    page.get_by_label("List").select_option("english")
    shows(page, "1 step taken")
    page.get_by_label("Next word").focus()
    climb(page, ["card"])
    page.goto(COLD_TO_WARM)
    shows(page, "2 steps taken")


def test_a_page_left_open_overnight_offers_the_new_day(page, english):
    page.clock.install(time=datetime.datetime(2027, 1, 4, 22))
    [old], [new] = (english.puzzles(seed=datetime.date(2027, 1, day)) for day in (4, 5))
    page.goto("/ladder")
    shows(page, "Today’s puzzle")
    page.clock.fast_forward("09:00:00")
    shows(page, "The puzzle of 2027-01-04")
    climb(page, old.ladder[1:])
    shows(page, "Solved in")
    shows(page, "Solve today’s puzzle to start a streak.")
    page.get_by_role("link", name="Play the new puzzle").click()
    shows(page, f"Start: {new.start}")
    shows(page, "Today’s puzzle")


def test_a_game_can_be_played_where_storage_is_off(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1; }})")
    page.goto(COLD_TO_WARM)
    shows(page, "Par 4")
    climb(page, ["cord", "card", "ward", "warm"])
    shows(page, "Solved in 4 steps")


def test_a_new_board_has_its_size_and_timer_and_keeps_its_address(page):
    page.goto("/boggle?size=5&timer=60")
    expect(page.get_by_role("timer")).to_have_text("1:00")
    expect(page).to_have_url(re.compile("seed="))
    button(page, "Start").click()
    expect(page.locator(".board button")).to_have_count(25)


def test_each_game_has_a_puzzle_for_today_and_is_fetched_only_when_opened(page):
    fetched = []
    page.on("request", lambda sent: fetched.append(sent.url))
    page.goto("/ladder")
    shows(page, "Today’s puzzle")
    assert [url for url in fetched if re.search("/(mini|boggle|builder|fill|print)/", url)] == []
    for game in ("boggle", "builder", "mini"):
        page.get_by_role("link", name=game, exact=True).click()
        expect(page).to_have_title(re.compile(game, re.IGNORECASE))
        shows(page, "Today’s puzzle")


@pytest.mark.parametrize("game", small_phone.PARTS)
def test_a_game_fits_a_small_phone(page, game):
    page.set_viewport_size(small_phone.SCREEN)
    page.goto(f"/{game}?seed=1")
    small_phone.fits(page, game)


@pytest.mark.parametrize("game", ["boggle", "builder"])
def test_a_tapped_words_meaning_is_in_view_on_a_small_phone(page, game):
    page.set_viewport_size(small_phone.SCREEN)
    meaning = "A meaning that takes several lines. " * 4
    page.route("**/api/define*", lambda route: route.fulfill(json={"result": {"meaning": meaning}}))
    page.goto(f"/{game}?seed=1")
    confirm(page, "Finish")
    page.locator(".chip").first.tap()
    expect(page.get_by_text(meaning)).to_be_in_viewport(ratio=0.99)


def test_the_fill_page_plays_a_grid_once_it_is_finished(page):
    page.goto("/fill?grid=cat/o../wed")
    button(page, "Play").click()
    shows(page, "This grid still has 2 empty cells.")
    page.goto("/fill?grid=cat/ore/wed")
    button(page, "Play").click()
    shows(page, "Your crossword")
    page.reload()
    shows(page, "Your crossword")


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("game=ladder&start=cold", "both a start and an end"),
        ("game=builder&board=cat/ode", "no use for"),
        ("game=boggle&board=cat/ode&seed=1", "gives the puzzle"),
        ("game=mini&steps=5", "only for a new ladder"),
        ("game=mini&date=2027-01-01&seed=1", "sets the seed"),
        ("game=mini&date=soon", "takes a date"),
        ("game=mini&grid=ca./ore/wed", "Only a finished grid"),
        ("game=ladder&length=20&steps=9", "no such puzzle"),
    ],
)
def test_the_route_refuses_what_it_cannot_use(server, question, cause):
    with pytest.raises(HTTPError) as refusal:
        urlopen(f"{server.url}api/game?{question}")
    with refusal.value as reply:
        assert (reply.status, cause in json.load(reply)["error"]["message"]) == (400, True)


@pytest.mark.parametrize("file", ["document.py", "printing/page.html", "players/"])
def test_only_the_scripts_and_styles_of_the_puzzles_are_served(server, file):
    assert server.ask(f"{server.code}/puzzles/{file}").status == 404


def test_a_u_after_a_q_names_the_box_that_makes_the_q_plain(page):
    page.goto("/boggle?board=quit/aens/rlot/ekcd")
    shows(page, "For a plain Q, use “Plain Q”.")
    expect(page.locator(".board button").first).to_have_text(re.compile("^qu$", re.IGNORECASE))
    page.get_by_label("Or your own board").fill("quit/aens/rlot/ekcd")
    page.get_by_label("Plain Q").check()
    button(page, "New game").click()
    expect(page.locator(".board button").first).to_have_text(re.compile("^q$", re.IGNORECASE))
    expect(page.locator("main")).not_to_contain_text("For a plain Q")
    page.get_by_role("textbox").first.fill("quit")
    page.get_by_role("textbox").first.press("Enter")
    shows(page, "1 point from 1 word")


def test_a_double_click_for_a_new_puzzle_is_one_step_in_the_history(page, english):
    open_day(page, english, 4)
    before = page.evaluate("history.length")
    button(page, "New puzzle").dblclick()
    assert page.evaluate("history.length") == before + 1
