"""The ladder's and Boggle's players, as a person meets them."""

from playwright.sync_api import expect

LADDER = "/ladder?start=cold&end=warm"
BOARD = "/boggle?board=pers/latg/sine/ters"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)


def confirm(page, name):
    button(page, name).press("Enter")
    button(page, f"Yes, {name.lower()}").press("Enter")


def test_a_hint_is_charged_once_for_a_rung_and_stays_after_a_reload(page):
    page.goto(LADDER)
    button(page, "Hint").dblclick()
    page.reload()
    shows(page, "Try cord. The end is 4 steps from cold.")
    page.keyboard.type("cord\n")
    button(page, "Undo").click()
    button(page, "Hint").click()
    page.keyboard.type("cord\ncard\nward\nwarm\n")
    shows(page, "Solved in 4 steps: on par, with 1 hint.")


def test_the_first_result_stands_after_giving_up_and_playing_again(page):
    page.goto(LADDER)
    confirm(page, "Give up")
    shows(page, "cold → cord → card → ward → warm")
    confirm(page, "Play again")
    page.keyboard.type("cord\ncard\nward\nwarm\n")
    shows(page, "This time: Solved in 4 steps")
    page.reload()
    expect(page.locator(".ending h2")).to_have_text("Gave up after 0 steps.")
    button(page, "Share").press("Enter")
    expect(button(page, "Copied")).to_be_visible()
    assert "Solved" not in page.evaluate("navigator.clipboard.readText()")


def test_finish_asks_first_and_a_double_click_erases_nothing(page):
    page.goto(BOARD)
    shows(page, "Target: 20 points")
    page.keyboard.type("plastering\nplasters\n")
    shows(page, "You have reached the target!")
    button(page, "Finish").dblclick()
    expect(page.locator(".ending")).to_have_count(0)
    button(page, "Yes, finish").dblclick()
    shows(page, "You win, with 22 points!")
    page.reload()
    shows(page, "You: 22 points from 2 words.")


def test_typing_starts_afresh_after_a_tile_is_tapped(page):
    page.goto(BOARD)
    page.locator(".board button").first.tap()
    expect(page.get_by_label("Word", exact=True)).to_have_value("p")
    page.keyboard.type("slate")
    expect(page.locator(".board [aria-pressed=true]")).to_have_count(5)
    page.keyboard.press("Enter")
    shows(page, "slate: 2 points")
    for place in (4, 5, 0):
        page.locator(".board button").nth(place).click()
    page.keyboard.press("Enter")
    shows(page, "lap: 1 point")


def test_a_drag_makes_its_own_word_whatever_was_tapped_before(page):
    page.goto("/boggle?board=afin/xxxe/xxxx/xxxx")
    tiles = page.locator(".board button")
    for taps, said in (([0], "fine: 1 point"), ([0, 1], "You have already found 'fine'.")):
        for place in taps:
            tiles.nth(place).click()
        tiles.nth(1).hover()
        page.mouse.down()
        for place in (2, 3, 7):
            tiles.nth(place).hover()
        page.mouse.up()
        shows(page, said)
    for place in (1, 2, 3, 3):
        tiles.nth(place).tap()
    shows(page, "fin: 1 point")


def test_a_timed_board_is_hidden_until_it_is_started_and_its_time_runs_through_a_reload(page):
    page.clock.install()
    page.goto(f"{BOARD}&timer=60")
    expect(button(page, "Start")).to_be_visible()
    expect(page.locator(".board")).to_be_hidden()
    page.clock.fast_forward("05:00")
    button(page, "Start").press("Enter")
    page.keyboard.type("slate\n")
    page.clock.fast_forward("00:40")
    page.reload()
    shows(page, "2 points from 1 word")
    page.clock.fast_forward("00:21")
    shows(page, "2 points: 18 short of the target.")
