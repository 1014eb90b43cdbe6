import json
import re

import puz
import pytest
from playwright.sync_api import expect

import ladderdb
from tests.web.test_pages import AUDIT, button, downloaded, shows

SQUARE = "/fill?grid=.../.../...&fill=cat/ore/wed"
ROWS = """(cells) => cells.map((cell) =>
    (cell.dataset.column === "0" ? "/" : "")
    + (cell.matches(".block, .void") ? "#" : cell.firstChild.value || ".")).join("").slice(1)"""
SHAPED = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "title": "Shaped",
    "publisher": "The Daily Test",
    "dimensions": {"width": 4, "height": 3},
    "puzzle": [
        [{"cell": 1, "style": {"shapebg": "circle"}}, 2, 3, None],
        [4, 0, {"cell": 0, "style": {"barred": "R"}}, 5],
        [6, 0, 0, 0],
    ],
    "solution": [["C", "A", "T", None], ["O", "R", "E", "A"], ["W", "E", "D", "STAR"]],
    "clues": {"Across": [[1, "<i>Pet</i>"], [4, "Rock"]], "Down": [[1, "Milk giver"]]},
}


def cell(page, row, column):
    return page.locator(f".crossword [data-row='{row}'][data-column='{column}'] input")


def letters(page):
    cell(page, 0, 0).wait_for()
    return page.locator(".crossword > div").evaluate_all(ROWS)


def clue(page, name):
    return page.get_by_label(f"Clue for {name}", exact=True)


def pane(page, name):
    page.get_by_role("group", name="Pane").get_by_role("button", name=name).click()


def search(page, name):
    """Press Fill or Refill, and give the letters once it has changed them."""
    button(page, name).click()
    expect(page.locator(".filling .summary")).to_have_text(re.compile("Filled|another"))
    expect(page.locator(".filling .waiting")).to_be_hidden()
    return letters(page)


def refill(page):
    before = letters(page)
    button(page, "Refill").click()
    every = "[...document.querySelectorAll('.crossword > div')]"
    page.wait_for_function(f"(before) => ({ROWS})({every}) !== before", arg=before)
    return letters(page)


