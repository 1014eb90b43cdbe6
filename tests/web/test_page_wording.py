"""A page drops whole items of advice, and never reads a message's punctuation."""

import io
import pickle

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.commands.shared.wording import Wording
from ladderdb.core.messages import (
    Alternatives,
    Message,
    Option,
    advice,
    joined,
    remedies,
    with_advice,
)
from ladderdb.web.page_wording import PageWording

SIZE, SEED = Option("size"), Option("seed")
LOWER, CHANGE = Message("lower {}", SIZE), Message("change {}", SEED)
TYPED = "tea, or coffee, so to speak; {0}. Yes"


def on_a_page(message, *controls):
    return PageWording(Wording(), {name: name.upper() for name in controls}).say(message)


@pytest.mark.parametrize(
    ("controls", "expected"),
    [
        (["size", "seed"], "No luck. Lower “SIZE”, or change “SEED”."),
        (["size"], "No luck. Lower “SIZE”."),
        (["seed"], "No luck. Change “SEED”."),
        ([], "No luck."),
    ],
)
def test_each_remedy_stands_or_falls_alone(controls, expected):
    error = InputError("No luck.", hint=remedies(LOWER, CHANGE))
    assert on_a_page(error.message, *controls) == expected
    assert on_a_page(pickle.loads(pickle.dumps(error)).message, *controls) == expected


@pytest.mark.parametrize("mark", [", or ", ", so ", "; ", ". "])
def test_punctuation_divides_neither_an_item_nor_a_fact(mark):
    text = Message(f"Wait{mark}lower {{}}.", SIZE)
    assert on_a_page(InputError("No luck.", hint=text).message) == "No luck."
    assert on_a_page(text) == f"Wait{mark}lower “Size”."


def test_a_hint_that_is_given_later_is_advice_too():
    error = InputError("No luck.")
    error.hint = Message("Lower {}.", SIZE)
    assert on_a_page(error.message) == "No luck."


def test_a_users_text_comes_through_whole():
    error = InputError(TYPED, hint=remedies(LOWER, Message("leave out {}", TYPED)))
    assert on_a_page(error.message) == f"{TYPED} Leave out {TYPED}."
    assert on_a_page(with_advice(TYPED, "see {}", SIZE)) == f"{TYPED}."
    assert on_a_page(remedies(Message("{} will do", TYPED))) == f"{TYPED} will do."


def test_a_dropped_item_leaves_no_gap():
    assert on_a_page(joined("One.", advice("Lower {}.", SIZE), "Two.")) == "One. Two."


def test_advice_goes_with_the_last_of_its_alternatives():
    note = joined("Few.", advice("Try {}.", Alternatives(SIZE, SEED)))
    assert on_a_page(note, "seed") == "Few. Try “SEED”."
    assert on_a_page(note) == "Few."


def test_a_program_gets_the_whole_hint_and_message_as_strings(tmp_path):
    made = ladderdb.ingest_list(io.BytesIO(b"cold\nhot\n"), db=tmp_path / "a.db")
    with ladderdb.open(made.path) as db, pytest.raises(InputError) as caught:
        db.solve("cold", "hot")
    error = caught.value
    assert error.hint == "Choose words of one length, or allow moves='change,add-remove'."
    assert error.message == str(error) == f"{error.cause} {error.hint}"
    assert InputError("No luck.").hint == ""
