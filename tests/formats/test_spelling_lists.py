"""A list as teachers type it gives the words that they meant."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from ladderdb import InputError, SpellingList

CASES = Path(__file__).parent.parent / "fixtures" / "cases"
WORDS = ("cake", "ice cream", "don't", "February")


@pytest.mark.parametrize(
    "text",
    [
        "cake\nice cream\ndon't\nFebruary\n",
        "\ufeff cake \r\n\r\nice cream\r\ndon't\r\nFebruary",
        "cake, ice cream, don't, February.",
        "cake, ice cream, don't and February",
        "cake; ice cream;\ndon't; February",
        "cake\tice cream\ndon't\tFebruary",
        "1. cake\n2. ice cream\n3. don't\n4. February",
        "1.cake\n2)ice cream\n(3) don't\n4: February",
        "1. cake 2. ice cream\n3. don't 4. February",
        "1,cake\n2,ice cream\n3,don't\n4,February",
        "a) cake\nb) ice cream\nc) don't\nd) February",
        "• cake\n•\tice cream\n- don't\n* February",
        "cake ______\nice cream ______\ndon't ______\nFebruary ______",
        '["cake", "ice cream", "don\'t", "February"]',
        "cake;50\nice cream;50\ndon't;40\nFebruary;60",
    ],
)
def test_numbers_bullets_and_separators_are_dropped_without_a_note(text):
    assert SpellingList.parse(text) == SpellingList(WORDS)
    assert SpellingList.read(io.BytesIO(text.encode())) == SpellingList(WORDS)


@pytest.mark.parametrize(
    ("top", "heading"),
    [
        ("Week 6: magic e\n\n", "Week 6: magic e"),
        ("Week 6\n", "Week 6"),
        ("Spellings\n=========\n", "Spellings"),
        ("Spelling words:\n", "Spelling words"),
        ("# Owls\n", "Owls"),
        ("Year 3 spellings, 4 January\n", "Year 3 spellings, 4 January"),
        ('"Week 6",,\n', "Week 6"),
    ],
)
def test_a_heading_is_kept_apart(top, heading):
    assert SpellingList.parse(top + "\n".join(WORDS)) == SpellingList(WORDS, heading)


@pytest.mark.parametrize("first", ["Owls\n", "The long a sound"])
def test_a_heading_that_could_be_an_entry_gets_a_note(first):
    read = SpellingList.parse(f"{first}\nmonth\nday")
    assert (read.heading, read.words) == (first.strip(), ("month", "day"))
    assert f"'{read.heading}' is taken as the heading" in read.notes[0]


def test_slashes_days_and_phrases_in_rows_lose_no_word():
    assert SpellingList.parse("to/too/two").words == ("to", "too", "two")
    assert SpellingList.parse("Monday: cat, dog").words == ("cat", "dog")
    assert len(SpellingList.parse("fig, ice cream, pear\nbun, hot dog, milk").words) == 6


def test_a_long_name_among_small_letters_is_a_word():
    assert SpellingList.parse("vote\nBill of Rights\nlaw").words == (
        "vote",
        "Bill of Rights",
        "law",
    )


def test_a_heading_may_share_the_words_line():
    assert SpellingList.parse("Week 6: " + ", ".join(WORDS)) == SpellingList(WORDS, "Week 6")


def test_any_line_above_a_numbered_list_is_its_heading():
    assert SpellingList.parse("Owls\n1. cat\n2. dog") == SpellingList(("cat", "dog"), "Owls")


@pytest.mark.parametrize("first", ["word", "week", "year", "list", "name", "leap year"])
def test_a_first_word_that_could_begin_a_heading_is_a_word(first):
    assert SpellingList.parse(f"{first}\nwork\nworld").words == (first, "work", "world")
    assert SpellingList.parse(f"{first}, work\nworld, worm").words[0] == first


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        ("cat\ndog\nChallenge words:\nemu", "Challenge words:"),
        ("cat\ndog\nChallenge words\nemu", "Challenge words"),
        ("cat, dog\nBonus: emu", "Bonus"),
        ("Name: ______\ncat\ndog\nemu", "Name: ______"),
        ("cat\ndog\nemu\nLearn these by Friday, please.", "Learn these by Friday, please."),
        ("cat (noun)\ndog\nemu", "(noun)"),
        ("cat,noun\ndog,noun\nemu,noun", "noun"),
        ("Teacher: Mrs Brown\ncat\ndog\nemu", "Teacher: Mrs Brown"),
        ("cat\ndog\nTest on Friday\nemu", "Test on Friday"),
        ("# Owls\n\n## Week 1\n\ncat\ndog\nemu", "## Week 1"),
        ("Week 1\nBlends, kn/wr, and others\n1. cat\n2. dog\n3. emu", "Blends, kn/wr, and others"),
        ("1. cat\n2. dog\n3. emu\nHomework: Friday", "Homework: Friday"),
        ("1. cat\n2. dog\nChallenge words: emu", "Challenge words"),
        ("1. cat\n2. dog\nBonus: emu\nGood luck!", "Good luck!"),
        ("1. cat\n2. dog\n\nChallenge words\nemu", "Challenge words"),
        ("1. cat\n2. dog\n3. emu\n\n1. Feed the cat\n2. I ran.", "1. Feed the cat"),
        ("cat\ndog\nemu\n1. Write each word.\n2. Learn them.", "1. Write each word."),
        ("cat\ndog\nemu\n1. learn them", "1. learn them"),
        ("1. cat\n   - a pet\n2. dog\n   - it barks\n3. emu", "- a pet"),
        ("Word,Sentence\ncat,It sat.\ndog,It ran.\nemu,It hid.", "Sentence"),
    ],
)
def test_other_text_is_ignored_and_named(text, ignored):
    read = SpellingList.parse(text)
    assert read.words == ("cat", "dog", "emu")
    assert repr(ignored) in read.notes[0]


def test_spaces_part_the_words_when_nothing_else_does():
    assert SpellingList.parse("cat dog emu owl") == SpellingList(("cat", "dog", "emu", "owl"))
    read = SpellingList.parse("cat dog\nemu owl")
    assert read.words == ("cat", "dog", "emu", "owl")
    assert "put commas" in read.notes[0]
    assert SpellingList.parse("ice cream,\nhot dog").words == ("ice cream", "hot dog")


def test_every_sheet_of_a_workbook_is_read(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Week 6"], [1, "cake"], [2, "ice cream"]):
        book.active.append(row)
    book.create_sheet("More").append([3, "don't"])
    book.save(tmp_path / "list.xlsx")
    assert SpellingList.read(tmp_path / "list.xlsx") == SpellingList(WORDS[:3], "Week 6")


@pytest.mark.parametrize("text", ["", "1.\n2.\n", "Week 6:"])
def test_a_list_with_no_words_is_an_error(text):
    with pytest.raises(InputError, match="Found no words"):
        SpellingList.parse(text)


def test_a_long_phrase_among_many_words_is_no_sentence():
    assert len(SpellingList.parse("cat, dog, emu, owl, once upon a time").words) == 5


def test_a_word_document_is_named_as_one(tmp_path):
    with zipfile.ZipFile(tmp_path / "list.docx", "w") as document:
        document.writestr("word/document.xml", "<w:t>cat</w:t>")
        document.writestr("word/_rels/document.xml.rels", "<Relationships/>")
    with pytest.raises(InputError, match="is a Word document"):
        SpellingList.read(tmp_path / "list.docx")


@pytest.mark.parametrize(
    "text",
    [
        "cat - A pet, with fur\nice cream - It is cold",
        "1. cat: A pet, with fur\n2. ice cream: It is cold",
        "- **cat**: A pet, with fur\n- **ice cream** = It is cold",
        "cat A pet, with fur\nice cream It is cold",
        "cat\tA pet, with fur\nice cream\tIt is cold",
        "cat    A pet, with fur\nice cream    It is cold",
        'cat,"A pet, with fur"\nice cream,It is cold',
        "word,clue\ncat,A pet, with fur\nice cream,It is cold",
        "Meaning;Word\nA pet, with fur;cat\nIt is cold;ice cream",
        "| # | Word | Definition |\n|---|---|---|\n| 1 | cat | A pet, with fur |\n"
        "| 2 | ice cream | It is cold |",
    ],
)
def test_definitions_become_clues(text):
    clues = {"cat": "A pet, with fur", "ice cream": "It is cold"}
    assert SpellingList.parse(text) == SpellingList(tuple(clues), clues=clues)


def test_a_sentence_for_dictation_does_not_give_its_word_away():
    read = SpellingList.parse("1. knee - I hurt my knee.\n2. knight - Knights ride.")
    assert read.clues == {"knee": "I hurt my ___.", "knight": "___s ride."}


def test_another_form_of_a_word_is_a_word_and_a_translation_is_a_clue():
    assert SpellingList.parse("hop - hopping") == SpellingList(("hop", "hopping"))
    assert SpellingList.parse("gato - cat").clues == {"gato": "cat"}


@pytest.mark.parametrize("mark", [" - ", " \u2013 ", ": ", " = ", " -> ", " → ", "=>", ", "])
@pytest.mark.parametrize(
    "words",
    [
        "bear,bare,flour,flower,see,sea,knight,night,one,won",
        "baby,babies,child,children,mouse,mice,foot,feet,person,people",
        "do not,don't,cannot,can't,I am,I'm,will not,won't,it is,it's",
        "don't,do not,can't,cannot,I'm,I am",
        "gato,gatos,luz,luces,perro,perros",
    ],
)
def test_every_line_of_a_list_of_pairs_gives_two_words(words, mark):
    words = tuple(words.split(","))
    text = "\n".join(map(mark.join, zip(words[::2], words[1::2], strict=True)))
    assert SpellingList.parse(text) == SpellingList(words)


def test_and_parts_words_that_are_alike_but_not_a_phrase():
    read = SpellingList.parse("to, too, two\nhear & here\nsee and sea\nrock and roll")
    assert read.words == ("to", "too", "two", "hear", "here", "see", "sea", "rock and roll")
    assert SpellingList.parse("cat, dog\nmilk and toast").words == ("cat", "dog", "milk and toast")


def test_the_result_of_a_sum_is_the_word():
    read = SpellingList.parse("swim + ing = swimming\nun + kind = unkind")
    assert (read.words, read.clues) == (("swimming", "unkind"), {})


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("big - large\nfast - quick\nhot - cold", ["large", "quick", "cold"]),
        ("gato - cat\nfamilia - family\nperro - dog", ["cat", "family", "dog"]),
        ("see - sea\nbear - bare\nowl - a bird", ["a bird"]),
    ],
)
def test_a_note_names_the_clues_that_could_have_been_words(text, clues):
    read = SpellingList.parse(text)
    assert list(read.clues.values()) == clues
    assert f"Took these as clues: {', '.join(map(repr, clues))}." in read.notes[0]


def test_among_definitions_a_short_one_is_a_clue_too():
    read = SpellingList.parse("cat - A small pet\nbeneath - below\nemu - A big bird")
    assert (read.words, read.notes) == (("cat", "beneath", "emu"), ())


@pytest.mark.parametrize(
    "heading", ["Homophones", "Plurals", "Adding -ing", "Silent letters", "Magic e", "Animals"]
)
def test_a_plain_heading_is_no_word(heading):
    read = SpellingList.parse(f"{heading}\nbear\nbare\nhare")
    assert (read.heading, read.words) == (heading, ("bear", "bare", "hare"))


@pytest.mark.parametrize(
    "text",
    [
        "Because\nfriend\npeople",
        "Cats\ndogs\nhens",
        "Sometimes\nnever\noften",
        "Famous\nfriend\npeople",
        "Nouns\nVerbs\nComma",
        "Ice cream\njelly\ncake",
    ],
)
def test_a_first_word_with_a_capital_is_still_a_word(text):
    assert SpellingList.parse(text) == SpellingList(tuple(text.splitlines()))


def test_a_word_about_school_may_have_a_definition():
    assert SpellingList.parse("Year - Twelve months\nWeek - Seven days").words == ("Year", "Week")


def test_a_second_definition_is_named():
    read = SpellingList.parse("bat - It flies\nbat - It hits a ball")
    assert read.clues == {"bat": "It flies"}
    assert "'bat - It hits a ball'" in read.notes[0]


@pytest.mark.parametrize(
    ("name", "heading", "words", "clues"),
    [
        ("science-dashes.txt", "Science: Plants and cells", "tissue,organ,cell wall,nucleus", 4),
        ("science-colons.txt", None, "food chain,carbon dioxide,producer,habitat", 4),
        ("word-then-clue.txt", None, "parrot,cheese,ladder,carrot", 4),
        ("spelling-table.csv", None, "cake,run,home", 0),
        ("class-list.txt", "Year 4 Spellings \u2013 Week 6", "knight,island,thumb,wrist,castle", 0),
    ],
)
def test_lists_in_the_shapes_that_teachers_use(name, heading, words, clues):
    read = SpellingList.read(CASES / name)
    assert (read.heading, ",".join(read.words), len(read.clues)) == (heading, words, clues)


def test_an_encoding_can_be_named():
    assert SpellingList.read(CASES / "cp1250.txt", encoding="cp1250").words[0] == "książka"


SHAPES = [
    *("@", "@ ice", "1. @", "2) @ 3) owl", "- @", "@, owl, emu", "@ - a pet", "@: It barks"),
    *("@ A bird that talks.", "@ (noun)", "# @", "Week 6 @", "Bonus: @", "Learn @ by Friday."),
    *("Name: @", "@\towl", "@,a small pet", "Word,Clue", "", "-----", "@:", '"@'),
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(SHAPES), max_size=12))
def test_every_line_is_used_or_named_in_a_note(shapes):
    names = [f"zz{letter}" for letter in "abcdefghijkl"]
    lines = [shape.replace("@", name) for shape, name in zip(shapes, names, strict=False)]
    try:
        read = SpellingList.parse("\n".join(lines))
    except InputError:
        reject()  # it has no words
    said = " ".join([*read.words, *read.clues.values(), read.heading or "", *read.notes])
    numbered = set()
    for note in read.notes:
        for first, last in re.findall(r"(\d+)(?: to (\d+))?", note.partition("; also line")[2]):
            numbered.update(range(int(first), int(last or first) + 1))
    for number, (line, name) in enumerate(zip(lines, names, strict=False), 1):
        assert name not in line or name in said or number in numbered


def test_meanings_may_come_first_and_a_third_column_is_named():
    clues = {"cat": "A pet, with fur", "emu": "A big bird"}
    assert SpellingList.parse('"A pet, with fur",cat\nA big bird,emu').clues == clues
    read = SpellingList.parse("cat,A pet, with fur,done\nemu,A big bird,done")
    assert read.clues == clues
    assert "'done'" in read.notes[0]


def test_the_order_of_the_columns_holds_for_every_row():
    read = SpellingList.parse("A small pet,cat\nJoint,knee\nIt is very cold,ice cream")
    assert read.clues == {"cat": "A small pet", "knee": "Joint", "ice cream": "It is very cold"}
    assert SpellingList.parse("ice cream, fig\nhot dog, bun").clues == {}


def test_under_a_lone_heading_the_lines_are_read_as_any_others():
    read = SpellingList.parse("Word\ncat, dog\nemu, owl\n\nGood luck!")
    assert read.words == ("cat", "dog", "emu", "owl")
    assert "'Good luck!'" in read.notes[0]
