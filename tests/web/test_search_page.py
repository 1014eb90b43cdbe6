"""The Patterns and Anagrams tabs read what is typed as a crossword solver means it."""

from playwright.sync_api import expect

READ = """async (cases) => {
    const { readPattern } = await appModule("static/js/reading.js");
    return cases.map(([query, clue]) => {
        const [route, values] = readPattern({ query, clue, min_score: "" });
        return [route, values.pattern ?? values.query, values.lengths, values.clue];
    });
}"""
READINGS = {
    ("B _ N _ N _", ""): ["find", "b_n_n_", "", ""],
    ("I _ _  C _ _ _ _", ""): ["crossword", "i__,c____", "", ""],
    ("t??-???", ""): ["crossword", "t??,???", "", ""],
    ("ab--rd", ""): ["crossword", "ab--rd", "", ""],
    ("O'CL??K ", ""): ["find", "ocl??k", "", ""],
    ("(3,5)", ""): ["find", "*", "3,5", ""],
    ("n* (3, 4", ""): ["find", "n*", "3,4", ""],
    ("", "Sundae (3-5)"): ["find", "*", "3,5", "Sundae"],
    ("", "Orwell (1984)"): ["find", "*", "", "Orwell (1984)"],
    ("A~A", ""): ["find", "A~A", "", ""],
    ("AB;BA", ""): ["find", "AB;BA", "", ""],
    ("c* & /retain.", ""): ["find", "c* & /retain.", "", ""],
    ("12321", ""): ["find", "12321", "", ""],
    ("I??/C????", ""): ["crossword", "i??,c????", "", ""],
    ("I _ _ / C _ _ _ _", ""): ["crossword", "i__,c____", "", ""],
    ("???/cream (3,5)", ""): ["crossword", "???,cream", "3,5", ""],
    ("I?? C???? 3,5", ""): ["crossword", "i??,c????", "3,5", ""],
    ("(3,5) I?? C????", ""): ["crossword", "i??,c????", "3,5", ""],
    ("3-5 i*", ""): ["find", "i*", "3,5", ""],
    ("b?n* 6", ""): ["find", "b?n*", "6", ""],
    ("?????/retain?", ""): ["find", "?????/retain?", "", ""],
    ("/retain.", ""): ["find", "/retain.", "", ""],
    ("1 2 2 1", ""): ["find", "1 2 2 1", "", ""],
    ("A;|A|= 3", ""): ["find", "A;|A|= 3", "", ""],
}


def test_a_pattern_is_read_as_a_solver_means_it_and_the_other_reading_is_a_link(page):
    page.goto("/search")
    query, first = page.get_by_label("Pattern or query"), page.locator(".chips .chip").first
    query.fill("i?? c???m")
    expect(first).to_have_text("ice cream")
    expect(page.locator(".reading")).to_contain_text("A phrase of 2 words.")
    query.fill("B?N?N?")
    expect(first).to_have_text("banana")
    query.fill("ABAB (4)")
    page.locator("a[href*=ABAB]", has_text="Read as variables").click()
    expect(page.locator(".chips")).to_contain_text("papa")
    page.get_by_role("link", name="Read as letters").click()
    expect(query).to_have_value("abab (4)")
    assert page.evaluate(READ, list(READINGS)) == list(READINGS.values())


def test_an_anagram_takes_blanks_and_an_enumeration_and_shows_phrases_as_written(page):
    page.goto("/search?tab=anagrams&letters=retain?")
    expect(page.locator(".chips")).to_contain_text("certain ? = c")
    page.get_by_role("link", name="Search without").click()
    expect(page.locator(".chips")).to_contain_text("tin ear")
    page.get_by_label("Letters, a name or a phrase").fill("dormitory (5,4)")
    expect(page.locator(".chips .chip").first).to_have_text("dirty room")


def test_a_clue_needs_no_pattern(page):
    page.goto("/search")
    for clue, answer in (("Young swan", "cygnet"), ("Frozen dessert (3,5)", "ice cream")):
        page.get_by_label("Clue").fill(clue)
        expect(page.locator(".chips .chip").first).to_contain_text(answer)


def test_a_full_stop_or_an_underscore_is_a_blank_and_any_other_sign_is_named(page):
    page.goto("/search?tab=anagrams")
    letters = page.get_by_label("Letters, a name or a phrase")
    for sign in "._":
        letters.fill(f"retain{sign}")
        expect(page.locator(".reading")).to_contain_text(f"The {sign} is a blank.")
        expect(page.locator(".chips")).to_contain_text("certain ? = c")
    letters.fill("T. S. Eliot+")
    expect(page.locator(".chips")).to_contain_text("toilets")
    expect(page.locator("main")).to_contain_text("'. +' is ignored")
