import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.serving import Server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path())


def test_search_answers_as_one_types(page):
    page.goto("/search")
    results = page.locator(".chips .chip")
    page.get_by_label("Pattern or query").press_sequentially("ab--rd", delay=30)
    expect(results).to_have_text(["aboard", "absurd"])
    page.get_by_label("Clue").fill("ridiculous")
    expect(results).to_have_text(["absurd", "aboard"])
    page.get_by_label("Pattern or query").fill("a[")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Pattern or query").fill("qqq")
    shows(page, "Nothing fits.")


@pytest.mark.parametrize("tab", ["patterns", "anagrams", "racks"])
def test_every_example_finds_something(page, tab):
    page.goto(f"/search?tab={tab}")
    expect(page.locator(".examples")).to_be_visible()
    for example in page.locator(".examples a").all():
        with page.expect_response(is_search) as asked:
            example.click()
        assert asked.value.json()["result"]


def is_search(response):
    return "/api/" in response.url and not response.url.endswith("/lists")


def test_a_first_build_shows_its_progress_and_a_server_that_has_gone_is_an_error(page, tmp_path):
    with Server("--no-sql", env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}) as server:
        page.goto(f"{server.url}search?db=modern&query=xyle?")
        shows(page, "Building the modern list")
        expect(button(page, "xylem")).to_be_visible(timeout=120_000)
        page.goto(f"{server.url}data?db=modern&tab=sql")
        shows(page, "SQL is off")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("Cannot reach ladderdb")


STATES = {
    "/ladder?start=cold&end=warm": ".keyboard",
    "/boggle?board=pers/latg/sine/ters": ".board",
    "/solve?start=head&end=tail&compare=true": ".costs",
    "/solve?tab=pairs&pairs=cat,dog": "table",
    "/search?query=c?t&clue=pet": ".chips",
    "/search?tab=racks&rack=1": ".error",
    "/search?tab=wordle&guesses=crane=..g.y": "table",
    "/print?seed=1": "iframe",
    "/data": "table",
    "/data?tab=sql&query=SELECT+*+FROM+words+LIMIT+3": "table",
    "/nowhere": ".nothing",
}
AUDIT = """async () => (await axe.run({ iframes: false })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


@pytest.mark.parametrize("address", STATES)
def test_axe_finds_nothing_serious_and_nothing_overflows(page, axe, address):
    def audit():
        for width, scheme in ((1200, "light"), (360, "dark")):
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            assert page.evaluate(AUDIT) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.goto(address)
    expect(page.locator(STATES[address]).first).to_be_visible()
    expect(page.locator(".waiting:visible")).to_have_count(0)
    page.evaluate(axe)
    audit()
    if button(page, "held").count():
        button(page, "held").click()
        expect(page.locator(".senses")).to_be_visible()
        audit()


def test_a_name_with_no_anagram_of_one_word_is_pointed_to_phrases(page):
    page.goto("/search?tab=anagrams&letters=Clint+Eastwod")
    expect(page.get_by_text("For phrases, try “Most words: 2”.")).to_be_visible()
