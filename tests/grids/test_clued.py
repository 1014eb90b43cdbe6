"""Fills and layouts that keep to entries with a clue."""

import io

import pytest

import ladderdb
from ladderdb import Grid, WordFilter
from ladderdb.core import word_book
from tests.support import book

MINI = "#..../...../...../...../....#"


@pytest.fixture
def glossary(tmp_path):
    """A list in another language, in which only one word has a fit definition."""
    text = "word,score,definition\nsol,90,\nsal,50,condimento blanco\nsil,70,\nsul,80,el sul\n"
    path = ladderdb.ingest_list(
        io.BytesIO(text.encode()), db=tmp_path / "es.db", language="es"
    ).path
    with ladderdb.open(path) as db:
        yield db


def clues_by_word(grid):
    return {grid.answer(slot).lower(): grid.clues.get(slot.name) for slot in grid.slots}


@pytest.mark.parametrize("audience", ["clean", "kids"])
def test_a_clued_fill_has_a_clue_for_every_entry(english, audience):
    words = WordFilter(audience=audience)
    [fill] = english.fills("..../..../..../....", clued=True, words=words, seed=1)
    clues = clues_by_word(fill.grid)
    assert len(clues) == 8
    assert all(clues.values())


def test_a_slot_whose_words_have_no_clue_cannot_be_filled(english):
    word = next(
        one.word for one in english.crossword("z???????") if not word_book.entry_for(one.word)
    )
    grid = word[:-1] + "."
    others = WordFilter(avoid={one.word for one in english.slot_words(grid, "1A")} - {word})
    assert english.fills(grid, words=others)[0].rows == (word,)
    [failed] = english.fills(grid, words=others, clued=True)
    assert failed.status == "impossible"
    assert failed.problem.endswith("With clued=True, only words with a clue are tried.")
    assert english.slot_words(grid, "1A", words=others, clued=True) == []
    [own] = english.fills(grid, words=others, clued=True, clues={word.upper(): "Mine"})
    assert own.grid.clues == {"1A": "Mine"}


def test_a_lists_own_definition_is_a_clue_unless_it_holds_its_word(glossary):
    assert len(glossary.fills("s.l", count=4)) == 4
    [fill] = glossary.fills("s.l", clued=True, count=4)
    assert clues_by_word(fill.grid) == {"sal": "Condimento blanco"}


def test_the_users_clues_alone_go_in_a_fill_that_is_not_clued(english):
    [fill] = english.fills("cat/ore/we.", clues={"cat": "Mouser"}, seed=1)
    assert fill.grid.clues == {"1A": "Mouser"}


def test_a_second_clue_is_used_when_the_first_holds_another_answer(english):
    def held(entry):
        words = (word for word in entry.clues[0].lower().split() if len(word) == len(entry.word))
        return next((w for w in words if w.isalpha() and w not in entry.clues[1].lower()), None)

    with_two = (one for one in book().values() if len(one.clues) > 1 and len(one.word) == 5)
    entry = next(one for one in with_two if one.audience == "kids" and held(one))
    alone = english.with_clues(Grid([entry.word]), spelling="uk").grid.clues["1A"]
    both = Grid([entry.word, "#####", held(entry)])
    assert held(entry) in alone.lower()
    assert held(entry) not in english.with_clues(both, spelling="uk").grid.clues["1A"].lower()
    # The second clue is for adults.
    assert english.with_clues(both, spelling="uk", audience="kids").grid.clues["1A"] == alone
