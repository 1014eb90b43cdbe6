"""What a host does as an editor: read a proof, replace puzzles and give clues."""

import html
import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from ladderdb.store.location import data_folder
from tests.puzzles.site.reading import contents, ends, files, game, puzzles
from tests.support import FIXTURES

GAMES = ["ladder", "boggle", "builder", "mini"]
PAST, TODAY, NEXT, LAST = (str(date.today() + timedelta(days)) for days in (-1, 0, 1, 2))


@pytest.fixture(scope="module")
def made(english, tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    english.site(folder, first=date.fromisoformat(PAST), days=4, seed=1)
    return folder


@pytest.fixture
def site(cli, made):
    """The files of the site `s`, which has four days from yesterday, and a record of its own."""
    shutil.copytree(made, "s")
    Path("s/site.json").write_text(json.dumps(contents("s") | {"id": Path.cwd().name}))
    cli("site s")
    return files("s")


def changed_since(before):
    return {name for name, data in files("s", "days/*").items() if before.get(name) != data}


def puzzle(day, name):
    return game("s", day, name)["puzzle"]


def write_clues(clues):
    Path("clues.txt").write_text("".join(f"{word}: {clue}\n" for word, clue in clues.items()))


def test_a_proof_has_every_coming_answer_and_clue_and_changes_nothing(cli, site):
    assert "p.html has 12 puzzles" in cli("site s --proof s/../p.html").err
    proof = html.unescape(Path("p.html").read_text())
    assert files("s") == site
    assert PAST not in proof
    for day in (TODAY, NEXT, LAST):
        assert all(f"--redo {day}:{name}" in proof for name in GAMES)
        ladder = puzzle(day, "ladder")
        assert all(" ".join(one) in proof for one in ladder["ladders"])
        assert ladder["relation"] in proof
        for answer in [*ladder["words"], *puzzle(day, "mini")["entries"]]:
            assert f">{answer['word']}<" in proof
            assert answer["clue"] in proof
        assert all(", ".join(puzzle(day, name)["words"]) in proof for name in ("boggle", "builder"))


@pytest.mark.parametrize(
    "place",
    [
        *("s/p.html", "s/index.html", "s/new/p.html", "out/../s/p.html", "s", "link/p.html"),
        *("deep/../p.html", "dangling.html", "s/linked/p.html", "out/p.html"),
    ],
)
def test_a_proof_is_refused_wherever_it_would_be_published(cli, site, place):
    Path("out").mkdir()
    Path("link").symlink_to("s")
    Path("deep").symlink_to("s/days")
    Path("dangling.html").symlink_to("s/p.html")
    Path("s/linked").symlink_to("../out")
    assert "would be published" in cli(f"site s --days 5 --proof {place}").error
    assert (files("s"), files("out")) == (site, {})


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("s/p.html", "would be published"),
        ("p.json", "End its name with .html"),
        ("missing/p.html", "Cannot write missing/p.html"),
        ("''", "name is empty"),
    ],
)
def test_a_proof_that_cannot_be_written_leaves_no_new_site(cli, place, said):
    assert said in cli(f"site s --days 1 --games boggle --proof {place}").error
    assert not Path("s").exists()


def test_a_proof_replaces_an_earlier_proof_and_no_other_page(cli, site):
    assert [cli("site s --proof p.html").status for _ in range(2)] == [0, 0]
    Path("mine.html").write_text("<h1>My own page</h1>")
    assert "is not a proof" in cli("site s --proof mine.html").error
    assert "would_lose_data" in "".join(cli("site s --proof mine.html --format json")[1:])
    assert Path("mine.html").read_text() == "<h1>My own page</h1>"


