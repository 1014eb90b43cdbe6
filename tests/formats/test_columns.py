"""Columns and rows that look like scores, definitions, names or words, and are not."""

import json

import pytest

import ladderdb
from tests.support import FIXTURES

CASES = FIXTURES / "field-cases"
ANSWERS = ["apple", "badge", "cabin", "daisy", "eagle", "fable", "giant", "habit"]


def notes(ingest):
    return " ".join(ingest.report.sources[0].notes)


def proper(found):
    return [word for word, (_, is_proper) in found.items() if is_proper]


def own_senses(ingest):
    with ladderdb.open(ingest.report.path) as db:
        return sorted(text for (text,) in db.sql("SELECT text FROM senses"))


@pytest.mark.parametrize("layout", [None, "{word},{count}", "{count} {word}", "{word}\t{count}"])
def test_a_frequency_lists_capital_does_not_make_a_common_word_proper(ingest, layout):
    source = CASES / "spoken-counts.json"
    if layout:
        source = "\n".join(map(layout.format_map, json.loads(source.read_bytes())))
    assert proper(ingest(source)) == ["london"]
    assert "3 capitalised words, such as 'What'" in notes(ingest)
    with ladderdb.open(ingest.report.path) as db:
        assert (db.define("what").display, db.define("london").display) == ("what", "London")


@pytest.mark.parametrize(
    "text",
    [
        "the,900\nThe,300\ncat,200\ndog,150\nowl,120\nBill,110\n",
        "Word,FREQcount,FREQlow\nthe,900,800\ncat,200,190\ndog,150,140\nBill,110,2\n",
        "cat;60\ndog;50\nowl;40\nBill;30\n",
        "cat\ndog\nowl\nBill\n",
    ],
    ids=["both cases", "small letters counted", "scores", "no numbers"],
)
def test_other_lists_capitals_are_believed(ingest, text):
    assert proper(ingest(text)) == ["bill"]


def test_a_year_is_no_count(ingest):
    found = ingest(CASES / "dated-answers.csv")
    assert "look like dates" in notes(ingest)
    assert len(found) == 24
    assert found == ingest("\n".join(found))


@pytest.mark.parametrize(
    "layout",
    [
        "{word},{year}",
        "{word};{year}",
        "{word} {year}",
        "{word},{day}.0,{month}.0,{year}.0",
        "{word};{year:,}",
        "{year},{month},{day},{word}",
        "{word},{day},{month},{year}",
        "{day},Nov,{word}",
        "Nov\t{day}\t{year}\t{word}",
        "{year}{month:02}{day:02},{word}",
        "{day}.{month}.{year};{word}",
        "{year}-{month:02}-{day:02},{newest_first},{word}",
    ],
)
def test_no_part_of_a_date_is_a_score(ingest, layout):
    lines = (
        layout.format(
            word=word,
            year=2030 + at // 3,
            month=1 + at % 3 * 4,
            day=2 + at * 3,
            newest_first=400 - at,
        )
        for at, word in enumerate(ANSWERS)
    )
    assert ingest("\n".join(lines)) == ingest("\n".join(ANSWERS))


def test_counts_are_found_beside_years_and_may_look_like_them(ingest):
    rows = list(enumerate(ANSWERS))
    counted = ingest("".join(f"{word},{9000 - 700 * at}\n" for at, word in rows))
    assert ingest("".join(f"{w},{1990 + at * 2},{9000 - 700 * at}\n" for at, w in rows)) == counted
    like_years = "".join(f"{word},{2050 - 9 * at}\n" for at, word in rows)
    assert ingest(like_years, form="counts") == ingest(like_years, scores="own") == counted
    assert ingest("word,count\n" + like_years) == counted


def test_the_numbers_of_senses_are_not_definitions(ingest):
    assert len(ingest(CASES / "sense-numbers.tsv")) == 8
    assert own_senses(ingest) == []


@pytest.mark.parametrize("labels", ["1 2", "1a 1b", "i ii", "can.n.01 can.v.01", "yes no", " "])
def test_definitions_are_found_beyond_a_column_of_labels(ingest, labels):
    first, second = labels.split(" ")
    ingest(f"Word,Sense,Definition\ncan,{first},a tin\ncan,{second},be able\nten,{first},10\n")
    assert own_senses(ingest) == ["10", "a tin", "be able"]


def test_a_second_tables_header_is_not_a_word(ingest):
    assert list(ingest(CASES / "two-tables.md")) == ["big", "cat", "hop", "run", "sun"]
    assert "'| Word | Topic | Week |' (line 9)" in notes(ingest)


@pytest.mark.parametrize(
    "second",
    [
        "Word,Score\nowl,30\nfox,20\n",
        "word,score\nowl,30\nfox,20\n",
        "Term,Rating\nowl,30\nfox,20\n",
        "Score,Word\n30,owl\n20,fox\n",
        "\nAnimals\nWord,Topic,Score\nowl,birds,30\nfox,dogs,20\n",
    ],
)
def test_a_later_table_is_read_by_its_own_header(ingest, second):
    found = ingest("Word,Score\ncat,70\ndog,60\nword,50\n" + second)
    scores = {word: score for word, (score, _) in found.items()}
    assert scores == {"cat": 70, "dog": 60, "word": 50, "owl": 30, "fox": 20}


def test_a_later_tables_other_numbers_are_not_scores(ingest):
    found = ingest("Word,Score\ncat,70\ndog,60\n\nWord,Week\nowl,30\nfox,20\n")
    assert found == {"cat": (70, 0), "dog": (60, 0), "fox": (0, 0), "owl": (0, 0)}


def test_markdown_headers_need_no_known_heading(ingest):
    nouns = "| noun | meaning |\n|---|---|\n| cat | a pet |\n| owl | a bird |\n"
    turned = "| meaning | noun |\n|:--|--:|\n| a jump | hop |\n"
    assert list(ingest(f"{nouns}\n{turned}")) == ["cat", "hop", "owl"]
    assert own_senses(ingest) == ["a bird", "a jump", "a pet"]
    assert list(ingest(f"{nouns}\n{nouns.replace('noun', 'name')}")) == ["cat", "owl"]


@pytest.mark.parametrize(
    "text",
    [
        "word,kind\ncat,noun\n\nword,noun\nrun,verb\n",
        "Word,Kind\nCat,Noun\nWord,Noun\nRun,Verb\n",
        "Word,Meaning\ncat,a pet\nword,a hint\nrun,to go\n",
        "word,synonym\ncat,feline\nword,account\nrun,go fast\n",
        "word,count\ncat,900\nword,n/a\nrun,500\n",
    ],
)
def test_the_word_word_is_kept(ingest, text):
    assert list(ingest(text)) == ["cat", "run", "word"]


@pytest.mark.parametrize(("mark", "name"), [("\t", "tabs"), (";", "semicolons"), ("|", "bars")])
def test_commas_in_every_line_do_not_outvote_a_rarer_mark_that_one_line_lacks(ingest, mark, name):
    rows = [f"{word}{mark}a short, plain thing" for word in ANSWERS]
    assert set(ingest("\n".join([*rows, "well, well"]))) >= set(ANSWERS)
    assert f"{name} between columns" in ingest.report.sources[0].description


def test_choosing_a_json_array_by_name_keeps_the_other_options(ingest):
    lists = json.dumps({"easy": [["cat", 1], ["dog", 1]], "hard": [["yak", 1]]})
    ingest(lists, column="easy", scores="own")
    assert ingest.report.sources[0].description.endswith("counts in column 2")
