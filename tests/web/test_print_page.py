import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from ladderdb.core import word_book
from ladderdb.puzzles.catalogue import SHEETS
from tests.support import book, need
from tests.web.test_pages import button, downloaded, shows

CASES = Path(__file__).parent.parent / "fixtures" / "cases"
LIST = "Week 6: magic e\n\n1. Cake\n2. Make\n3. Bike\n4. Like\n5. Home\n6. Rope\n7. Zorbit"
SCIENCE = (
    "Week 1: the body\ncell - The smallest living part\norgan - Tissues that share one job\n"
    "blood - It carries oxygen"
)


def sheet(page):
    return page.frame_locator("iframe")


def words(page):
    return page.get_by_label("Spelling words")


def settle(page):
    expect(button(page, "Print")).to_be_enabled()


def paste(page, text=LIST, tab="scramble", options=""):
    """The page takes a list in its address as typed, and then sets no sheet of its own first."""
    page.goto(f"/print?tab={tab}&seed=1{options}&{urlencode({'words': text})}")
    settle(page)


def open_tab(page, name):
    tab = page.locator(".tabs").get_by_role("link", name=name, exact=True)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "page")  # until then, Print is the old tab's
    settle(page)


def clues_for(page, word):
    return sheet(page).get_by_role("textbox", name=f"Clue for {word}", exact=True)


def puzzles(page):
    """Each puzzle's markup, apart from its clues and its word bank."""
    settle(page)
    return (
        sheet(page)
        .locator("[data-puzzle]")
        .evaluate_all("""(all) => all.map((puzzle) => {
        const bare = puzzle.cloneNode(true);
        for (const part of bare.querySelectorAll(".clue, .bank")) part.remove();
        return bare.innerHTML.replace(/\\s/g, "");
    })""")
    )


def replace(page, number):
    address = page.url
    sheet(page).get_by_role("button", name=f"Replace puzzle {number}", exact=True).dblclick()
    page.wait_for_url(lambda url: url != address)


def printed(page):
    """The text that the frame holds at the moment when Print is pressed."""
    page.evaluate("""() => {
        window.paper = new Promise((done) => {
            frames[0].print = () => done(frames[0].document.body.innerText);
        });
    }""")
    button(page, "Print").click()
    return page.evaluate("() => window.paper")


def test_a_pasted_list_becomes_a_week_whose_clues_and_puzzles_can_be_changed(page):
    page.goto("/print")
    expect(page.locator(".tabs a")).to_have_text(["week", *[re.compile(".")] * len(SHEETS)])
    words(page).fill(LIST)
    expect(sheet(page).locator("header h1")).to_have_text(["Week 6: magic e"] * 5)
    shows(page, "Every word is practised at least twice (7 in all).")
    before = puzzles(page)

    clues_for(page, "cake").first.fill("A <b>birthday</b> treat")
    assert printed(page).count("A <b>birthday</b> treat") == clues_for(page, "cake").count() > 1
    assert puzzles(page) == before

    replace(page, 1)
    after = puzzles(page)
    assert (after[0] != before[0], after[1:]) == (True, before[1:])
    page.reload()
    assert puzzles(page) == after
    html = downloaded(page, "Download").read_text(encoding="utf-8")
    assert "A &lt;b&gt;birthday&lt;/b&gt; treat" in html
    assert not re.search("contenteditable|<button", html)
    page.go_back()
    assert puzzles(page) == before


def test_what_is_typed_survives_tabs_pages_back_a_reload_and_a_second_browser_tab(page):
    page.goto("/print?tab=scramble&seed=1")
    words(page).fill(LIST)
    page.get_by_label("Title").fill("<b>Class 4</b>")
    page.get_by_label("nine-year-old").check()
    open_tab(page, "search")
    page.get_by_role("link", name="Solve").click()
    page.go_back()
    expect(words(page)).to_have_value(LIST)

    other = page.context.new_page()
    other.goto("/print?tab=scramble")
    expect(words(other)).to_have_value(LIST)
    words(other).fill("cat, dog")
    other.close()

    page.go_back()
    page.reload()
    expect(words(page)).to_have_value(LIST)
    expect(page.get_by_label("nine-year-old")).to_be_checked()
    expect(sheet(page).locator("header h1")).to_have_text("<b>Class 4</b>")
    expect(sheet(page).locator("header")).to_have_css("display", "flex")