def open_file(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator(".grid-header input[type=file]").set_input_files(file)


def test_a_grid_is_drawn_checked_filled_and_downloaded_for_another_program(page):
    page.goto("/fill?grid=...../...../...../...../.....")
    button(page, "Blocks").click()
    cell(page, 0, 0).click()
    expect(cell(page, 4, 4)).to_have_accessible_name("Row 5, column 5, block")
    shows(page, "10 words · 2 blocks")
    button(page, "Type").click()
    cell(page, 0, 1).click()
    page.keyboard.type("qx")
    expect(page.locator(".crossword .dead")).to_have_count(4)
    cell(page, 3, 3).click()
    pane(page, "Check")
    button(page, "No word fits 1A.").click()
    expect(cell(page, 0, 1)).to_be_focused()
    page.keyboard.type("ca")
    pane(page, "Words")
    page.locator(".candidates").get_by_role("button", name="cats").click()
    filled = search(page, "Fill")
    clue(page, "1A").fill("Pets <b>& pals")
    pane(page, "File")
    page.get_by_label("Title").fill("Pets")
    file = puz.read(str(downloaded(page, "Download .puz")))
    assert file.solution == filled.upper().replace("#", ".").replace("/", "")
    assert (file.title, file.clues[0], file.solution[:5]) == ("Pets", "Pets <b>& pals", ".CATS")
    shows(page, "It still needs 9 clues.")
    downloaded(page, "Download .txt")
    shows(page, "Left out")


def test_every_change_is_undone_and_redone_even_after_a_reload(page):
    page.goto(SQUARE)
    cell(page, 0, 0).click()
    button(page, "Ban").click()
    clue(page, "4A").press_sequentially("Rock")
    cell(page, 2, 2).click()
    page.keyboard.type("b")
    assert letters(page) == "cat/ore/web"
    button(page, "Clear").click()
    assert letters(page) == ".../.../..b"
    page.reload()
    button(page, "Undo").click()
    page.keyboard.press("Control+z")
    assert letters(page) == "cat/ore/wed"
    expect(clue(page, "4A")).to_have_value("Rock")
    clue(page, "4A").press("Meta+z")
    expect(clue(page, "4A")).to_have_value("")
    page.keyboard.press("Control+z")
    expect(button(page, "Lift the ban on cat")).to_have_count(0)
    expect(button(page, "Undo")).to_be_disabled()
    for keys in ("Control+y", "Control+Shift+Z", "Meta+Shift+Z"):
        page.keyboard.press(keys)
    button(page, "Redo").click()
    assert letters(page) == ".../.../..b"
    expect(button(page, "Lift the ban on cat")).to_be_visible()


def test_a_corner_of_a_kept_fill_is_redone_and_the_rest_stays(page):
    page.goto("/fill?grid=c..%23.../...%23.../...%23...&fill=cat%23spa/ore%23ear/wed%23ate")
    button(page, "Keep").click()
    expect(button(page, "Clear")).to_be_disabled()
    cell(page, 0, 0).hover()
    page.mouse.down()
    cell(page, 2, 2).hover()
    page.mouse.up()
    seen = [letters(page), refill(page), refill(page)]
    assert len(set(seen)) == 3
    assert all(re.fullmatch(r"c\w\w#spa/\w{3}#ear/\w{3}#ate", one) for one in seen)
    button(page, "Deselect").click()
    cell(page, 0, 1).click()
    button(page, "Ban").click()
    shows(page, "This word is banned.")
    with page.expect_request(
        lambda sent: "slot=" not in sent.post_data and "/fill" in sent.url
    ) as asked:
        refill(page)
    assert f"avoid={seen[-1][:3]}" in asked.value.post_data
    cell(page, 0, 6).click()
    for key in ("Shift+ArrowDown", "Shift+ArrowLeft", "Delete"):
        page.keyboard.press(key)
    button(page, "Select").tap()
    cell(page, 0, 0).tap()
    cell(page, 2, 2).tap()
    button(page, "Clear").tap()
    assert letters(page) == "c..#s../...#e../...#ate"


def test_a_clue_follows_its_word_and_a_suggestion_is_accepted(page):
    page.goto("/fill?grid=..%23.../cat%23../......")
    clue(page, "6A").fill("Pet")
    cell(page, 0, 0).click()
    page.keyboard.type("#")
    expect(clue(page, "5A")).to_have_value("Pet")
    cell(page, 1, 0).click()
    page.keyboard.type("b")
    expect(clue(page, "5A")).to_have_value("")
    button(page, "Accept the suggestion for 5A").click()
    expect(clue(page, "5A")).not_to_have_value("")
    cell(page, 1, 0).click()
    page.keyboard.type("c")
    expect(page.locator(".clue-list [aria-current=true] textarea")).to_have_value("Pet")


def test_grids_are_saved_by_name_and_outlast_other_pages_lists_and_starts(page):
    page.goto(SQUARE)
    name = page.get_by_label("Name of this grid")
    name.fill("Monday")
    clue(page, "1A").fill("Pet")
    page.get_by_label("Start from").select_option(label="Mini, 5 × 5")
    assert letters(page).startswith("#..../")
    page.go_back()
    page.get_by_role("link", name="Search").click()
    page.get_by_role("link", name="Fill").click()
    page.get_by_label("List").select_option("web2")
    expect(clue(page, "1A")).to_have_value("Pet")
    pane(page, "Grids")
    button(page, "Copy Monday").click()
    button(page, "Rename Copy of Monday").click()
    page.keyboard.type("Tuesday\n")
    expect(name).to_have_value("Tuesday")
    button(page, "Open Monday").click()
    button(page, "Delete Monday").dblclick()
    button(page, "Delete Monday").click()
    gone = page.url
    button(page, "Delete for good").click()
    page.goto(gone)
    shows(page, "is not saved in this browser")
    pane(page, "Grids")
    expect(page.locator(".saved-grids .bare")).to_have_text(["Tuesday"])
    expect(clue(page, "1A")).to_have_value("Pet")


def test_two_tabs_follow_one_another_and_neither_loses_the_others_work(page):
    page.goto(SQUARE)
    clue(page, "1A").fill("Pet")
    second = page.context.new_page()
    # This tab hears of no change, like one that the browser has put to sleep.
    second.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    second.goto("/fill")
    clue(second, "4A").fill("Rock")
    expect(clue(page, "4A")).to_have_value("Rock")
    clue(page, "5A").fill("Marry")
    second.wait_for_function("() => JSON.stringify(localStorage).includes('Marry')")
    clue(second, "1D").fill("Milk giver")
    expect(clue(page, "1D")).to_have_value("Milk giver")
    expect(clue(page, "5A")).to_have_value("Marry")
    pane(second, "Grids")
    button(second, "Delete Untitled").click()
    button(second, "Delete for good").click()
    shows(page, "deleted in another tab")


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })",
    ],
    ids=["full", "off"],
)
def test_without_storage_it_says_so_and_keeps_the_grid_while_the_tab_lasts(page, script):
    page.add_init_script(script)
    page.goto(SQUARE)
    clue(page, "1A").fill("Pet")
    expect(page.get_by_role("alert")).to_contain_text("storage is off or full")
    page.get_by_role("link", name="Search").click()
    page.get_by_role("link", name="Fill").click()
    expect(clue(page, "1A")).to_have_value("Pet")


