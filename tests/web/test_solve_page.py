import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.files.test_containers import workbook


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)


def downloaded_lines(page):
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    return Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()


def test_a_solved_ladder_can_be_explored_and_back_undoes_it(page):
    page.goto("/solve")
    page.get_by_label("From").fill("cold")
    page.get_by_label("To", exact=True).fill("warm")
    page.keyboard.press("Enter")
    shows(page, "6 shortest ladders")
    page.locator(".graph").get_by_text("cord").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("twisted.*neighbours.*lord"))
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(".graph").get_by_text("cord")).to_be_focused()
    page.keyboard.press("Enter")
    button(page, "Avoid this word").click()
    expect(page.locator(".graph")).not_to_contain_text("cord")
    page.go_back()
    expect(page.locator(".graph")).to_contain_text("cord")
    page.get_by_role("link", name="Compare the three searches").click()
    expect(page.locator(".costs h3")).to_have_text(["forward", "backward", "bidirectional"])
    page.get_by_label("List").select_option("web2")
    expect(page).to_have_url(re.compile("db=web2.*start=cold"))
    page.goto("/solve?start=cold&end=cord&via=bolt")
    shows(page, "doubles back")
    page.goto("/solve?start=cold&end=hot")
    expect(page.get_by_role("alert")).to_contain_text("“Moves: Change, add or remove”")


@pytest.mark.parametrize("times", [1, 400])
def test_pasted_pairs_come_back_as_csv_and_stay_text(page, times):
    page.goto("/solve?tab=pairs")
    page.get_by_label("Pairs, one a line").fill("cat,cot\n" * times + "<img src=x>,dog")
    button(page, "Solve them").click()
    page.reload()
    shows(page, f"{times} of {times + 1} pairs solved")
    assert page.locator("main img").count() == 0
    lines = downloaded_lines(page)
    assert (lines[1], len(lines)) == ("cat,cot,ok,1,cat cot,", times + 2)


def test_the_easiest_ladder_and_exact_steps_take_turns(page):
    page.goto("/solve?start=work&end=play")
    page.get_by_label("Exact steps").fill("9")
    page.keyboard.press("Enter")
    shows(page, "A ladder of exactly 9 steps")
    expect(page.locator(".solution li")).to_have_count(10)
    expect(page.locator("form").get_by_text("Easiest")).to_have_count(1)
    page.get_by_label("Easiest ladder").check()
    shows(page, "The easiest ladder")
    button(page, "work").click()
    expect(page.get_by_role("dialog")).to_contain_text("neighbours")
    page.keyboard.press("Escape")
    page.get_by_label("Exact steps").fill("2")
    page.keyboard.press("Enter")
    shows(page, "There is none of 2 steps")


def test_a_workbook_keeps_its_columns_and_its_failed_rows_say_why(page, tmp_path):
    rows = [
        ["who", "from", "to", "2024"],
        ["Ann", "colf", "wrmm", "A"],
        ["Bo", "ugly", "cold", "B"],
    ]
    workbook(tmp_path / "class.xlsx", first=rows, second=[["cat", "cot"]])
    page.goto("/solve?tab=pairs")
    page.locator("input[type=file]").set_input_files(tmp_path / "class.xlsx")
    expect(page.get_by_role("alert")).to_contain_text("class.xlsx has several sheets")
    page.get_by_label("Sheet").fill("first")
    page.keyboard.press("Enter")
    page.reload()
    expect(page.locator("th")).to_have_text(["start", "end", "steps", "ladder", "who", "2024"])
    expect(page.locator("tbody tr")).to_contain_text(
        [
            re.compile("'colf' is not.*cold.*'wrmm' is not.*warm.*AnnA"),
            "neighbours.BoB",
        ]
    )
    assert downloaded_lines(page)[2] == "ugly,cold,no_ladder,,,'ugly' has no neighbours.,Bo,B"
    page.get_by_label("Sheet").fill("second")
    page.keyboard.press("Enter")
    shows(page, "class.xlsx: 1 of 1 pair solved")