def test_a_word_loses_its_gaps_when_its_clue_is_typed_and_the_keyboard_is_enough(page):
    paste(page)
    gaps = sheet(page).locator('.clue[data-missing="Fill the gaps: z _ r _ i _"]')
    expect(gaps).not_to_have_count(0)
    button(page, "Write a clue for zorbit").press("Enter")
    page.keyboard.type("Our class robot\n")
    expect(gaps).to_have_count(0)
    expect(clues_for(page, "zorbit")).to_be_focused()
    page.keyboard.type(" by mistake")
    page.keyboard.press("Escape")
    expect(clues_for(page, "zorbit")).to_have_text("Our class robot")

    open_tab(page, "crisscross")
    expect(clues_for(page, "zorbit")).to_have_text("Our class robot")
    page.get_by_label("Word bank").check()
    expect(sheet(page).locator(".clue")).to_have_count(0)
    page.go_back()
    button(page, "Undo your clue for zorbit").click()
    expect(gaps).not_to_have_count(0)


def test_typing_in_the_next_clue_outlasts_the_redrawing_of_the_sheet(page):
    paste(page, tab="crisscross")
    clues_for(page, "cake").fill("A very long clue. " * 70)
    clues_for(page, "bike").press_sequentially("Two wheels and a bell\n", delay=20)
    shows(page, "bike: Two wheels and a bell")
    expect(clues_for(page, "bike")).to_be_focused()


def test_the_marks_for_editing_do_not_print(page):
    paste(page)
    clue = sheet(page).locator('.clue[data-word="cake"]')
    expect(clue).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    clue.click()
    page.emulate_media(media="print")
    expect(clue).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(clue).to_have_css("outline-style", "none")
    expect(sheet(page).locator(".replace")).to_have_css("display", "none")


def test_one_of_a_sheets_ladders_is_replaced_and_its_tab_remembers_it(page):
    page.goto("/print?tab=ladders&count=3&length=3&steps=2-3&seed=1")
    page.get_by_label("Title").fill("Friday")
    expect(sheet(page).locator("header h1")).to_have_text("Friday")
    before = puzzles(page)
    replace(page, 2)
    after = puzzles(page)
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    open_tab(page, "boggle")
    expect(sheet(page).locator(".board")).to_have_count(6)
    open_tab(page, "ladders")
    assert puzzles(page) == after


def test_a_word_that_is_left_out_is_named_once_with_its_reason(page):
    paste(page, "cat, dog, hippopotamus", tab="search", options="&size=8")
    expect(page.locator(".left-out dt")).to_have_text("hippopotamus")
    expect(page.locator(".left-out dd")).to_contain_text("long")
    assert page.locator("main").inner_text().count("hippopotamus") == 1

    words(page).fill("hippopotamus")
    shows(page, "No puzzle could be set.")
    expect(page.locator(".nothing .notice")).to_contain_text("“Size")
    expect(button(page, "Print")).to_be_hidden()
    page.get_by_label("Size").select_option("12")
    shows(page, "Every word is used")


def test_a_topic_gives_way_to_a_list_and_is_not_lost(page):
    page.goto("/print?tab=scramble")
    page.get_by_text("More options").click()
    page.get_by_label("Topic").fill("animals")
    page.reload()
    expect(page.get_by_label("Topic")).to_be_visible()
    words(page).fill(LIST)
    expect(clues_for(page, "cake")).to_be_visible()
    expect(page.get_by_label("Topic")).to_be_disabled()
    expect(page.get_by_label("Topic")).to_have_value("animals")


@pytest.mark.parametrize("edits", ["[1]", '{"cat": 1}', "{"])
def test_the_route_refuses_edits_that_are_not_words_and_clues(server, edits):
    reply = server.ask("/api/worksheet/page", documents=json.dumps([]), edits=edits)
    assert (reply.status, reply.json["error"]["parameter"]) == (400, "edits")


def test_a_likely_slip_is_mended_by_its_link(page):
    paste(page, "1. light\n2. Nigth\n3. right")
    shows(page, "the word list lacks: Nigth (night?).")
    page.get_by_role("link", name="night", exact=True).click()
    expect(words(page)).to_have_value("1. light\n2. night\n3. right")
    settle(page)
    expect(page.locator("main")).not_to_contain_text("Check the spelling")
    assert "words=" not in page.url


def paste_case(page, name):
    paste(page, (CASES / name).read_text(encoding="utf-8"))