def test_days_of_release_0_3_0_are_proofed_clued_and_redone(cli, monkeypatch):
    class Earlier(date):
        today = staticmethod(lambda: date(2027, 1, 1))

    monkeypatch.setattr("ladderdb.puzzles.site.revising.date", Earlier)
    shutil.copytree(FIXTURES / "site", "s")
    before = files("s")
    write_clues({"route": "A <b>way</b>", "conferred": "Talked"})
    cli("site s --clues clues.txt --redo 2027-01-31:boggle --proof p.html")
    proof = Path("p.html").read_text()
    for text in ("cat cot dot dog", "Not stereo", "A &lt;b&gt;way", "Talked", "enforce, enforced"):
        assert text in proof
    assert changed_since(before) == {f"days/2027-01-31-{name}.json" for name in GAMES[1:]}


@pytest.mark.parametrize("seed", ["--seed 1", ""])
def test_a_day_is_replaced_again_and_again_and_no_other_is_touched(cli, site, seed):
    seen = {name: list(puzzles("s", name).values()) for name in GAMES}
    for _ in range(2):
        result = cli(f"site s --redo {LAST} {seed} --format json")
        assert (result.json["added"], result.json["replaced"]) == (0, 4)
        assert "Players" not in result.err
        for name in GAMES:
            assert puzzle(LAST, name) not in seen[name]
            seen[name].append(puzzle(LAST, name))
    assert changed_since(site) == {f"days/{LAST}-{name}.json" for name in GAMES}


def test_a_rejected_ladder_never_returns_even_when_no_other_is_left(cli, ingest):
    ingest("cold\ncord\ncard\nward\nwarm\nwarp\nwasp\nrasp\n")
    cli(f"site s --from {NEXT} --days 1 --games ladder --seed 1 --db {ingest.report.path}")
    seen = [frozenset(ends("s")[NEXT])]
    while (result := cli(f"site s --redo {NEXT} --seed 1")).status == 0:
        assert frozenset(ends("s")[NEXT]) not in seen
        seen.append(frozenset(ends("s")[NEXT]))
    assert "no new ladder" in result.error
    assert len(seen) >= 7
    Path("s").rename("moved")
    assert "no new ladder" in cli("site moved --days 2").error


def test_a_rejected_puzzle_does_not_return_though_every_draw_is_the_same(cli, site, monkeypatch):
    monkeypatch.setattr("ladderdb.core.draws.Draw.on", lambda draw, _: draw)
    seen = set()
    for _ in range(3):
        cli(f"site s --redo {NEXT}:builder --seed 1")
        seen.add("".join(sorted(puzzle(NEXT, "builder")["letters"])))
    assert len(seen) == 3


def test_replaced_ladders_still_rise_through_the_week(cli):
    cli("site s --from 2027-01-04 --days 7 --games ladder --seed 1")
    cli("site s --redo 2027-01-04 --redo 2027-01-10 --seed 1")
    assert puzzle("2027-01-04", "ladder")["par"] < puzzle("2027-01-10", "ladder")["par"]


def test_a_ban_names_the_redos_that_remove_its_word_from_the_coming_days(cli, site):
    words = {
        puzzle(NEXT, "mini")["entries"][0]["word"],
        puzzle(TODAY, "ladder")["ladders"][0][1],
        puzzle(LAST, "builder")["words"][0],
        puzzle(PAST, "boggle")["words"][0],
    }
    avoid = f"--avoid {','.join(words).upper()}"
    redos = cli(f"site s {avoid}").err.partition("To replace them, add ")[2]
    assert {f"{NEXT}:mini", f"{TODAY}:ladder", f"{LAST}:builder"} <= set(redos.split())
    assert PAST not in redos
    assert not changed_since(site)
    said = cli(f"site s {avoid} {redos}").err
    assert "--redo" not in said
    assert f"Players may have played {TODAY}" in said
    assert len(changed_since(site)) == redos.count("--redo")


def test_a_redo_obeys_a_ban_of_the_same_run(cli, site):
    shutil.copytree("s", "trial")
    cli(f"site trial --redo {NEXT}:builder --seed 1")
    word = game("trial", NEXT, "builder")["puzzle"]["words"][0]
    cli(f"site s --redo {NEXT}:builder --seed 1 --avoid {word}")
    assert word not in game("s", NEXT, "builder")["words"]