def test_a_failed_rows_suggestions_are_links(page):
    page.goto("/solve?tab=pairs&db=web2&pairs=colf,warm%0Acats,bats&avoid=cord")
    page.get_by_role("link", name="cold", exact=True).click()
    expect(page).to_have_url(re.compile(r"\?db=web2&start=cold&end=warm&avoid=cord$"))
    shows(page, "The friendliest ladder")
    page.go_back()
    page.get_by_role("link", name="the english list").first.click()
    shows(page, "1 of 2 pairs solved")


def test_back_from_a_file_returns_to_the_pairs_that_were_pasted(page, tmp_path):
    (tmp_path / "pairs.csv").write_text("cat,cot")
    page.goto("/solve?tab=pairs")
    page.get_by_label("Pairs, one a line").fill("cold,warm")
    page.locator("input[type=file]").set_input_files(tmp_path / "pairs.csv")
    shows(page, "pairs.csv: 1 of 1 pair solved")
    page.go_back()
    expect(page.get_by_label("Pairs, one a line")).to_have_value("cold,warm")


@pytest.mark.parametrize("storage_is_full", [False, True])
def test_back_returns_through_files_to_a_long_list_of_pairs(page, storage_is_full):
    pairs = "cold, warm\n" * 220
    page.goto("/solve?tab=pairs")
    page.get_by_label("Pairs, one a line").fill(pairs)
    button(page, "Solve them").click()
    shows(page, "220 of 220 pairs solved")
    if storage_is_full:
        page.evaluate("sessionStorage.setItem('ballast', 'x'.repeat(5_200_000))")
    for name in ("one.csv", "two.csv"):
        file = {"name": name, "mimeType": "text/csv", "buffer": b"cat,cot" + b"\n" * 50_000}
        page.locator("input[type=file]").set_input_files(file)
        shows(page, f"{name}: 1 of 1 pair solved")
    page.go_back()
    shows(page, "one.csv: 1 of 1 pair solved")
    page.go_back()
    page.reload()
    expect(page.get_by_label("Pairs, one a line")).to_have_value(pairs)


def test_pairs_can_have_their_easiest_ladders(page, english):
    page.goto("/solve?tab=pairs")
    page.get_by_label("Pairs, one a line").fill("start,end,who\nwork,play,Ann\nugly,cold,Bo")
    page.get_by_label("Easiest ladder").check()
    button(page, "Solve them").click()
    best = english.solve("work", "play", easiest=True)
    expect(page.locator("th")).to_have_text(
        ["start", "end", "steps", "par", "cost", "ladder", "who"]
    )
    cells = ["work", "play", best.steps, best.par, best.cost, " → ".join(best.ladder), "Ann"]
    expect(page.locator("tbody tr:first-child td")).to_have_text(list(map(str, cells)))
    shows(page, "'ugly' has no neighbours.Bo")
    assert " ".join(best.ladder) in downloaded_lines(page)[1]


def test_a_cancelled_ladder_waits_to_be_asked_for_again(page):
    page.route("**/api/solve", lambda route: None)
    page.goto("/solve?start=cold&end=warm")
    button(page, "Cancel").click()
    page.unroute("**/api/solve")
    page.reload()
    button(page, "Start again").click()
    shows(page, "The friendliest ladder")
    page.reload()
    shows(page, "The friendliest ladder")


def test_reasons_are_sought_only_when_asked_for_and_only_for_so_many_pairs(server):
    pairs = "colf,warm\ncat,cot\ncolf,warm\ncat,horse\ncat,"
    assert "reason" not in server.ask("/api/batch", pairs=pairs).result[0]
    reply = server.ask("/api/batch", pairs=pairs, reasons=1)
    assert [bool(row["reason"]) for row in reply.result] == [True, False, True, False, True]
    assert reply.json["notes"] == ["To save time, no reason was sought for 1 more failed row."]
    table = server.ask("/api/batch", pairs=pairs, reasons=0, as_table=True).result
    assert table["rows"][3][-1].endswith("allow moves=change,add-remove.")
