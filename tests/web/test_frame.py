"""What every page has: messages in its own words, a memory of what was typed, and a phone's fit."""

import json
import re

import pytest
from playwright.sync_api import expect


def follow(page, name):
    page.get_by_role("link", name=re.compile(f"^{name}$", re.IGNORECASE)).click()


def refusal(server, route, controls, **values):
    return server.ask(f"/api/{route}", controls=json.dumps(controls), **values).json["error"]


def test_advice_names_only_the_controls_that_a_page_has(server):
    ends = {"start": "cold", "end": "hot"}
    cause = "'cold' has 4 letters and 'hot' has 3. Choose words of one length"
    assert refusal(server, "solve", {}, **ends)["message"] == f"{cause}."
    said = refusal(server, "solve", {"moves": "Steps"}, **ends)["message"]
    assert said == f"{cause}, or allow “Steps: Change, add or remove”."
    late = refusal(server, "wordle", {}, best=5, timeout=0.000001)["message"]
    assert "Raise" not in late
    cut = server.ask("/api/find", query="???", limit=2, controls="{}").json["cut"]
    assert cut["message"] == "Stopped after 2 results."


@pytest.mark.parametrize(
    ("entries", "on_a_page"),
    [
        ("ox,cart", "Lengthen it, or leave it out."),
        ("sea,salt,tea,time", "Leave some out, or raise “Size”."),
    ],
)
def test_only_the_command_line_advises_quotes(server, cli, entries, on_a_page):
    error = refusal(server, "grid/layout", {"size": "Size"}, entries=entries, size=5)
    assert error["message"].endswith(f". {on_a_page}")
    assert "Put quotes round" in cli(f"grid layout {entries.replace(',', ' ')} --size 5").error


def test_a_cause_is_whole_even_if_its_option_is_no_control(server):
    said = refusal(server, "calendar", {}, **{"from": "a. b; {c}"})["message"]
    assert said == "“From” takes a date such as 2027-01-31, not 'a. b; {c}'."


def test_a_wider_filter_is_advised_only_where_there_is_one(server):
    def advice(**controls):
        asked = {"length": 15, "steps": "9", "controls": json.dumps(controls)}
        reply = server.ask("/api/worksheet/ladders", **asked).json
        return reply["error"]["message"] if "error" in reply else " ".join(reply["notes"])

    assert "Try" not in advice()
    assert "Try other “Steps” or a wider choice of “Words”." in advice(
        steps="Steps", min_score="Words"
    )


@pytest.mark.parametrize("controls", ["words", "[]", '{"moves": 1}'])
def test_controls_must_be_labels_by_name(server, controls):
    error = server.ask("/api/find", query="cat", controls=controls).json["error"]
    assert error["parameter"] == "controls"


def test_a_suggested_word_or_list_is_a_link_that_asks_again(page):
    page.goto("/solve?start=Wrok&end=play")
    follow(page, "work")
    expect(page).to_have_url(re.compile("start=work&end=play"))
    page.goto("/solve?db=web2&start=cats&end=bats")
    follow(page, "the english list")
    expect(page.locator("#list")).to_have_value("english")
    expect(page.locator(".summary")).to_contain_text("1 step")


def test_moving_about_keeps_questions_and_unsent_typing(page):
    page.goto("/search?tab=anagrams&letters=listen")
    expect(page.locator(".chip").first).to_be_visible()
    follow(page, "Solve")
    start, end = page.get_by_label("From"), page.get_by_label("To", exact=True)
    start.fill("cold")
    follow(page, "Search")
    expect(page).to_have_url(re.compile("tab=anagrams&letters=listen"))
    page.go_back()
    expect(start).to_have_value("cold")
    page.reload()
    page.locator("#list").select_option("web2")
    follow(page, "pairs")
    follow(page, "ladder")
    expect(start).to_have_value("cold")
    end.fill("warm")
    end.press("Enter")
    expect(page.locator(".summary")).to_be_visible()
    end.fill("cord")
    end.press("Enter")
    expect(page.locator(".summary")).to_contain_text("1 step")
    page.go_back()
    expect(end).to_have_value("warm")
    follow(page, "Search")
    expect(page).to_have_url(re.compile("db=web2&tab=anagrams&letters=listen"))


def test_a_games_link_leads_to_todays_puzzle(page):
    page.goto("/ladder?start=cold&end=warm")
    follow(page, "Solve")
    expect(page.get_by_role("link", name="Play", exact=True)).to_have_attribute("href", "/ladder")


def test_on_a_phone_results_show_above_the_keyboard(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for asked in ("query=c?t", "tab=anagrams&letters=listen", "tab=racks&rack=quizte"):
        page.goto(f"/search?{asked}&min_score=50")
        assert page.locator(".panel .chip").first.bounding_box()["y"] <= 300, asked
        expect(page.locator(".more-options summary")).to_have_text("More options (1 set)")
    page.goto("/solve?start=cold&end=warm")
    assert page.locator(".solution li").first.bounding_box()["y"] <= 330