PASTED = [
    ("science-dashes.txt", 4, "organ", "Tissues that share one job"),
    ("science-colons.txt", 4, "carbon dioxide", "Greenhouse gas"),
    ("word-then-clue.txt", 4, "ladder", "You climb it, one rung at a time."),
    ("spelling-table.csv", 3, "run", "Go fast on foot"),
    ("class-list.txt", 5, "thumb", "Short, thick finger"),
    ("contractions.txt", 8, "she'll", word_book.twins()["shell"][0].clue),
    ("spanish.txt", 5, "año", ""),
]


def test_a_pasted_list_gives_its_words_and_their_own_clues(page):
    page.goto("/print?tab=scramble&seed=1")
    for name, count, word, clue in PASTED:
        words(page).fill((CASES / name).read_text(encoding="utf-8"))
        expect(clues_for(page, word)).to_have_text(clue)
        shows(page, f"Every word is used ({count} in all).")


def test_lines_and_clues_that_are_not_used_are_named(page):
    paste_case(page, "class-list.txt")
    expect(sheet(page).locator("header h1")).to_contain_text("Year 4 Spellings")
    page.get_by_text("More options").click()
    page.get_by_label("Clues of your own").fill("thumb,The # finger\nbkie,It has two wheels")
    expect(clues_for(page, "thumb")).to_have_text("The # finger")
    expect(page.locator(".report")).to_contain_text("Test on Friday")
    expect(page.locator(".report")).to_contain_text("bkie")


def test_a_list_that_no_boxes_can_hold_is_refused_with_the_reason(page):
    page.goto("/print?tab=scramble&seed=1")
    words(page).fill((CASES / "tamil.txt").read_text(encoding="utf-8"))
    expect(page.get_by_text("vowel sign").first).to_be_visible()


def test_a_changed_clue_is_for_one_word_and_not_for_another_with_its_letters(page):
    paste_case(page, "contractions.txt")
    clues_for(page, "it's").fill("Short for it is")
    assert printed(page).count("Short for it is") == 1
    expect(clues_for(page, "its")).to_have_text(word_book.entry_for("its").clue)


def test_a_clue_that_was_kept_under_its_letters_is_shown_and_can_be_undone(page):
    page.goto("/print")
    page.evaluate("""async () => {
        const { editClue } = await appModule("static/js/print/draft.js");
        editClue("icecream", "Cold treat");
    }""")
    paste(page, "ice cream, cake, bike")
    expect(clues_for(page, "ice cream")).to_have_text("Cold treat")
    page.get_by_role("button", name="Undo your clue for ice cream").click()
    expect(clues_for(page, "ice cream")).to_have_text(word_book.entry_for("icecream").clue)


def test_the_spelling_can_be_chosen_and_is_kept(page):
    word = next(entry.word for entry in book().values() if entry.clue.endswith(" color"))
    paste(page, word)
    clue = clues_for(page, word)
    expect(clue).to_contain_text(" color")
    page.get_by_text("More options").click()
    page.get_by_role("combobox", name="Spelling").select_option("uk")
    expect(clue).to_contain_text(" colour")
    page.reload()
    expect(page.get_by_role("combobox", name="Spelling")).to_have_value("uk")


def test_the_age_and_the_ticked_pages_shape_a_week_and_outlast_a_reload(page):
    paste(page, "ship\nshop\nchip\nchop\nfish", tab="week")
    page.get_by_role("combobox", name="Age").select_option("5")
    expect(page.get_by_label("Words that a nine-year-old knows")).to_be_disabled()
    page.get_by_text("Choose the pages").click()
    page.get_by_role("checkbox", name="Long ladder").check()
    page.get_by_role("checkbox", name="Missing letters").check()
    for _ in ("as ticked", "after a reload"):
        expect(sheet(page).locator(".heading")).to_have_text(["Long ladder", "Missing letters"])
        assert sheet(page).locator(".rungs .word").count() <= 6
        expect(page.get_by_role("checkbox", name="Long ladder")).to_be_checked()
        page.reload()

    page.get_by_role("checkbox", name="Long ladder").uncheck()
    page.get_by_role("checkbox", name="Missing letters").uncheck()
    expect(sheet(page).locator(".heading")).to_have_count(5)


