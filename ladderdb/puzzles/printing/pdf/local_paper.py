"""The paper that is usual where the user lives."""

import locale
import os
import re

from ladderdb.puzzles.printing.style import Paper

# A locale names its country by a code, except on Windows.
_LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"),
    *("United States", "Canada", "Mexico", "Puerto Rico", "Philippines", "Chile", "Colombia"),
    *("Costa Rica", "Guatemala", "Nicaragua", "Panama", "El Salvador", "Venezuela"),
}


def local_paper() -> Paper:
    """Letter if the locale's country uses it, and otherwise A4."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_COUNTRIES.intersection(re.split(r"[-_.@]", name)) else "a4"
