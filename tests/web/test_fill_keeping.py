"""The Fill page keeps what was typed: over reloads, between tabs and in a file."""

import json
import re

from playwright.sync_api import expect

from tests.web.test_fill_page import SHAPED, SQUARE, cell, clue, letters, open_file, pane
from tests.web.test_pages import button, downloaded, shows
from tests.web.test_print_page import on_paper

CATCH_PRINTING = """document.addEventListener("load", ({ target }) => {
    const frame = target.contentWindow;
    frame.print = () => { window.printed = frame.document.body.innerText; };
}, true)"""


def name_field(page):
    return page.get_by_label("Name of this grid")


def type_at(page, row, column, text):
    cell(page, row, column).click()
    page.keyboard.type(text)


def second_tab(page):
    second = page.context.new_page()
    second.goto(page.url)
    return second


def lay_out(page, entries, size):
    pane(page, "Theme")
    page.get_by_label("Theme entries").fill(entries)
    page.get_by_label("Size").fill(size)
    button(page, "Lay out").click()


def restore(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Restore grids").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": content})


def grid_names(page):
    return sorted(page.locator(".saved-grids .bare").all_inner_texts())


def test_the_steps_the_name_and_symmetry_outlast_a_reload_on_any_page(page):
    page.goto(SQUARE)
    page.get_by_label("Symmetry").uncheck()
    type_at(page, 0, 0, "b")
    name_field(page).fill("")
    page.keyboard.type("My Monday")
    page.reload()
    expect(name_field(page)).to_have_value("My Monday")
    page.get_by_role("link", name="Search").click()
    page.reload()
    page.get_by_role("link", name="Fill").click()
    expect(page.get_by_label("Symmetry")).not_to_be_checked()
    button(page, "Undo").click()
    expect(name_field(page)).to_have_value("Untitled")
    button(page, "Undo").click()
    assert letters(page) == "cat/ore/wed"
    name_field(page).press("End")
    for _ in "Untitled":
        page.keyboard.press("Backspace")
    page.keyboard.press("Tab")
    expect(name_field(page)).to_have_value("Untitled")


def test_a_tab_undoes_only_its_own_changes(page):
    page.goto(SQUARE)
    clue(page, "5A").fill("Marry")
    type_at(page, 0, 0, "xy")
    second = second_tab(page)
    clue(second, "4A").press_sequentially("Rock")
    clue(second, "5A").fill("Tie the knot")
    type_at(second, 0, 1, "u")
    expect(cell(page, 0, 1)).to_have_value("u")
    for _ in range(3):
        button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    for tab in (page, second):
        expect(cell(tab, 0, 0)).to_have_value("c")
        assert letters(tab) == "cut/ore/wed"
        expect(clue(tab, "4A")).to_have_value("Rock")
        expect(clue(tab, "5A")).to_have_value("Tie the knot")
    button(page, "Redo").click()
    assert letters(page) == "xut/ore/wed"


def test_a_layout_gets_no_stray_keys_and_nothing_of_an_opened_puzzle(page):
    page.goto(SQUARE)
    theirs = {**SHAPED, "author": "A. Stranger", "copyright": "Theirs"}
    open_file(page, "theirs.ipuz", json.dumps(theirs).encode())
    expect(name_field(page)).to_have_value("Shaped")
    held = []
    page.route("**/api/grid/layout", lambda route: held.append(route))
    lay_out(page, "ice, tea", "7x6")
    cell(page, 0, 0).click()
    held[0].continue_()
    expect(name_field(page)).to_have_value("ice, tea")
    laid_out = letters(page)
    assert "icetea" in laid_out
    page.keyboard.type("qq")
    assert letters(page) == laid_out
    pane(page, "Grids")
    saved = json.loads(downloaded(page, "Save all grids").read_text(encoding="utf-8"))
    layout = saved["grids"][0]["puzzle"]
    assert layout["name"] == "ice, tea"
    assert not any(layout[key] for key in ("author", "copyright", "title", "clues", "original"))


def test_the_rest_of_a_clue_does_not_go_to_the_word_that_a_refill_brings(page):
    page.goto("/fill?grid=...&fill=qxz")
    held = []
    page.route(
        "**/api/fill",
        lambda route: (
            route.continue_() if "slot=" in route.request.post_data else held.append(route)
        ),
    )
    button(page, "Refill").click()
    clue(page, "1A").press_sequentially("Non")
    held[0].continue_()
    shows(page, "Filled")
    page.keyboard.type("sense")
    expect(clue(page, "1A")).to_have_value("")
    button(page, "Undo").click()
    expect(clue(page, "1A")).to_have_value("Non")


