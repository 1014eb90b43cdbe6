"""The index that matches clues to senses: where each stem occurs, and which senses are near."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from english.wordnet import Key, Synset
from ladderdb.core.stems import stems

_NARROWER = {"~", "~i"}
_UNRELATED = {"!", ";u", "-u", "-c", "-r"}  # opposites, and the long lists under a topic


def _gaps(numbers: Iterable[int]) -> str:
    return " ".join(str(b - a) for a, b in pairwise([0, *sorted(numbers)]))


def index_rows(senses: dict[Key, Synset], numbers: dict[Key, int]) -> Iterator[tuple[str, ...]]:
    """A stem; then the senses that have it in a name, in the definition and in an example."""
    places: dict[str, list[set[int]]] = defaultdict(lambda: [set(), set(), set()])
    for key, number in numbers.items():
        sense = senses[key]
        whole = [
            stem for lemma in sense.lemmas if len(found := stems(lemma)) == 1 for stem in found
        ]
        defining = stems(" ".join([sense.definition, *sense.lemmas]))
        fields = dict.fromkeys(stems(sense.examples), 2) | dict.fromkeys(defining, 1)
        for stem, field in (fields | dict.fromkeys(whole, 0)).items():
            places[stem][field].add(number)
    return ((stem, *map(_gaps, places[stem])) for stem in sorted(places))


def link_rows(senses: dict[Key, Synset], numbers: dict[Key, int]) -> Iterator[tuple[str, str]]:
    """For each sense in turn: its narrower senses, and its other near relations."""
    for key in numbers:
        links = [
            (symbol, numbers[other]) for symbol, other in senses[key].links if other in numbers
        ]
        narrower = {number for symbol, number in links if symbol in _NARROWER}
        others = {number for symbol, number in links if symbol not in _NARROWER | _UNRELATED}
        yield _gaps(narrower), _gaps(others - {numbers[key]})
