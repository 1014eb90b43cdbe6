"""The manual is run, so that it cannot go stale."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ladderdb
from scripts.make_reference import PAGE, reference
from tests.released.surface import commands
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@pages_with("console")
def test_shell_examples_print_what_is_shown(page, tmp_path, new_machine):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        shown = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        assert doctest.OutputChecker().check_output(expected, shown, doctest.ELLIPSIS), shown


@pages_with("pycon")
def test_python_examples_give_what_is_shown(page, tmp_path, monkeypatch, new_machine):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, "", 0
    )
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.fixture(scope="module", params=["web2", "english"])
def analysed(request, tmp_path_factory):
    """A list's name, and a copy of its database in which length 3 has been analysed."""
    original = request.getfixturevalue(request.param).path
    copy = shutil.copyfile(original, tmp_path_factory.mktemp("analysed") / "copy.db")
    ladderdb.analyse(copy, length=3)
    with ladderdb.open(copy) as db:
        yield request.param, db


@pytest.mark.parametrize(
    "recipe", blocks(ROOT / "docs" / "sql.md", "sql"), ids=lambda sql: sql[:60]
)
def test_cookbook_queries_give_the_row_shown(analysed, modern, recipe):
    name, db = analysed
    attach = dict(re.findall(r"^-- Attaching (\w+)=(\w+)", recipe))
    with db.sql(recipe, attach=attach) as rows:
        found = [", ".join(map(str, row)) for row in rows]
    if shown := re.search(rf"^-- {name}: (.*)", recipe, re.MULTILINE):
        assert shown[1] in (found or ["no rows"])
    else:
        assert found


def test_the_table_of_searches_is_true(web2):
    page = (ROOT / "docs" / "search.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\w+) (\w+) \| \d \| (.*) \|$", page, re.MULTILINE)
    assert len(rows) == 4
    for start, end, figures in rows:
        costs = web2.explain(start, end)
        assert figures == " | ".join(f"{cost.expanded:,} / {cost.discovered:,}" for cost in costs)


COMMANDS = dict(commands())


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented_and_takes_db(cli, name):
    command = COMMANDS[name]
    options = [option for param in command.params for option in param.opts if option[:2] == "--"]
    assert f"`{name}`" in (ROOT / "README.md").read_text(encoding="utf-8")
    assert f"Example: ladderdb {name}" in cli(f"{name} --help").out
    assert [option for option in options if not re.search(rf"{option}(?![\w-])", MANUAL)] == []
    assert ("--db" in options) == (name != "preview")  # which shows a folder, and reads no list


def test_the_tables_of_options_are_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run scripts/make_reference.py"


def test_every_public_name_is_documented_and_every_documented_result_exists():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    classes = [ladderdb.Database, ladderdb.LadderGame, ladderdb.BoggleGame, ladderdb.Board]
    names = dir(ladderdb) + [name for kind in classes for name in vars(kind)]
    assert [n for n in names if n[0] != "_" and not re.search(rf"[`.]{n}\b", page)] == []
    results = page.partition("## Results")[2].partition("## Errors")[0]
    for name, fields in re.findall(r"^\| `(\w+)` \| (.*) \|$", results, re.MULTILINE):
        assert re.findall(r"\w+", fields) == list(getattr(ladderdb, name).__dataclass_fields__)


def test_the_manuals_picture_is_current(web2):
    def words_and_lines(picture):
        """Their places and colours follow the scores, which change with the word book."""
        return sorted(re.findall(r">([^<\n]+)<", picture)), picture.count("<path")

    drawn = (ROOT / "docs" / "beer-wine.svg").read_text(encoding="utf-8")
    assert words_and_lines(drawn) == words_and_lines(web2.picture("beer", "wine"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / (path or page.name)).read_text(encoding="utf-8", errors="replace")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert not anchor or anchor in [heading.replace(" ", "-") for heading in headings]
