"""Drawing a small part of the graph as an SVG: a box for each word and a line for each step."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.filters import is_obscure
from ladderdb.core.messages import Message, Option, counted, remedies
from ladderdb.ladders.study.layout import lay_out
from ladderdb.ladders.study.selection import Selection
from ladderdb.ladders.svg import ACCENT, BOX_HEIGHT, FAINT, Page, Picture, box_width
from ladderdb.store.lexicon import Lexicon

Edge = tuple[str, str]


@dataclass(frozen=True)
class _Style:
    """How a line looks, and how hard the layout tries to keep it in sight."""

    colour: str
    width: float
    prominence: float


_SIDEWAYS = _Style("#c9d0d8", width=1, prominence=0.2)
_OUTWARDS = _Style(FAINT, width=1.1, prominence=1)
_FIRST_STEP = _Style(ACCENT, width=2, prominence=3)


def draw_graph(lexicon: Lexicon, selection: Selection, all_edges: Iterable[Edge]) -> Picture:
    """A picture of the selection, or an InputError if nobody could read it."""
    edges = _few_enough(selection, all_edges)
    steps = {word: number for number, level in enumerate(selection.levels) for word in level}
    listed = lexicon.find(selection.words)
    obscure = {word for word, one in listed.items() if is_obscure(one.score, lexicon.scored)}

    styles = {edge: _style(edge, steps) for edge in edges}
    prominence = {edge: style.prominence for edge, style in styles.items()}
    box = box_width(selection.words)
    centres = lay_out(selection.words, prominence, (box, BOX_HEIGHT), lexicon.budget)
    page = Page(
        _heading(selection),
        _key(selection, obscure),
        width=max(x for x, _ in centres.values()) + box / 2,
        height=max(y for _, y in centres.values()) + BOX_HEIGHT / 2,
    )
    left, top = page.corner
    centres = {word: (left + x, top + y) for word, (x, y) in centres.items()}

    for edge in sorted(edges, key=prominence.__getitem__):
        (x1, y1), (x2, y2) = (centres[word] for word in edge)
        style = styles[edge]
        page.line(f"M{x1:g} {y1:g}L{x2:g} {y2:g}", stroke=style.colour, stroke_width=style.width)
    for word in selection.words:
        page.word(
            word,
            centres[word],
            width=box,
            obscure=word in obscure,
            chosen=steps.get(word) in (0, 1),
            solid=steps.get(word) == 0,
        )
    return page.picture()


def _style(edge: Edge, steps: dict[str, int]) -> _Style:
    """Steps that lead away from the middle word stand out from the many that do not."""
    if not steps:
        return _OUTWARDS
    nearer, further = sorted(steps[word] for word in edge)
    if nearer == 0:
        return _FIRST_STEP
    return _SIDEWAYS if nearer == further else _OUTWARDS


def _heading(selection: Selection) -> str:
    words = selection.words
    if not selection.levels:
        return f"{counted(len(words), 'word')} of {counted(len(words[0]), 'letter')}"
    [origin], *around = selection.levels
    if not around:
        return f"{origin} has no neighbours"
    return f"{counted(len(words) - 1, 'word')} within {counted(len(around), 'step')} of {origin}"


def _key(selection: Selection, obscure: set[str]) -> str:
    key = "Each line is one step."
    if len(selection.levels) > 1:
        [origin] = selection.levels[0]
        key += f" Blue: {origin} and its neighbours."
    return f"{key} Dashed: obscure words." if obscure else key


def _few_enough(selection: Selection, all_edges: Iterable[Edge]) -> list[Edge]:
    """The edges, if there is something to draw and not too much."""
    count = len(selection.words)
    if not count:
        raise InputError("There are no such words to draw.", parameter="length")
    if count > limits.PICTURE_WORDS:
        cause = f"A picture of {count:,} words is over the limit of {limits.PICTURE_WORDS}"
        raise _too_large(cause, selection)
    edges = list(islice(all_edges, limits.PICTURE_EDGES + 1))
    if len(edges) > limits.PICTURE_EDGES:
        cause = f"A picture of these words is over the limit of {limits.PICTURE_EDGES:,} edges"
        raise _too_large(cause, selection)
    return edges


def _too_large(cause: str, selection: Selection) -> InputError:
    ways: list[str] = []
    if not selection.levels:
        ways.append(Message("use {} with {}", Option("word"), Option("within")))
    elif within := _steps_that_fit(selection):
        ways.append(Message("use {}", Option("within", within)))
    hint = remedies(*ways, "filter the words", "export GraphML for a tool such as Gephi")
    return InputError(f"{cause}, and would be too large to read.", code="over_limit", hint=hint)


def _steps_that_fit(selection: Selection) -> int:
    """The most steps from the middle word that a picture can show."""
    words: set[str] = set()
    for steps, level in enumerate(selection.levels):
        words |= level
        if len(words) > limits.PICTURE_WORDS:
            return steps - 1
        nearer = Selection(sorted(words), selection.neighbours)
        if len(list(nearer.edges())) > limits.PICTURE_EDGES:
            return steps - 1
    return len(selection.levels) - 1
