import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb.core.chance import glibc_rand
from tests.support import FIXTURES, ingest_scores


def in_order(text, *parts):
    """Whether the parts all appear, one after another."""
    for part in parts:
        if part not in text:
            return False
        text = text.partition(part)[2]
    return True


@pytest.mark.parametrize("name", ["debug", "play", "random", "work-play"])
def test_the_menu_prints_its_transcripts(cli, name):
    outcome = cli("menu", (FIXTURES / "menu" / f"{name}.in").read_text())
    shown = outcome.out[outcome.out.index("Total number") :]
    assert (outcome.status, shown) == (0, (FIXTURES / "menu" / f"{name}.out").read_text())


@pytest.mark.parametrize(
    ("typed", "messages"),
    [
        ("9|x|7", ["from 1 to 8, not '9'", "not 'x'", "No sequence has been found yet"]),
        ("1|four|1|40", ["a number, not 'four'", "no words of length 40", "from 'dog' to 'cat'"]),
        ("1|4|4|6", ["option 3", "option 3"]),
        (
            "2|1418 9999|2|5|2|5 1|2|-1 3",
            ["stops there", " 1419 zoo", "two numbers", "less", "from 0"],
        ),
        ("3|dogs|zzz|COW|cow|6", ["not of length 3", "not in the dictionary", "are the same"]),
        ("6|3|nap|run|7", ["was found", "No sequence has been found yet"]),
        ("1|4|3|work|envy|6", ["No sequence leads from 'work' to 'envy'"]),
        ("3|exit", ["Exiting the program"]),
        (
            "4|dogs|zzz|cat|cog|exit",
            ["4 letters", "not in the list", "exactly one", " 1. P", " 2. P", "Currently"],
        ),
    ],
)
def test_the_menu_answers_every_mistake(cli, typed, messages):
    outcome = cli("menu", typed.replace("|", "\n") + "\n")
    assert outcome.status == 0
    assert in_order(outcome.out, *messages), outcome.out


def test_the_menu_works_on_a_list_without_its_usual_words(cli):
    ingest_scores(["żaba", "żabę", "a-ha"], "small.db")
    shown = cli("menu --db small.db --seed 3", "3\nżaba\nŻABĘ\n5\n" + "3\nr\nr\n6\n" * 20).out
    assert in_order(
        shown, "    4         3", "from '' to ''", "0. żaba:   1:żabę", "not all letters"
    )


def test_rand_is_glibcs_for_any_seed():
    assert [next(glibc_rand(seed)) for seed in (0, 42, 2**32 - 1)] == [
        1804289383,
        71876166,
        254925627,
    ]


TYPED = [
    *"12345678",
    "r",
    "0 5",
    "dog",
    "cat",
    "cog",
    "y",
    "n",
    "hint",
    "undo",
    "do/gc",
    "",
    "²",
    "9" * 30,
]


@settings(max_examples=60)
@given(
    st.sampled_from(["menu", "play dog cat", "boggle play"]),
    st.lists(st.sampled_from(TYPED) | st.text(), max_size=25),
)
def test_nothing_typed_at_a_prompt_breaks_a_game(cli, tmp_path, command, typed):
    if not (tmp_path / "small.db").exists():
        ingest_scores(["dog", "cog", "cot", "cat", "a-b", "ox"], "small.db")
    outcome = cli(f"{command} --db small.db", "\n".join(typed))
    assert (outcome.status, outcome.err) == (0, "")
    assert "\x1b" not in outcome.out


def test_a_ladder_game_has_hints_undo_and_a_result_against_par(cli):
    shown = cli("play dog cat --db web2", "undo\nhint\ncat\nfog\nundo\nlog\nlot\ncot\ncat\n").out
    messages = ["Par is 3", "nothing to undo", "Try dot", "not a step", "Back to dog"]
    assert in_order(
        shown, *messages, "4 steps: 1 over par (3), with 1 hint", "dog → dot → cot → cat"
    )


def test_a_ladder_game_warns_of_a_dead_end_and_lets_hint_be_a_word(cli):
    assert "Dead end: idol cannot reach work" in cli("play idyl work --db web2", "idol\n").out
    assert in_order(
        cli("play mint hunt", "/hint\nhint\nhunt\n").out, "Try hint", "as a word", "on par"
    )
    assert cli("play work envy --db web2").status == 1


def test_giving_up_on_a_generated_puzzle_shows_its_answer(cli):
    [puzzle] = cli("puzzle --seed 5 --format json").json
    assert " → ".join(puzzle["ladder"]) in cli("play --seed 5", "give up\n").out


def test_a_game_of_boggle_from_instructions_to_playing_again(cli):
    typed = "y|y|pers/lat|pers/latg/sine/ters|sat|slate|slate|zzzz|zebra||y|n||n|"
    shown = cli("boggle play --seed 1 --min-score 90 --db web2", typed.replace("|", "\n")).out
    assert in_order(
        shown,
        *["Word list: web2.", "letters minus 3", "Row 2", "too short", "S1", "Your score: 2."],
        *["already found", "not in the list", "not on the board", "The computer finds", "late"],
        *["You: 2 points from 1 word.", "Computer: ", "Play again?", "You: 0 points"],
    ), shown


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("cards", "You win!"), ("card", "The computer wins."), ("card|scar", "It is a draw.")],
)
def test_boggle_is_won_by_the_higher_score(cli, typed, verdict):
    words = ["card", "cards", "scar"] if "|" in typed else ["card", "cards"]
    ingest_scores(words, "small.db")
    shown = cli("boggle play car/.sd --db small.db", f"n|{typed}||n|".replace("|", "\n")).out
    assert verdict in shown


def test_boggle_has_hints_and_giving_up(cli):
    ingest_scores({"hint": 60, "thin": 90}, "small.db")
    shown = cli("boggle play hi/tn --db small.db", "n\n/hint\n/hint\nhint\n/what\n/give up\n").out
    hints = ["4 letters that starts TH.", "starts THI.", "hint: 1 point", "/hint, /give up"]
    assert in_order(shown, *hints, "thin", "You took 2 hints.")
    assert "Play again" not in shown


@pytest.mark.parametrize(
    "board", ["quit/aens/rlot/ekcd", "quitaensrlotekcd", "Q,U,I/a,e,t", "qa/ui/nt", "aeq/uit"]
)
def test_a_u_after_a_typed_q_names_plain_q_wherever_a_board_is_given(cli, tmp_path, board):
    (tmp_path / "board.txt").write_text(board.replace("/", "\n"))
    for line in (board, f"{board} --word quit", f"{board} --format json", "--file board.txt"):
        assert "For a plain Q, use --plain-q." in cli(f"boggle solve {line}").err
    assert "--plain-q" in cli(f"boggle play {board}", "n\n/give up\n").out
    assert "--plain-q" in cli("boggle play", f"n\ny\n{board}\n/give up\n").out


@pytest.mark.parametrize(
    "board", ["quit/aens/rlot/ekcd --plain-q", "qit/aen/rlu", "quit/aen", "qu,i,t/u,e,n"]
)
def test_a_q_that_can_be_meant_in_only_one_way_needs_no_note(cli, board):
    outcome = cli(f"boggle solve {board} --word quit")
    assert (outcome.lines[-1], outcome.err) == ("quit: 1 point", "")


def test_a_qu_that_could_be_one_tile_or_two_names_plain_q(cli):
    assert "--plain-q" in cli("boggle solve quit/quay").error