def test_a_file_is_shown_whole_downloaded_whole_and_printed(page):
    page.goto(SQUARE)
    open_file(page, "notes.txt", b"{not a grid")
    expect(page.get_by_role("alert")).to_contain_text("notes.txt")
    open_file(page, "shaped.ipuz", json.dumps(SHAPED).encode())
    expect(cell(page, 2, 3)).to_have_value("star")
    for place, mark in (((0, 0), "circled"), ((1, 2), "bar on the right"), ((0, 3), "outside")):
        expect(cell(page, *place)).to_have_accessible_name(re.compile(mark))
    clue(page, "4A").fill("Mined rock")
    page.reload()
    pane(page, "File")
    file = downloaded(page, "Download .ipuz")
    written = json.loads(file.read_text(encoding="utf-8"))
    for key in ("publisher", "puzzle", "solution"):
        assert written[key] == SHAPED[key]
    assert written["clues"]["Across"][:2] == [[1, "<i>Pet</i>"], [4, "Mined rock"]]
    button(page, "Download .txt").click()
    shows(page, "cannot hold bars")
    page.evaluate("""document.addEventListener("load", ({ target }) => {
        const frame = target.contentWindow;
        frame.print = () => { window.printed = frame.document.body.innerText; };
    }, true)""")
    button(page, "Print").click()
    page.wait_for_function("() => window.printed?.includes('Mined rock')")


def test_a_theme_is_laid_out_as_a_new_grid_and_undo_returns_to_the_old(page):
    page.goto(SQUARE)
    pane(page, "Theme")
    page.get_by_label("Theme entries").fill("cold comfort\nhot potato")
    button(page, "Lay out").click()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("hot ?potato", re.IGNORECASE))
    page.get_by_label("Theme entries").fill("ice tea")
    page.get_by_label("Size").fill("7x6")
    button(page, "Lay out").click()
    expect(page.locator(".crossword .typed")).to_have_count(6)
    laid_out = letters(page)
    assert ladderdb.Grid.parse(laid_out).rows[3] == "icetea"
    button(page, "Undo").click()
    assert letters(page) == "cat/ore/wed"
    button(page, "Redo").click()
    assert letters(page) == laid_out


