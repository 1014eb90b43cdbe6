"""Typing in the Fill page's grid, and what becomes of its clues."""

import json

import puz
from playwright.sync_api import expect

from tests.grids.test_edited_clues import MENTIONS, ipuz
from tests.web.test_fill_page import cell, clue, letters, open_file, pane
from tests.web.test_pages import button, downloaded, shows


def type_at(page, row, column, keys):
    """Type across from a cell."""
    cell(page, row, column).focus()
    page.keyboard.press("ArrowRight")
    cell(page, row, column).focus()
    page.keyboard.type(keys)


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def across_in_ipuz(page):
    pane(page, "File")
    return json.loads(downloaded(page, "Download .ipuz").read_bytes())["clues"]["Across"]


def test_the_page_renumbers_the_same_mentions_as_a_file(page):
    page.goto("/fill?grid=...")
    script = """async (clues) => {
        const { renumbered } = await appModule("static/js/fill/model/mentions.js");
        return clues.map((clue) => renumbered(clue, { "4A": "5", "5A": "6" }));
    }"""
    assert page.evaluate(script, list(MENTIONS)) == list(MENTIONS.values())


def test_a_typed_mention_has_its_new_number_on_screen_in_the_file_in_print_and_in_play(page):
    page.goto("/fill?grid=catsup/o%23%23%23%23%23/wed%23%23%23")
    clue(page, "1D").fill("It ends on 2-Across")
    type_at(page, 2, 2, "#")
    expect(clue(page, "1D")).to_have_value("It ends on ?-Across")
    shows(page, "This clue mentions WED, which is gone.")
    button(page, "Undo").click()
    expect(clue(page, "1D")).to_have_value("It ends on 2-Across")
    page.get_by_label("Symmetry").uncheck()
    type_at(page, 0, 3, "#")
    clue(page, "1A").fill("Above 3 Across")
    expect(clue(page, "1D")).to_have_value("It ends on 3-Across")
    pane(page, "File")
    clues = puz.read(str(downloaded(page, "Download .puz"))).clues
    assert clues[:2] == ["Above 3 Across", "It ends on 3-Across"]
    button(page, "Print").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("It ends on 3-Across")
    button(page, "Play").click()
    page.wait_for_url("**/mini*")
    expect(page.locator("main")).to_contain_text("It ends on 3-Across")


def test_a_files_mention_is_renumbered_once_and_keeps_its_italics(page):
    page.goto("/fill?grid=...")
    open_file(page, "pets.ipuz", ipuz("<i>Cats</i> star, with 4- and 5-Across"))
    expect(clue(page, "1A")).to_have_value("Cats star, with 4- and 5-Across")
    page.get_by_label("Symmetry").uncheck()
    type_at(page, 0, 4, "a")
    type_at(page, 0, 5, "b")
    expect(clue(page, "1A")).to_have_value("Cats star, with 5- and 6-Across")
    assert across_in_ipuz(page)[0] == [1, "<i>Cats</i> star, with 5- and 6-Across"]
    clue(page, "1A").fill("Cats star, with 4- and 5-Across")
    assert across_in_ipuz(page)[0] == [1, "<i>Cats</i> star, with 4- and 5-Across"]
    type_at(page, 1, 2, "b")
    shows(page, "5A is no longer ORE.")
    type_at(page, 0, 5, "#")
    assert across_in_ipuz(page)[0] == [1, "<i>Cats</i> star, with ?- and 4-Across"]
    shows(page, "An entry that is gone is mentioned in the clue for 1A.")
    clue(page, "1A").fill("Pet")
    assert across_in_ipuz(page)[0] == [1, "Pet"]
    shows(page, "the italics or other formatting of text that was replaced")


def test_a_clue_for_an_empty_slot_leaves_and_returns_with_its_first_word(page):
    page.goto("/fill?grid=....")
    clue(page, "1A").fill("Pets")
    for word, expected in (("cats", "Pets"), ("road", ""), ("cats", "Pets")):
        type_at(page, 0, 0, word)
        expect(clue(page, "1A")).to_have_value(expected)


def test_a_block_typed_after_a_word_never_takes_its_last_letter(page):
    page.goto("/fill?grid=....%23%23...")
    type_at(page, 0, 0, "test##ing#")
    assert letters(page) == "test##ing"
    type_at(page, 0, 3, "#")
    assert letters(page) == "tes###ing"
    page.keyboard.type("#")
    assert letters(page) == "tes.#.ing"


def test_a_paste_gives_its_letters_in_one_step_and_names_those_that_do_not_fit(page):
    page.goto("/fill?grid=.......")
    cell(page, 0, 0).click()
    paste(page, "St. Louis")
    expect(cell(page, 0, 6)).to_have_value("s")
    assert letters(page) == "stlouis"
    button(page, "Undo").click()
    assert letters(page) == "......."
    cell(page, 0, 0).click()
    paste(page, "St. Louis,\nMO")
    expect(page.locator(".drawing .notice")).to_have_text("There was no room for MO.")
    assert letters(page) == "stlouis"


def test_a_clue_that_was_saved_without_its_mentions_marked_is_renumbered_too(page):
    page.goto("/fill?grid=catsup/o%23%23%23%23%23/wed%23%23%23")
    script = """async () => {
        const { typed } = await appModule("static/js/fill/model/edits.js");
        const { gridOf, puzzleFrom } = await appModule("static/js/fill/model/puzzle.js");
        const clues = [{ place: "0,0,down,3", answer: "cow", text: "See 2-Across" }];
        const saved = { ...puzzleFrom({ rows: ["catsup", "o#####", "wed###"] }, "Old"), clues };
        return gridOf(typed(saved, [0, 3], "#", false)).clues;
    }"""
    assert page.evaluate(script) == {"1D": "See 3-Across"}


def test_an_edited_cryptic_is_played_with_its_enumerations(page):
    clues = {"Across": [{"number": 1, "clue": "Act badly", "enumeration": "1,2"}]}
    page.goto("/fill?grid=...")
    open_file(page, "cryptic.ipuz", ipuz("", clues=clues))
    expect(clue(page, "1A")).to_have_value("Act badly")
    clue(page, "1A").fill("Act oddly")
    type_at(page, 2, 2, "b")
    button(page, "Play").click()
    page.wait_for_url("**/mini*")
    expect(page.locator("main")).to_contain_text("Act oddly (1,2)")
