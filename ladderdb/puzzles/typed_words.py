"""What a player is told about a list, so that it reads a typed word as the list's speller would."""

from ladderdb.puzzles.document import Document
from ladderdb.store.lexicon import Lexicon


def spelling_of(lexicon: Lexicon) -> Document:
    """The speller's choices, without those that change nothing. `players/spelling.js` reads them.

    case: the capitals that have an unusual small letter.
    folding: if accents are dropped, the letters that keep theirs and those that become several.
    squash: whether spaces and punctuation are dropped.
    tiles: the letters that are not their own tile, such as a final sigma.
    """
    speller, language = lexicon.speller, lexicon.speller.language
    folding = {"kept": language.own_letters, "folds": {one[0]: one[1:] for one in language.folds}}
    choices = {
        "case": {pair[0]: pair[1] for pair in language.case},
        "folding": folding if speller.fold_accents else None,
        "squash": speller.squash,
        "tiles": {one: tile for one, tile in speller.variants.items() if one in lexicon.alphabet},
    }
    return {name: choice for name, choice in choices.items() if choice}
