import pytest

from tests.support import ingest_scores


@pytest.mark.parametrize(
    ("question", "marked"),
    [
        ("'jaz?' --pattern jazz", "jaz[z]"),
        ("'ba?' --reuse --pattern banana", "ba[n]a[n]a"),
        ("'newyrk?' --proper --phrases --pattern newyork", "New Y[o]rk"),
    ],
)
def test_a_blank_is_marked_in_the_word_as_it_is_written(cli, question, marked):
    line = f"builder {question} --db english"
    assert cli(line).lines[0].startswith(f"{marked}  ")
    [built] = cli(f"{line} --format json").json
    letters = enumerate(built["display"])
    assert "".join(f"[{c}]" if at in built["blank_places"] else c for at, c in letters) == marked


def test_a_blank_is_not_marked_inside_a_long_tile(cli):
    cli("ingest - --form words --language es --db ./spanish.db", "cocho\n")
    assert cli("builder ch,o,o,? --db ./spanish.db").lines[0] == "[c]ocho  (? = c)"


def test_words_are_grouped_by_length_before_they_are_cut(cli):
    ingest_scores(["act", "cant", "cat", "chant", "chat", "than"], "small.db")
    assert cli("builder ancht --db small.db --by-length --limit 3").lines[:5] == [
        "5 letters",
        "chant",
        "4 letters",
        "cant",
        "chat",
    ]


def test_a_spelling_bee_without_a_centre_asks_for_one_and_keeps_its_words(cli):
    line = "builder acehint --points bee --common --db modern"
    without, centred = cli(line), cli(f"{line} --require h")
    assert "centre letter" in without.err
    assert "technician  17  (pangram)" in without.out
    assert (without.status, centred.err) == (0, "")
