from playwright.sync_api import expect

import ladderdb


def test_a_rack_marks_its_blanks_and_can_be_grouped_by_length(page):
    page.goto("/search?tab=racks&rack=quizte?")
    equity = page.get_by_role("button", name="equity, 14 points, blank as y")
    expect(equity.locator("mark")).to_have_text("y")
    page.get_by_label("Group by length").check()
    expect(page.locator(".panel h3").first).to_have_text("6 letters")


def test_a_spelling_bee_asks_for_its_centre_and_marks_its_pangrams(page):
    page.goto("/search?tab=racks&rack=acehint&points=bee&min_score=50")
    asking = page.get_by_role("heading", name="Choose the centre letter")
    expect(asking).to_be_visible()
    page.get_by_role("link", name="h", exact=True).click()
    expect(page.get_by_label("Must use")).to_have_value("h")
    expect(asking).to_have_count(0)
    pangram = page.get_by_role("button", name="technician, 17 points, pangram")
    expect(pangram).to_contain_text("★")


def test_a_words_card_shows_its_clue_hooks_and_spellings(page, english):
    page.goto("/search?tab=racks&rack=hotdog")
    card = page.get_by_role("dialog")
    page.get_by_role("button", name="hotdog,").click()
    expect(card).to_contain_text("hot dog; hot-dog")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="hot,").click()
    for fact in (english.define("hot").clue, "shot", "hots"):
        expect(card).to_contain_text(fact)


def test_wordle_refuses_a_guess_of_the_wrong_length_and_is_coloured_by_tapping(page, english):
    def guess(word):
        page.get_by_label("Your guess").fill(word)
        page.keyboard.press("Enter")

    page.goto("/search?tab=wordle")
    guess("cran")
    expect(page.get_by_role("alert")).to_contain_text("4 letters, but this game has 5")
    guess("crane")
    guess("slates")
    expect(page.get_by_role("alert")).to_contain_text("6 letters, but this game has 5")
    expect(page.get_by_label("Your guess")).to_have_value("slates")
    expect(page.locator(".guesses .tile")).to_have_count(5)

    for place in (2, 2, 4):
        page.locator(".guesses .tile").nth(place).click()
    expect(page.get_by_label("Your guess")).to_have_value("slates")
    advice = english.wordle(["crane=..g.y"], best=5, words=ladderdb.WordFilter(clean=True))
    expect(page.locator(".summary")).to_have_text(f"{advice.count} words possible")
    expect(page.get_by_role("button", name="e, letter 5 of crane, yellow")).to_be_focused()
    expect(page.locator("td:nth-child(2)")).to_have_text(
        ["Yes" if one.word in advice.candidates else "No" for one in advice.best]
    )

    page.get_by_role("button", name="Remove crane").click()
    page.get_by_label("Word length").fill("3")
    guess("cat")
    expect(page.locator(".guesses .tile")).to_have_count(3)
    expect(page.get_by_label("Your guess")).to_have_value("")


def test_wordle_weighs_no_guesses_when_one_word_is_left(page):
    page.goto("/search?tab=wordle&guesses=crane=ggggg")
    expect(page.locator(".summary")).to_have_text("1 word possible")
    expect(page.locator("table")).to_have_count(0)