def test_a_replaced_puzzle_stays_until_the_lists_words_change(page):
    paste(page, SCIENCE, tab="search")
    before = puzzles(page)
    replace(page, 1)
    after = puzzles(page)
    assert after != before
    corrected = SCIENCE.replace("Week 1", "\nWeek 2").replace("\norgan", "\n\norgan")
    words(page).fill(corrected.replace("one job", "a task"))
    page.get_by_label("Title").fill("Class 4")
    expect(sheet(page).locator("header h1")).to_have_text("Class 4")
    assert puzzles(page) == after
    words(page).fill(SCIENCE.replace("organ", "muscle"))
    expect(sheet(page).locator("[data-puzzle]")).to_contain_text("muscle")


def test_a_new_lists_heading_and_definitions_take_the_place_of_older_changes(page):
    paste(page, SCIENCE)
    page.get_by_label("Title").fill("Class 4")
    settle(page)
    clues_for(page, "organ").fill("The heart is one")
    clues_for(page, "cell").fill("A tiny unit")
    words(page).fill(SCIENCE.replace("Week 1", "Week 2"))
    settle(page)
    expect(clues_for(page, "organ")).to_have_text("The heart is one")
    expect(sheet(page).locator("header h1")).to_have_text("Class 4")

    words(page).fill("Week 3: music\norgan - It has pipes\ndrum - You beat it\ncell")
    expect(clues_for(page, "organ")).to_have_text("It has pipes")
    expect(clues_for(page, "cell")).to_have_text("A tiny unit")
    expect(sheet(page).locator("header h1")).to_have_text("Week 3: music")
    expect(page.get_by_label("Title")).to_be_empty()


def test_a_changed_clue_stays_when_its_line_is_cut_and_pasted_back(page):
    paste(page, SCIENCE)
    clues_for(page, "blood").fill("It is red")
    words(page).fill(SCIENCE.rpartition("\n")[0])
    expect(clues_for(page, "blood")).to_have_count(0)
    words(page).fill(SCIENCE)
    settle(page)
    expect(clues_for(page, "blood")).to_have_text("It is red")


def test_tabs_that_change_only_a_setting_do_not_pile_up_copies_of_the_list(page):
    paste(page, SCIENCE)
    for age in ("6", "7"):
        with page.context.new_page() as other:
            other.goto(page.url)
            other.get_by_role("combobox", name="Age").select_option(age)
            settle(other)
    keys = page.evaluate("Object.keys(localStorage)")
    assert sum(key.startswith("ladderdb.print.drafts.") for key in keys) == 2


def test_the_work_of_two_browser_tabs_outlasts_them_both(page):
    paste(page, SCIENCE)
    clues_for(page, "organ").fill("The heart is one")
    replace(page, 1)
    mine, address = puzzles(page), page.url
    other = page.context.new_page()
    paste(other)
    replace(other, 1)
    other.close()

    later = page.context.new_page()
    later.goto(address)
    expect(words(later)).to_have_value(LIST)
    later.get_by_label("Your other lists").select_option(index=1)
    expect(clues_for(later, "organ")).to_have_text("The heart is one")
    assert puzzles(later) == mine
    expect(later.get_by_label("Your other lists")).to_contain_text("Week 6: magic e")


def on_paper(page):
    """The text of each page that the browser's own Print menu gives, as it is laid out."""
    need(shutil.which("pdftotext"), "pdftotext is not installed")
    command = ["pdftotext", "-layout", "-", "-"]
    done = subprocess.run(command, input=page.pdf(), capture_output=True, check=True)
    return done.stdout.decode().split("\f")[:-1]


def test_the_browsers_own_menu_prints_the_pages_of_the_download_and_nothing_else(page):
    paste(page, LIST.replace("magic e", "the magic e, which makes a vowel long"), tab="week")
    clues_for(page, "cake").first.fill("Birthday treat")
    assert "Birthday treat" in "".join(on_paper(page))
    download = page.context.new_page()
    download.set_content(downloaded(page, "Download").read_text(encoding="utf-8"))
    pages = on_paper(page)
    assert pages == on_paper(download)
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.emulate_media(media="null")
    assert ["Name:" in one for one in pages[:6]] == [True] * 5 + [False]
    page.get_by_role("link", name="Search", exact=True).click()
    expect(page.get_by_label("Pattern or query")).to_be_visible()
    assert "Birthday treat" not in "".join(on_paper(page))


def test_a_double_click_for_other_puzzles_is_one_step_in_the_history(page):
    paste(page)
    before = page.evaluate("history.length")
    button(page, "Other puzzles").dblclick()
    assert page.evaluate("history.length") == before + 1