def test_restoring_adds_what_is_missing_and_overwrites_and_doubles_nothing(page):
    page.goto(SQUARE)
    name_field(page).fill("Monday")
    clue(page, "1A").fill("Pet")
    pane(page, "Grids")
    button(page, "Copy Monday").click()
    file = downloaded(page, "Save all grids").read_bytes()
    clue(page, "1A").fill("Mouser")
    button(page, "Delete Monday").click()
    button(page, "Delete for good").click()
    for said in ("Restored 2 grids.", "Restored 0 grids. This browser already had 2 grids."):
        restore(page, file)
        shows(page, said)
        assert grid_names(page) == ["Copy of Monday", "Copy of Monday (restored)", "Monday"]
    expect(clue(page, "1A")).to_have_value("Mouser")
    button(page, "Open Monday").click()
    expect(clue(page, "1A")).to_have_value("Pet")

    damaged = json.loads(file)
    damaged["grids"][0]["puzzle"]["title"] = "Not here yet"
    damaged["grids"][1]["puzzle"]["signs"][1].pop()
    for content, said in (
        (json.dumps(SHAPED).encode(), "mine.json was not made by “Save all grids”"),
        (file[:200], "mine.json is damaged or cut short"),
        (json.dumps(damaged).encode(), "mine.json is damaged at grid 2"),
    ):
        restore(page, content)
        expect(page.get_by_role("alert")).to_contain_text(said)
    page.reload()
    pane(page, "Grids")
    assert len(grid_names(page)) == 3


def test_advice_names_refill_only_when_it_can_be_chosen(page):
    for address, advice in (
        ("/fill?grid=qx./.../...", "You could change a typed letter or add a block."),
        ("/fill?grid=.../.../...&fill=qx./.../...", "You could choose Refill or add a block."),
    ):
        page.goto(address)
        button(page, "Fill").click()
        shows(page, advice)
        expect(button(page, "Refill")).to_be_enabled(enabled="Refill" in advice)


def test_the_arrow_keys_pass_through_the_starters_as_one_step(page):
    page.goto(SQUARE)
    page.get_by_label("Start from").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(name_field(page)).to_have_value(re.compile("Mini"))
    button(page, "Undo").click()
    assert letters(page) == "cat/ore/wed"
    expect(page.get_by_label("Start from")).to_have_value("")


def test_a_grid_without_a_title_is_printed_under_its_name(page):
    page.goto(SQUARE)
    page.evaluate(CATCH_PRINTING)
    name_field(page).fill("Monday")
    pane(page, "File")
    button(page, "Print").click()
    page.wait_for_function("() => window.printed?.includes('Monday')")
    page.get_by_label("Title").fill("Pets")
    button(page, "Print").click()
    page.wait_for_function("() => window.printed.includes('Pets')")
    assert "Monday" not in page.evaluate("window.printed")


def theme_box(page):
    pane(page, "Theme")
    return page.get_by_label("Theme entries")


def test_two_tabs_themes_both_outlast_their_tabs(page):
    page.goto("/fill")
    theme_box(page).fill("sea salt\ntea time")
    second = second_tab(page)
    expect(theme_box(second)).to_have_value("sea salt\ntea time")
    theme_box(second).fill("hot dog")
    page.reload()
    expect(theme_box(page)).to_have_value("sea salt\ntea time")
    later = second_tab(page)
    expect(theme_box(later)).to_have_value("hot dog")
    later.get_by_label("Your other themes").select_option(index=1)
    expect(theme_box(later)).to_have_value("sea salt\ntea time")
    expect(later.get_by_label("Your other themes")).to_contain_text("hot dog")


def test_the_browsers_own_menu_prints_the_puzzle_as_it_stands_and_not_the_editor(page):
    page.goto(SQUARE)
    for text in ("A first clue", "Mouser"):
        clue(page, "1A").fill(text)
        puzzle, solution = on_paper(page)
        assert (text in puzzle, "Solution" in solution) == (True, True)
        assert "Undo" not in puzzle + solution
    page.get_by_role("link", name="Search", exact=True).click()
    expect(page.get_by_label("Pattern or query")).to_be_visible()
    assert "Mouser" not in "".join(on_paper(page))
