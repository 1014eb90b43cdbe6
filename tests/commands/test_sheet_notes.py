"""Notes begin with what the teacher must act on, and take a line for each kind of thing."""

from pathlib import Path

LIST = "Week 6\nTest on Friday\n1. knight\n2. islnad\n3. thumb\n4. wrist\n5. 4x4\n\nGood luck!\n"


def test_a_weeks_notes_are_in_order_of_need(cli):
    Path("list.txt").write_text(LIST)
    notes = cli("worksheet week --words list.txt --kinds search,scramble,mini --seed 1").err
    openings = [
        "Check the spelling of these, which the word list lacks: islnad (island?).",
        "No suitable clue is known, so these have some letters shown: islnad.",
        "Not practised twice in the week: 4x4 (",
        "Left out line 2 of list.txt, 'Test on Friday'; line 9, 'Good luck!'.",
        "Practised on other pages, but left out of the mini crossword (knight, islnad",
    ]
    places = [notes.index(opening) for opening in openings]
    assert places == sorted(places)


def test_the_words_that_a_sheet_leaves_out_share_one_line(cli):
    Path("list.txt").write_text("a, cat, dog, elephant, I, crocodile")
    notes = cli("worksheet search --words list.txt --size 5 --seed 1").err
    assert notes.splitlines() == [
        "Left out of the word search: a, I (only one letter long); "
        "elephant, crocodile (too long for a grid of 5 by 5)."
    ]


def test_a_word_that_english_has_is_no_slip_on_a_small_list(cli):
    Path("five.txt").write_text("night\nwrite\nwrong\nabout\nother\nwhich\n", encoding="utf-8")
    cli("ingest five.txt --db ./five.db")
    Path("week.txt").write_text("knight\nknee\nWednesday\ncouldn't\nwrnog\n", encoding="utf-8")
    outcome = cli("worksheet search --words week.txt --db ./five.db")
    [note] = [line for line in outcome.err.splitlines() if "Check the spelling" in line]
    assert note.endswith("lacks: wrnog (wrong?).")