def clues_shown(page):
    return page.locator(".clue-list textarea").evaluate_all("all => all.map((one) => one.value)")


def test_a_clued_fill_brings_its_clues_and_leaves_the_constructors_own(page):
    page.goto("/fill?grid=cat/.../...")
    clue(page, "1A").fill("Mouser")
    page.get_by_label("Only entries with a clue").check()
    first = search(page, "Fill")
    assert all(clues_shown(page))
    button(page, "Undo").click()
    assert clues_shown(page) == ["Mouser", "", "", "", "", ""]
    button(page, "Redo").click()
    clue(page, "1D").fill("My own words")
    page.reload()
    expect(page.get_by_label("Only entries with a clue")).to_be_checked()
    assert refill(page) != first
    assert all(clues_shown(page))
    expect(clue(page, "1A")).to_have_value("Mouser")
    pane(page, "File")
    assert set(puz.read(str(downloaded(page, "Download .puz"))).clues) == set(clues_shown(page))
    for row in (1, 2):
        cell(page, row, 0).click()
        page.keyboard.type(first.split("/")[row][0])
    expect(clue(page, "1D")).to_have_value("My own words")


def test_a_clued_layout_names_what_is_left_to_write_and_keeps_it_once_written(page):
    page.goto(SQUARE)
    page.get_by_label("Only entries with a clue").check()
    pane(page, "Theme")
    page.get_by_label("Theme entries").fill("icy tea")
    page.get_by_label("Size").fill("7x6")
    button(page, "Lay out").click()
    shows(page, "Still to clue:")
    assert clues_shown(page).count("") == 1
    page.locator(".clue-list li", has_text="icytea").locator("textarea").fill("Cold brew?")
    button(page, "Lay out").click()
    expect(page.get_by_text("Still to clue:")).to_be_hidden()
    shows(page, "Filled")
    assert all(clues_shown(page))
    assert "Cold brew?" in clues_shown(page)


def test_with_no_entries_the_layout_is_themeless(page):
    page.goto(SQUARE)
    pane(page, "Theme")
    page.get_by_label("Size").fill("6")
    button(page, "Lay out").click()
    expect(page.locator(".crossword > div")).to_have_count(36)
    assert "." not in letters(page)
    expect(page.locator(".crossword .typed")).to_have_count(0)
    assert not any(clues_shown(page))
    pane(page, "Grids")
    shows(page, "Themeless")


def test_axe_finds_nothing_serious_and_the_grid_and_clues_fit_a_laptop(page, axe):
    page.goto("/fill?grid=qx./.../..%23&fill=qx./.../as%23")
    page.evaluate(axe)
    clue(page, "4A").fill("Rock")
    for name, width, scheme in (("Check", 1200, "light"), ("Grids", 360, "dark")):
        pane(page, name)
        expect(page.locator(".dead").first).to_be_visible()
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert page.evaluate(AUDIT) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size({"width": 1366, "height": 680})
    page.get_by_label("Start from").select_option(label="American, 15 × 15")
    for part in (".crossword", ".clues", ".tools"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_spelling_decides_which_words_are_offered(page):
    page.goto("/fill?grid=gr.y")
    expect(page.locator(".candidates")).to_contain_text("gray", ignore_case=True)
    page.get_by_role("combobox", name="Spelling").select_option("uk")
    expect(page.locator(".candidates")).to_contain_text("grey", ignore_case=True)
    expect(page.locator(".candidates")).not_to_contain_text("gray", ignore_case=True)


def test_a_double_click_draws_one_block_and_is_undone_at_once(page):
    page.goto(SQUARE)
    button(page, "Blocks").click()
    cell(page, 0, 0).dblclick()
    assert letters(page).lower() == "#at/ore/we#"
    button(page, "Undo").click()
    assert letters(page).lower() == "cat/ore/wed"
