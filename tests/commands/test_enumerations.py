"""What a solver types into `find`, `crossword` and `anagram` works, or gets a note."""

import pytest


@pytest.mark.parametrize(
    ("line", "display"),
    [
        ("find 'ic*m (3,5)'", ["ice cream"]),
        ("find n??,y?r?", ["New York"]),
        ("crossword 'ic*m (3-5)'", "ice cream"),
        ("anagram dormitory '(5,4)'", ["dirty", "room"]),
    ],
)
def test_a_typed_enumeration_is_used_and_json_has_the_display(cli, line, display):
    outcome = cli(f"{line} --db english --format json")
    assert (outcome.json[0]["display"], outcome.err) == (display, "")


@pytest.mark.parametrize(
    ("line", "first", "note"),
    [
        ("find 'i?? c???e'", "inactive", "give --lengths 3,5"),
        ("find 'abou(4)'", "about", "write 'abou' with --lengths 4"),
        ("find ic? --clue 'Frozen water (3,5)'", "ice", "give --lengths 3,5"),
        ("crossword 'ina ctive'", "inactive", "write 'ina,ctive'"),
        ("anagram retain?", "retain", "use --blanks 1"),
        ("anagram retain._", "retain", "use --blanks 2"),
        ("anagram re+tain!", "retain", "'+ !' is ignored"),
        ("find ic?/c????", "ice", "write 'ic?,c????'"),
    ],
)
def test_a_released_reading_stays_and_a_note_says_what_would_do(cli, line, first, note):
    outcome = cli(f"{line} --db english --format plain")
    assert outcome.lines[0] == first
    assert note in outcome.err


def test_an_enumeration_at_odds_with_the_rest_is_explained(cli):
    assert "length is 6, but (3,4) needs 7" in cli("find 'b?n?n? (3,4)'").err
    assert "You typed (3,5), but --lengths is 4,4" in cli("crossword '(3,5)' --lengths 4,4").err


@pytest.mark.parametrize("command", ["find", "crossword"])
@pytest.mark.parametrize(
    "typed",
    [
        "I??/C???M",
        "I?? C???M 3,5",
        "(3,5) I?? C???M",
        "3, 5 ic*eam",
        "i??,c???m (3,5)",
        "ic*eam (3-5)",
    ],
)
def test_a_solvers_forms_mean_the_same_to_the_command_and_to_python(cli, english, command, typed):
    outcome = cli(f"{command} '{typed}' --db english --format plain")
    assert (outcome.lines, outcome.err) == (["icecream"], "")
    displays = [one.display for one in getattr(english, command)(typed)]
    assert displays == [("ice cream",) if command == "find" else "ice cream"]


@pytest.mark.parametrize("typed", ["dormitory (5,4)", "(5,4) dormitory", "dormitory 5,4"])
def test_an_anagrams_enumeration_may_be_typed_in_any_form(cli, english, typed):
    assert cli(f"anagram '{typed}' --db english --format json").json[0]["words"] == [
        "dirty",
        "room",
    ]
    assert next(english.anagrams(typed)).words == ("dirty", "room")


def test_a_rack_takes_every_sign_for_a_blank_and_a_pattern_takes_an_apostrophe(english):
    assert english.builder("qui.") == english.builder("qui_") == english.builder("qui?")
    assert "o'clock" in [match.display for match in english.crossword("O’CL??K")]


def test_a_patterns_words_must_agree_with_its_enumeration(cli):
    assert "words are (3,5), but you typed (4,4)" in cli("find 'i??,c???? 4,4'").err
