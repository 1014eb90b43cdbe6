"""Calendars, worksheets and marking."""

import datetime
import html
import io
import re
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest

import ladderdb
from tests.support import database_of

NEW_YEAR = datetime.date(2027, 1, 1)
CALENDAR = "calendar --from 2027-01-01 --seed 1"


@pytest.fixture(scope="module")
def year(english):
    return english.calendar(NEW_YEAR, 365, seed=1)


def ends_of(puzzles):
    return [word for one in puzzles for word in (one.start, one.end)]


def test_a_year_has_a_clean_everyday_puzzle_with_a_true_par_each_day(english, year):
    assert [one.date for one in year] == [NEW_YEAR + datetime.timedelta(n) for n in range(365)]
    assert {one.steps for one in year} == {4, 5, 6, 7}
    for one in year:
        verdict = english.check(one.ladder, start=one.start, end=one.end)
        assert (verdict.valid, verdict.steps, verdict.par) == (True, one.steps, one.steps)
    words = {word for one in year for word in one.ladder}
    assert min(english.word(word).score for word in words) >= 70
    assert not words & ladderdb.offensive_words()
    assert len(set(ends_of(year))) == 730


def test_each_week_runs_from_easy_to_hard(year):
    for _, week in groupby(year, lambda one: one.date.isocalendar()[:2]):
        levels = [one.difficulty for one in week]
        assert levels == sorted(levels)
        assert levels[0] < levels[-1]


@pytest.mark.parametrize("days", [1, 5, 40])
def test_a_longer_calendar_begins_with_a_shorter_one(english, year, days):
    assert english.calendar(NEW_YEAR, days, seed=1) == year[:days]
    assert english.calendar(NEW_YEAR, days, seed=2) != year[:days]


def test_difficulty_adds_steps_detour_and_the_fewness_of_ways(tmp_path):
    made = ladderdb.ingest_list(
        io.BytesIO(b"aaa\naba\nabb\ncbb\ncab\n"), db=tmp_path / "w.db", scores="none"
    )
    with ladderdb.open(made.path) as db:
        (only,) = db.calendar(NEW_YEAR, 9, length=3, steps=4, seed=1)
    assert ({only.start, only.end}, only.difficulty) == ({"aaa", "cab"}, 4 + 2 + 2)


@pytest.mark.parametrize("form", ["text", "csv", "json"])
def test_an_earlier_calendar_in_any_format_is_not_repeated(cli, year, form):
    Path("last").write_text(cli(f"{CALENDAR} --days 60 --format {form}").out, encoding="utf-8")
    later = cli(f"{CALENDAR} --days 60 --exclude last --format json").json
    assert len(later) == 60
    assert not {one[end] for one in later for end in ("start", "end")} & {*ends_of(year[:60])}


def test_a_calendar_says_when_fresh_words_run_out(cli, english, year):
    second = english.calendar(datetime.date(2028, 1, 1), 366, seed=1, exclude=year)
    seen = set(ends_of(year))
    for one in second:
        assert one.repeats == bool(seen & {one.start, one.end})
        seen |= {one.start, one.end}
    pairs = Counter(frozenset((one.start, one.end)) for one in year + second)
    assert max(pairs.values()) == 1
    first = next(one.date for one in english.calendar(NEW_YEAR, 800, seed=1) if one.repeats)
    assert str(first) in cli(f"{CALENDAR} --days 800").err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("calendar --from tomorrow", "--from"),
        ("calendar --steps 7-4", "backwards"),
        ("calendar --days 0", "--days"),
        ("calendar --exclude missing.csv", "missing.csv"),
        ("calendar --from 9999-12-30", "too late"),
        ("worksheet ladders --words -", "Found no words"),
        ("worksheet ladders --seed 1 --output sheet.docx", ".html"),
        ("check", "--file"),
        ("check cold --file a.csv", "--file"),
    ],
)
def test_bad_input_is_named(cli, line, cause):
    assert cause in cli(line).error


def test_childrens_ladders_have_easy_words_and_clues_that_do_not_give_them_away(english):
    ladders = english.worksheet("ladders", count=10, kids=True, seed=2)
    words = [word for one in ladders for word in one["ladder"]]
    assert len(ladders) == 10
    assert len(words) == len(set(words))
    assert {english.define(word).audience for word in words} == {"kids"}
    for one in ladders:
        assert english.solve(one["start"], one["end"]).steps == one["steps"]
        for word, clue in zip(one["ladder"][1:-1], one["clues"], strict=True):
            assert 0 < len(clue) <= 80
            assert word not in re.findall(r"\w+", clue.lower())


