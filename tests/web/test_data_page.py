import shlex
import subprocess
from urllib.parse import quote

from playwright.sync_api import expect

import ladderdb
from tests.support import LADDERDB, eventually
from tests.web.serving import ENDLESS_SQL, Server
from tests.web.test_solve_page import button, downloaded_lines, shows


def test_the_data_has_a_chart_a_cookbook_and_sql_that_can_be_cancelled(page, server):
    page.goto("/data?db=web2")
    page.get_by_label("Chart").select_option("edges")
    expect(page.locator(".chart li").nth(3)).to_have_text("428,297")
    page.get_by_role("link", name="SQL").click()
    page.get_by_role("link", name="Hubs").click()
    expect(page.locator("tbody tr").first).to_have_text("mare36")
    assert "mare,36" in downloaded_lines(page)
    page.get_by_label("Query").fill(ENDLESS_SQL)
    page.keyboard.press("Control+Enter")
    assert eventually(lambda: server.descendants()[1])
    button(page, "Cancel").click()
    shows(page, "Cancelled.")
    assert eventually(lambda: not server.descendants()[1])

    for name in ("Statistics", "SQL"):
        page.get_by_role("link", name=name).click()
    expect(button(page, "Start again")).to_be_visible()
    page.get_by_label("Query").fill("select 1")
    button(page, "Run").click()
    shows(page, "1 row")
    page.go_back()
    expect(button(page, "Start again")).to_be_visible()
    button(page, "Run").click()
    button(page, "Cancel").click()


def test_a_draft_and_the_history_survive_a_recipe_back_and_a_reload(page):
    page.goto("/data?tab=sql")
    editor = page.get_by_label("Query")
    editor.fill("select 7 as seven")
    button(page, "Run").click()
    shows(page, "1 row")
    editor.fill("select half")
    page.get_by_role("link", name="Hubs").click()
    expect(editor).not_to_have_value("select half")
    page.go_back()
    expect(editor).to_have_value("select half")
    page.reload()
    expect(editor).to_have_value("select half")
    page.get_by_text("1 draft, 2 in the history").click()
    page.get_by_role("link", name="select 7 as seven").click()
    expect(editor).to_have_value("select 7 as seven")
    page.get_by_role("link", name="select half").click()
    expect(editor).to_have_value("select half")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_draft_that_is_edited_in_two_tabs_keeps_both_texts(page):
    page.goto("/data?tab=sql")
    page.get_by_label("Query").fill("select 0")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Query")).to_have_value("select 0")
    page.get_by_label("Query").fill("select 1")
    expect(other.locator(".notebook a")).to_have_text(["select 1"])
    other.get_by_label("Query").fill("select 2")
    for tab, text in ((page, "select 1"), (other, "select 2")):
        tab.reload()
        expect(tab.get_by_label("Query")).to_have_value(text)

    other.goto(page.url)
    other.get_by_label("Query").fill("select 3")
    expect(page.locator(".notebook a")).to_have_text(["select 3", "select 2"])
    button(page, "Run").click()
    expect(page.locator(".notebook a")).to_have_text(["select 3", "select 2", "select 1"])


def test_a_recipes_result_comes_into_view_and_is_not_taken_for_a_drafts(page):
    page.set_viewport_size({"width": 360, "height": 600})
    page.goto("/data?tab=sql")
    page.get_by_role("link", name="Hubs").click()
    expect(page.locator("tbody tr").first).to_be_in_viewport()
    page.get_by_label("Query").fill("select 1")
    expect(page.get_by_text("This result is from before your changes.")).to_be_visible()
    page.reload()
    shows(page, "This draft has not been run.")
    expect(page.get_by_label("Query")).to_have_value("select 1")
    expect(page.locator("table")).to_have_count(0)


def test_a_double_click_chooses_only_one_recipe(page):
    page.goto("/data?tab=sql")
    recipe = page.locator(".examples a").last
    recipe.dblclick()
    expect(page.locator(".notebook a")).to_have_count(1)
    assert page.url.endswith(recipe.get_attribute("href"))


def test_each_value_shows_as_it_is(page):
    values = "9007199254740993, null, '', '  ', 'NULL', 1.0, -9e999, x'00ff', x'', char(97, 1)"
    page.goto(f"/data?tab=sql&query={quote(f'select {values}')}")
    shows(page, "1 row")
    spelled = ["NULL", "''", "'  '", "x'00ff'", "x''", r"'a\u0001'"]
    assert page.locator("td .spelled").all_inner_texts() == spelled
    plain = ["9007199254740993", "NULL", "1.0", "-inf"]
    assert page.locator("td .value:not(.spelled)").all_inner_texts() == plain
    assert downloaded_lines(page)[1] == '9007199254740993,,"",  ,NULL,1.0,-inf,00ff,"",a\x01'


def test_the_commands_csv_tells_a_null_from_empty_text(cli):
    query = "select null as a, '' as b, '=1,' as c union all select '', null, -9e999"
    lines = cli(["sql", query, "--format", "csv"]).lines
    assert lines == ["a,b,c", ',"","\'=1,"', '"",,-inf']


def test_columns_keep_the_order_and_names_of_the_query_even_with_no_rows(page):
    for limit, summary in ((1, "1 row"), (0, "No rows")):
        query = f"select word, 2, 1, word from words limit {limit}"
        page.goto(f"/data?tab=sql&query={quote(query)}")
        shows(page, summary)
        expect(page.locator("th")).to_have_text(["word", "2", "1", "word"])


def test_the_command_that_statistics_gives_brings_the_structure(page, tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncot\ndot\n")
    ladderdb.ingest_list(tmp_path / "words.txt", db=tmp_path / "my words.db")
    with Server("--db", tmp_path / "my words.db") as server:
        page.goto(f"{server.url}data")
        shows(page, "no word of 4 letters")
        page.get_by_label("Length", exact=True).fill("3")
        shows(page, "in the folder that holds my words.db")
        _, *arguments = shlex.split(page.locator(".command").inner_text())
        subprocess.run([*LADDERDB, *arguments], cwd=tmp_path, check=True, capture_output=True)
        page.reload()
        expect(page.locator(".finding h3")).to_have_text(
            ["1 word at the centre", "1 cut word", "2 bridges"]
        )
