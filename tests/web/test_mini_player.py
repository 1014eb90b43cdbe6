"""The crossword's player, as a person meets it."""

import re

import pytest
from playwright.sync_api import expect

import ladderdb
from tests.support import FIXTURES
from tests.web.test_word_games import button, confirm, shows

GRID = ladderdb.Grid(["CAT", "O#O", "WET"], clues={"1A": "A <b>pet</b>"})


@pytest.fixture
def start(page, english):
    def open_game(grid=GRID):
        game = english.game("mini", grid=grid)
        page.context.route("**/api/game*", lambda route: route.fulfill(json={"result": game}))
        page.goto("/mini")
        expect(page.locator(".squares")).to_be_visible()

    return open_game


def is_at(page, entry, letter):
    label = re.compile(f"^{entry}: .*Letter {letter} of")
    expect(page.locator(":focus")).to_have_attribute("aria-label", label)
    expect(page.locator(".clue-bar")).to_contain_text(entry)


def letters(page):
    return "".join(text or "." for text in page.locator(".square .letter").all_text_contents())


def test_keys_move_about_the_grid_and_out_of_it(page, start):
    start()
    page.keyboard.type("c")
    for key, entry, letter in [
        ("ArrowRight", "1 Across", 3),
        ("Space", "2 Down", 1),
        ("ArrowDown", "2 Down", 2),
        ("ArrowLeft", "1 Down", 2),
        ("Shift+Tab", "3 Across", 1),
        ("Backspace", "1 Across", 3),
        ("Home", "1 Across", 1),
        ("Shift+Enter", "2 Down", 1),
        ("Enter", "1 Across", 2),
        ("Shift+Enter", "2 Down", 1),
    ]:
        page.keyboard.press(key)
        is_at(page, entry, letter)
    expect(page.locator(".clue-lists .crossing")).to_have_text("1 A <b>pet</b>")
    page.keyboard.press("Tab")
    expect(button(page, "Previous clue")).to_be_focused()


def test_typing_skips_filled_cells_and_a_full_grid_must_be_right(page, start):
    start()
    page.keyboard.type("catwetox")
    shows(page, "The grid is full, but something is not right yet.")
    page.reload()
    page.locator(".square input").nth(4).tap()
    page.keyboard.press("Backspace")
    assert letters(page) == "CATO.WET"
    page.keyboard.type("o")
    expect(page.locator(".ending h2")).to_have_text("Solved with no help.")
    expect(page.locator(".ending h2")).to_be_focused()
    shows(page, "Streak: 1 day.")


def test_a_whole_word_is_typed_over_its_crossing_and_is_the_one_checked_or_revealed(page, start):
    start(ladderdb.Grid(["WAN", "O##", "R##", "R##", "YES"]))
    page.keyboard.type("wan")
    button(page, "Check word").click()
    shows(page, "That is right.")
    page.locator(".clue-lists button").last.click()
    page.keyboard.type("worry")
    assert letters(page) == "WANORRY.."
    button(page, "Reveal word").click()
    shows(page, "The answer is WORRY.")
    page.keyboard.type("es")
    shows(page, "Solved with 2 checks.")


def test_a_file_played_from_the_fill_page_shows_its_enumerations(page):
    page.goto("/fill")
    page.locator("input[type=file]").first.set_input_files(FIXTURES / "crosswords/extras.ipuz")
    expect(page.get_by_label("Clue for 1A")).to_have_value("Pet that purrs")
    button(page, "Play").click()
    expect(page.locator(".clue-bar")).to_contain_text("Pet that purrs (3)")


def test_checks_and_reveals_are_marked_and_counted(page, start):
    start()
    page.keyboard.type("cx")
    button(page, "Check word").dblclick()
    shows(page, "1 letter is wrong.")
    expect(page.get_by_label("Letter 2 of 3, X, checked and wrong")).to_be_visible()
    button(page, "Reveal word").click()
    page.keyboard.type("z")
    expect(page.get_by_label("Letter 3 of 3, T, revealed")).to_be_visible()
    page.keyboard.type("wetoo")
    shows(page, "Solved with 1 check and 2 letters revealed.")


def test_revealing_is_no_win_even_a_word_at_a_time_or_on_a_replay(page, start):
    start()
    for _ in range(4):
        button(page, "Reveal word").click()
        button(page, "Next clue").click()
    shows(page, "Finished with 8 letters revealed, which is too many for a win.")
    confirm(page, "Play again")
    confirm(page, "Reveal puzzle")
    shows(page, "This time: The puzzle was revealed.")
    confirm(page, "Play again")
    page.keyboard.type("catwetoo")
    shows(page, "This time: Solved with no help.")
    shows(page, "to start a streak")


def test_a_phone_taps_types_without_keys_and_keeps_the_clue_above_its_keyboard(page, start):
    page.set_viewport_size({"width": 360, "height": 740})
    start()
    corner = page.locator(".square input").first
    corner.tap()
    is_at(page, "1 Across", 1)
    corner.tap()
    is_at(page, "1 Down", 1)
    composing = {"text": "c", "selectionStart": 1, "selectionEnd": 1}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
    page.keyboard.insert_text("x")
    assert letters(page) == "C..X...."
    page.evaluate("document.execCommand('delete')")
    assert letters(page) == "C......."
    page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 330 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    for _ in range(2):
        bar, cell = (page.locator(one).bounding_box() for one in (".clue-bar", ":focus"))
        assert cell["y"] + cell["height"] <= bar["y"] <= 331 - bar["height"]
        button(page, "Next clue").tap()
    page.locator(".clue-lists button").nth(1).tap()
    is_at(page, "3 Across", 1)


def test_a_rebus_takes_its_first_letter_and_a_missing_clue_is_admitted(page, start):
    marks = {"circles": frozenset({(0, 0)}), "voids": frozenset({(1, 1)})}
    start(ladderdb.Grid(["ZH", "Q#"], title="<i>Tiny", rebus={(0, 1): "HEART"}, **marks))
    shows(page, "<i>Tiny")
    expect(
        page.get_by_label("This entry has no clue. Letter 1 of 2, empty, circled")
    ).to_be_visible()
    page.keyboard.type("zhq")
    shows(page, "Solved with no help.")
    assert letters(page) == "ZHEARTQ"
