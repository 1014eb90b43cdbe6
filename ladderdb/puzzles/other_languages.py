"""Telling whether a spelling list is in the word list's language."""

from collections import Counter
from collections.abc import Collection
from string import ascii_lowercase

from ladderdb.core import bundled, spelling, word_book
from ladderdb.core.filters import COMMON_SCORE
from ladderdb.puzzles.own_words import OwnWord, is_known, letters_of
from ladderdb.puzzles.same_word import filed_under
from ladderdb.store.lexicon import Lexicon

# A beginner's words that are spelled like English ones, and so show nothing about the language.
_LOOKALIKES = {
    "Spanish": """a actor al amigo animal arena auto banana base cafe cara carne casa chocolate
        cine color come con dame de del doctor dos el en fin grande gusto hay hospital hotel idea
        la las lee leer loco los mama mango mano mar me melon mesa mi mole mono motor no once
        padre pan papa pasta patio perro piano pie pizza plaza radio red rey rio rojo rosa sal
        salsa se sed sol son soy taco tan taxi ten
        toro tortilla tres tu un uno van vista y yo zoo""",
    "French": """a ail aller animal au avocat banane beau blanc bleu bon bras bus but cafe car
        chair champ chat cinema coin colle cousin crayon dame de dent des dire dix dos du eau elf
        elle en est et face fin fort four fruit gare grand il jean la lapin le les lion lire lit
        long lune ma main marron mars menu mer mode mon nature nez noir nous on or orange ours
        page pain pantalon parent pays petit photo pied place pont port porte pour rat robe rose
        rouge route rue sac sale salon sang sept six son sport sur table taxi the ton train trois
        trousse tu un vent violet zoo""",
    "German": """acht all also alt am an arm auto baby bad bald ball band bank bar bin blind boot
        brief bus butter computer das den der die dick dose drei du ein elf fast fell fern finger
        gift gut hall hamster hand hart hat hell herd hose hut ich in ja kind kinder land last
        links list mama mantel mutter name nest not oma orange papa park rad rat regal ring rock
        rosa rose rot sand see sofa stern still tag tee tiger toll tor uhr war warm was wind
        winter wolf zebra zoo""",
    "Polish": """ale auto bar brat but buty chart córka dom do dwa film go i ja jest kino koc
        lampa las lato lew list lot lody ma mama mapa most my na nos o on ona pan pani papa park
        pas pies pole ranek rak rower sad sala sen ser sok sport stop tak tam tata ten to ty w
        woda zebra zoo""",
}
# A shorter word is one letter away from some English word whatever its language.
_SHORTEST_SLIP = 5
# A list in the language of any dictionary has at least this share of its words in it.
_SHARE_KNOWN, _FEWEST_TO_JUDGE = 0.25, 4


def is_in_another_language(lexicon: Lexicon, words: Collection[OwnWord]) -> bool:
    """Whether some words are not in the word list's language, so that it can add none to them."""
    if lexicon.is_english():
        return _is_not_english(lexicon, words)
    known = sum(is_known(lexicon, word.display) for word in words)
    return len(words) >= _FEWEST_TO_JUDGE and known < len(words) * _SHARE_KNOWN


def _is_not_english(lexicon: Lexicon, words: Collection[OwnWord]) -> bool:
    """Whether the strange words outnumber those that could only be English.

    Slips, obscure words and those that English has borrowed with their accents count for neither.
    """
    parts = {letters_of(lexicon, part) for word in words for part in _parts(lexicon, word)} - {""}
    unknown = {part for part in parts if not _is_listed(lexicon, part)}
    strange = {part for part in unknown if not _is_slip(part)}
    english = {part for part in parts - unknown if part.isascii() and not _is_obscure(part)}
    shared = Counter(
        language
        for language, lookalikes in _LOOKALIKES.items()
        for _ in english.intersection(lookalikes.split())
    )
    lookalikes = max(shared.values(), default=0)
    if lookalikes and lookalikes == len(english) and len(parts - english) > 1:
        return True  # nothing is plainly English, so the doubtful words are foreign too
    # One strange word alone is more likely a name or an invention.
    signs = len(strange) + lookalikes + (not "".join(strange).isascii())
    return len(strange) > len(english) - lookalikes and signs > 1


def _parts(lexicon: Lexicon, word: OwnWord) -> list[str]:
    """A phrase that no dictionary has, such as el gato or leaf litter, is judged by its words."""
    return [word.display] if is_known(lexicon, word.display) else spelling.parts(word.display)


def _is_listed(lexicon: Lexicon, letters: str) -> bool:
    is_users_own = letters.isascii() and bool(lexicon.whole().find([filed_under(lexicon, letters)]))
    return is_users_own or is_known(lexicon, letters)


def _is_obscure(letters: str) -> bool:
    row = bundled.line_for(bundled.LISTS[bundled.ENGLISH], letters)
    return bool(row) and bundled.english_row(row).score < COMMON_SCORE


def _is_slip(letters: str) -> bool:
    """Whether one slip of the keyboard makes these letters of a word that children know.

    >>> _is_slip("becuase"), _is_slip("seperate"), _is_slip("perro")
    (True, True, False)
    """
    if len(letters) < _SHORTEST_SLIP or not letters.isascii():
        return False
    swapped = (
        letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]
        for at in range(len(letters) - 1)
    )
    near = {
        *swapped,
        *spelling.without_one(letters),
        *spelling.with_one_more(letters, ascii_lowercase),
        *spelling.with_one_changed(letters, ascii_lowercase),
    }
    return not near.isdisjoint(word_book.childrens_words())