def test_a_sheet_has_a_box_a_letter_its_clues_and_a_key_and_needs_no_other_file(cli, english):
    assert cli("worksheet ladders --count 3 --seed 1 --output a.html").status == 0
    assert cli("worksheet ladders --count 3 --seed 1 --no-clues --output b.html").status == 0
    page, bare = (Path(name).read_text(encoding="utf-8") for name in ("a.html", "b.html"))
    ladders = english.worksheet("ladders", count=3, seed=1)
    assert page == ladderdb.sheet(ladders)
    assert page.count('class="box"') == sum(4 * len(one["ladder"]) for one in ladders)
    assert not re.search(r"<(script|link|img)|url\(", page)
    puzzles, _, key = html.unescape(page).partition('class="key"')
    for one in ladders:
        assert " → ".join(one["ladder"]) in key
        assert all(clue in puzzles and clue not in html.unescape(bare) for clue in one["clues"])


def test_a_teachers_words_and_clues_are_used_and_stay_text(cli):
    Path("words.txt").write_text("Cold\nwarm\nzzzq\n")
    Path("clues.csv").write_text('cord,"<b>rope</b>, thin"\n')
    line = "worksheet ladders --count 1 --seed 1 --words words.txt --clues clues.csv"
    outcome = cli(f"{line} --format json")
    (one,) = outcome.json
    assert {one["start"], one["end"]} == {"cold", "warm"}
    assert one["clues"][one["ladder"].index("cord") - 1] == "<b>rope</b>, thin"
    assert "zzzq (no word is one step away)" in outcome.err
    cli(f"{line} --title '<i>3B</i>' --output a.html")
    page = Path("a.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;rope" in page
    assert "&lt;i&gt;3B" in page
    assert not re.search("<[bi]>", page)


def test_published_boards_have_enough_familiar_words_and_no_offensive_one(cli, english):
    boards = cli("worksheet boggle --count 20 --min-words 40 --seed 1 --format json").json
    assert len({one["board"] for one in boards}) == 20
    anything = ladderdb.WordFilter(clean=False, proper=True, phrases=True)
    for one in boards:
        traced = {found.word for found in english.boggle(one["board"], words=anything).words}
        assert not traced & ladderdb.offensive_words()
        assert len(one["words"]) >= 40
        assert set(one["words"]) == {word for word in traced if word in one["words"]}
        assert min(english.word(word).score for word in one["words"]) >= 70
    cli("worksheet boggle --count 2 --min-words 40 --seed 1 --output a.html")
    key = Path("a.html").read_text(encoding="utf-8").partition('class="key"')[2]
    assert ", ".join(boards[1]["words"]) in key


def test_shake_deals_many_boards(cli):
    boards = cli("boggle shake --count 3 --min-words 60 --seed 1 --format json").json
    assert len({one["board"] for one in boards}) == 3
    assert min(len(one["words"]) for one in boards) >= 60


def test_an_impossible_demand_ends_with_the_best_found_and_writes_nothing(cli):
    outcome = cli("worksheet boggle --min-words 9000 --timeout 2 --seed 1 --output a.html")
    assert outcome.status != 0
    assert "best" in outcome.err
    assert not Path("a.html").exists()


@pytest.mark.parametrize(
    ("ladder", "valid", "bad_step"),
    [("cold cord card ward warm", True, None), ("cold", False, 1), ("bold cold", False, 0)],
)
def test_check_holds_a_ladder_to_its_ends(cli, ladder, valid, bad_step):
    verdict = cli(f"check {ladder} --start cold --end warm --format json").json
    assert (verdict["valid"], verdict["bad_step"]) == (valid, bad_step)


@pytest.mark.parametrize(
    "text",
    [
        "name,ladder\nAnn,cold cord card ward warm\nBo,cold warm\n",
        "Student;Answer\r\nAnn;COLD, cord, card, ward, warm\r\nBo;cold -> warm\r\n",
        "Ann: cold → cord → card → ward → warm\n\nBo: cold warm",
        "Ann,cold,cord,card,ward,warm\nBo,cold,warm,,,\n",
        "About,Values\nname,ladder\nAnn,cold cord card ward warm\nBo,cold warm\n",
        "Class 3B\nAnn\tcold cord card ward warm\nBo\tcold warm\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_of_submissions_is_marked_a_row_each(cli, text, encoding):
    Path("class.csv").write_bytes(text.encode(encoding))
    outcome = cli("check --file class.csv --start cold --end warm --format json")
    assert [(row["name"], row["valid"]) for row in outcome.json] == [("Ann", True), ("Bo", False)]
    assert outcome.status == 1


@pytest.mark.parametrize("text", ["", "name,ladder\n"])
def test_a_file_with_nothing_to_mark_is_an_error(cli, text):
    assert "no ladders" in cli("check --file -", text).error


def test_a_word_that_only_the_dictionary_knows_has_no_clue(english):
    word = "ecchymosis"
    known = english.define(word)
    assert (bool(known.senses), known.clue) == (True, None)
    ends = f"z{word[1:]}", f"{word[:-1]}z"
    with database_of({word: 90, **dict.fromkeys([*ends, "the", "and", "cat"], 90)}) as db:
        sheet = db.worksheet("ladders", steps=2, own=ends, seed=1)
    assert (sheet[0]["ladder"][1], sheet[0]["clues"]) == (word, [""])
    assert "WordNet" not in ladderdb.sheet(sheet)


@pytest.mark.parametrize("text", ["word,clue\n", "word,clue\ncat,\ndog,\n"])
def test_a_file_of_clues_that_has_only_its_header_is_refused(cli, text):
    Path("clues.csv").write_text(text)
    assert "no clues" in cli("worksheet ladders --clues clues.csv").error


@pytest.mark.parametrize("form", ["text --answers", "plain", "plain --answers", "csv"])
def test_an_indented_or_bulleted_calendar_is_not_repeated(cli, year, form):
    lines = cli(f"{CALENDAR} --days 3 --format {form}").lines
    for marker in ["    ", "\t", "- ", "  • ", "> ", "{}. ", "- [x] "]:
        marked = "".join(f"{marker.format(at)}{line}\n" for at, line in enumerate(lines, 1))
        later = cli(f"{CALENDAR} --days 3 --exclude - --format json", marked)
        ends = {one[end] for one in later.json for end in ("start", "end")}
        assert (ends & {*ends_of(year[:3])}, later.err) == (set(), ""), marker


def test_a_line_of_a_calendar_that_holds_no_puzzle_is_named(cli):
    text = "2027-01-01 sock wins\n  * **2027-01-02** Sat grow to shoe\n2027-01-03 holiday\n"
    (note,) = cli(f"{CALENDAR} --days 1 --exclude -", text).err.splitlines()
    assert "Left out line 3" in note


def test_a_ladder_that_does_not_answer_the_day_above_it_is_named(cli):
    text = "2027-01-01 cat to dot\nCAT → COT → DOT\n2027-01-02 cat to dog\ncats → cots → dogs\n"
    (note,) = cli(f"{CALENDAR} --days 1 --exclude -", text).err.splitlines()
    assert "Left out line 4" in note


@pytest.mark.parametrize("text", ["", "[]", "date,start,end\n", "nothing here\n", "1,2\n3,4\n"])
def test_an_earlier_calendar_with_no_puzzle_is_an_error(cli, text):
    assert "no puzzles" in cli(f"{CALENDAR} --exclude -", text).error


@pytest.mark.parametrize(
    "text",
    [
        "[cold, cord, card]\n[cat, cot]\n",
        '["cold", "cord", "card"]\n["cat","cot"]\n',
        "('cold', 'cord', 'card')\n('cat', 'cot',)\n",
        "['cold' 'cord' 'card']\n{cat, cot}\n",
        "[[cold, cord, card], [cat, cot]]",
        '[\n [\n  "cold",\n  "cord",\n  "card"\n ],\n [\n  "cat",\n  "cot"\n ]\n]\n',
        "Ladders found:\n['cold', 'cord', 'card']\ncat cot\n",
        "'cold', 'cord', 'card'\n'cat', 'cot'\n",
        "Ann: ['cold', 'cord', 'card']\nBo (late): (cat, cot)\n",
        'ann ["cold", "cord", "card"]\nbo ["cat", "cot"]\n',
        'name,ladder\nAnn,"[""cold"", ""cord"", ""card""]"\nBo,"[\'cat\', \'cot\']"\n',
        "ladder,name\n[cold, cord, card],Ann\n[cat, cot],Bo\n",
    ],
)
def test_ladders_are_marked_as_programs_print_them(cli, text):
    outcome = cli("check --file - --format json", text)
    assert [row["ladder"] for row in outcome.json] == [["cold", "cord", "card"], ["cat", "cot"]]
    assert outcome.status == 0


def test_a_printed_list_keeps_its_line_and_an_empty_one_is_invalid(cli):
    marked = cli("check --file - --format json", "[cat, cot]\n\n[]\n[cat, dog]\n").json
    assert [(row["line"], row["valid"]) for row in marked] == [(1, True), (3, False), (4, False)]


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-01 FRI  {} TO {} IN 6 STEPS\n",
        "2027-01-01 Fri  {} {}\n",
        "date\tlevel\tstart\tend\n2027-01-01\teasy\t{}\t{}\n",
        "Friday: {} to {} in 6 steps\n",
        "2027-01-01 Friday {} to {}\n",
        "Exported 2027-01-01 from mail\ndate,start,end\n2027-01-01,{},{}\n",
    ],
)
def test_a_reworded_calendar_is_not_repeated(cli, year, text):
    first = year[0]
    line = f"{CALENDAR} --days 3 --exclude - --format json"
    later = cli(line, text.format(first.start, first.end)).json
    assert not {one[end] for one in later for end in ("start", "end")} & {first.start, first.end}


def test_a_sheet_of_the_books_clues_credits_no_dictionary(english):
    assert "WordNet" not in ladderdb.sheet(english.worksheet("ladders", count=6, seed=1))


def test_clues_and_no_clues_conflict(cli):
    assert "not both" in cli("worksheet ladders --clues - --no-clues", "cat,My pet\n").error