def test_a_redo_of_a_whole_day_keeps_a_ladder_that_is_pinned_as_it_is(cli, site):
    pin = f"--pin {NEXT}={','.join(ends('s')[NEXT])}"
    assert "you gave the ends that it has" in cli(f"site s --redo {NEXT}:ladder {pin}").error
    assert f"Kept the ladder for {NEXT}" in cli(f"site s --redo {NEXT} {pin}").err
    assert changed_since(site) == {f"days/{NEXT}-{name}.json" for name in GAMES[1:]}


@pytest.mark.parametrize(
    ("redo", "said"),
    [
        ("tomorrow", "--redo takes a date and perhaps a game"),
        ("2027-01-01:chess", "There is no game called 'chess'"),
        ("2027-01-01:mini", "no mini crossword to replace on 2027-01-01. That day has boggle."),
        ("2027-01-02", "nothing to replace on 2027-01-02. Its days are 2027-01-01."),
    ],
)
def test_a_bad_redo_changes_nothing(cli, redo, said):
    cli("site s --from 2027-01-01 --days 1 --games boggle")
    before = files("s")
    assert said in cli(f"site s --redo 2027-01-01 --redo {redo}").error
    assert files("s") == before


def test_clues_change_only_the_clues_of_coming_days(cli, site):
    mini, ladder = game("s", TODAY, "mini"), game("s", NEXT, "ladder")
    entry, rung = mini["puzzle"]["entries"][0], ladder["puzzle"]["words"][0]
    long_word = puzzle(LAST, "builder")["longest"][0]
    past_word = puzzle(PAST, "mini")["entries"][0]["word"]
    clues = {past_word: "Old", entry["word"].upper(): "Mine, all mine", rung["word"]: "Café"}
    write_clues(clues | {long_word: "Long", "aardvark": "Digger", "zzqx": "No", "1A": "Slot"})
    said = cli("site s --clues clues.txt").err
    assert "for no word of the list: 'zzqx', '1A'." in said
    assert "'aardvark'. Yours are kept" in said
    by_word = {word.lower(): clue for word, clue in clues.items()}
    for one in [*mini["puzzle"]["entries"], *ladder["puzzle"]["words"]]:
        one["clue"] = by_word.get(one["word"], one["clue"])
    assert (game("s", TODAY, "mini"), game("s", NEXT, "ladder")) == (mini, ladder)
    assert puzzle(LAST, "builder")["hint"]["clue"] == "Long"
    assert not [name for name in changed_since(site) if PAST in name or "boggle" in name]
    assert b"Digger" not in b"".join(files("s").values())


def test_clues_are_remembered_and_another_computer_must_be_given_them(
    cli, english, monkeypatch, tmp_path
):
    def clue_on(day, more=""):
        result = cli(f"site s --from {day} --days 1 --pin {day}=cat,cot --db {english.path} {more}")
        return result.status or {one["word"]: one["clue"] for one in puzzle(day, "ladder")["words"]}

    write_clues({"cat": 'Our "mouser", Tom', "cot": "First"})
    clue_on(PAST, "--games ladder --clues clues.txt")
    write_clues({"COT": "Second"})
    cli("site s --clues clues.txt")
    wanted = {"cat": 'Our "mouser", Tom', "cot": "Second"}
    assert clue_on(NEXT) == wanted

    [kept] = data_folder().glob(f"sites/{contents('s')['id']}/*/clues.csv")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "elsewhere"))
    assert "Give them all with --clues" in cli(f"site s --days 4 --db {english.path}").error
    assert clue_on(LAST, f"--clues {kept}") == wanted


def test_python_takes_dates_clues_and_a_proof(site, english):
    word = puzzle(NEXT, "mini")["entries"][0]["word"]
    redo = [date.fromisoformat(LAST), f"{NEXT}:boggle"]
    result = english.site("s", redo=redo, clues={word: "From Python"}, proof=Path("p.html"))
    assert (result.added, result.replaced) == (0, 5)
    assert "From Python" in Path("p.html").read_text()
