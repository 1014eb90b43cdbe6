"""Telling whether a spelling list is in the word list's language."""

from collections.abc import Collection
from string import ascii_lowercase

from ladderdb.core import bundled, spelling, word_book
from ladderdb.core.filters import EVERYDAY_SCORE
from ladderdb.puzzles.own_words import OwnWord, is_known, letters_of
from ladderdb.puzzles.same_word import filed_under
from ladderdb.store.lexicon import Lexicon

# A beginner's words that are spelled like English ones, and so show nothing about the language.
_LOOKALIKES = {
    "Spanish": """a actor adios agua al amarillo amigo animal arena auto banana base cafe cara carne
        casa chocolate cine color come con dame de del doctor dos el en fin grande gusto hay hola
        hospital hotel idea la las lee leer loco los mama mango mano mar me melon mesa mi mole mono
        motor negro no once padre pan papa pasta patio piano pie pizza plaza queso radio red rey rio
        rojo rosa sal salsa se sed sol son soy taco tan taxi ten toro tortilla tres tu un uno van
        vista y yo zoo""",
    "French": """a ail aller animal au avocat banane beau blanc bleu bon bras bus but cafe car chair
        chaise champ chat cinema coin colle cousin crayon dame de dent des dire dix dos du eau elf
        elle en est et face fin fort four fruit gare grand il jean la lapin le les lion lire lit
        long lune ma main marron mars menu mer mode mon nature nez noir nous on or orange ours page
        pain pantalon parent pays petit photo pied place pont port porte pour rat robe rose rouge
        route rue sac sale salon sang sept six son sport sur table taxi the ton train trois trousse
        tu un vent violet zoo""",
    "German": """acht all also alt am an arm auto baby bad bald ball band bank bar bin blind boot
        brief bus butter computer das den der dick die dose drei du ein elf fast fell fern finger
        gift gut hall hamster hand hart hat hell herd hose hut ich in ja kind kinder land last links
        list mama mantel mutter name nest not oma orange papa park rad rat regal ring rock rosa rose
        rot sand see sofa stern still tag tee tiger toll tor uhr war warm was wind winter wolf zebra
        zoo""",
    "Polish": """ale auto bar brat but buty chart do dom dwa film go i ja jest kino koc lampa las
        lato lew list lody lot ma mama mapa most my na nos o on ona pan pani papa park pas pies pole
        rak rower sad sala sen ser sok sport stop tak tam tata ten to ty w woda zebra zoo""",
}
# English lists these only because crosswords and stories quote them, unlike fiesta or ballet.
_QUOTED = """
    adios agua amor ano bueno buenos casa dias gracias hola hombre madre mucho nada nino que
    senor senora senorita si tia tres uno
    ami amie amour beaucoup bon bonjour eau femme garcon madame merci monsieur oui
    das der eins frau herr ja amore bambino ciao
"""
_QUOTED_WORDS = frozenset(_QUOTED.split())
# A shorter word is one letter away from some English word whatever its language.
_SHORTEST_SLIP = 5
_LONGEST_BY_CHANCE, _SPECIALISTS_SCORE = 7, 30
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

    Slips, borrowed words such as mañana, and a language's lookalikes count for neither side.
    """
    parts = {letters_of(lexicon, part) for word in words for part in _parts(lexicon, word)} - {""}
    unknown = {part for part in parts if not _is_listed(lexicon, part) or _is_chance(part)}
    quoted = {part for part in parts if spelling.without_accents(part) in _QUOTED_WORDS}
    strange = quoted | {part for part in unknown if not _is_slip(part)}
    unknown |= quoted
    english = {part for part in parts - unknown if _is_plainly_english(part)}
    lookalikes = max((parts.intersection(some.split()) for some in _LOOKALIKES.values()), key=len)
    only_english = english - lookalikes
    if unknown and lookalikes and not only_english and len(unknown | lookalikes) > 2:
        return True  # with nothing plainly English beside them, the slips are foreign too
    if not "".join(strange).isascii():
        return len(strange) > len(only_english)
    # Without accents they may be names or inventions, so it takes more of them.
    return len(strange) > 2 * len(only_english) and len(strange | lookalikes) > 1


def _parts(lexicon: Lexicon, word: OwnWord) -> list[str]:
    """A phrase that no dictionary has, such as el gato or leaf litter, is judged by its words."""
    return [word.display] if is_known(lexicon, word.display) else spelling.parts(word.display)


def _is_listed(lexicon: Lexicon, letters: str) -> bool:
    is_users_own = letters.isascii() and bool(lexicon.whole().find([filed_under(lexicon, letters)]))
    return is_users_own or is_known(lexicon, letters)


def _is_chance(letters: str) -> bool:
    """Whether English has a short word that hardly anyone knows, as it has luz."""
    return len(letters) <= _LONGEST_BY_CHANCE and _scores_under(letters, _SPECIALISTS_SCORE)


def _is_plainly_english(letters: str) -> bool:
    """Whether a listed word is familiar, or too long to have its letters by chance."""
    is_long = len(letters) > _LONGEST_BY_CHANCE
    return letters.isascii() and (is_long or not _scores_under(letters, EVERYDAY_SCORE))


def _scores_under(letters: str, score: int) -> bool:
    row = bundled.line_for(bundled.LISTS[bundled.ENGLISH], letters)
    return bool(row and bundled.english_row(row).score < score)


def _is_slip(letters: str) -> bool:
    """Whether one slip of the keyboard makes these letters of a word that children know.

    >>> _is_slip("becuase"), _is_slip("seperate"), _is_slip("perro")
    (True, True, False)
    """
    if len(letters) < _SHORTEST_SLIP or not letters.isascii():
        return False
    near = set()
    for at in range(len(letters) + 1):
        before, after = letters[:at], letters[at:]
        near.add(before + after[1:])  # one too many
        near.add(before + after[1:2] + after[:1] + after[2:])  # two swapped
        for letter in ascii_lowercase:
            near.update([before + letter + after, before + letter + after[1:]])  # lost, or wrong
    near.discard(letters)
    return not near.isdisjoint(word_book.childrens_words())
