"""An engine's function looks like any other method of `Database`."""

import inspect
import subprocess
import sys

import pytest

import ladderdb


def test_help_shows_a_methods_parameters_and_docstring_before_its_first_use():
    program = "import ladderdb, pydoc; print(pydoc.plain(pydoc.render_doc(ladderdb.Database)))"
    shown = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "rack: str" in shown
    assert "The words that a rack can make" in shown
    assert "Lexicon" not in shown


def test_a_method_takes_its_engines_arguments_and_checks_them():
    with ladderdb.open() as db:
        assert list(inspect.signature(db.neighbours).parameters) == ["word", "rules"]
        assert db.neighbours(word="study") == db.neighbours("study")
        with pytest.raises(ladderdb.InputError, match="`word` must be text"):
            db.neighbours(5)
