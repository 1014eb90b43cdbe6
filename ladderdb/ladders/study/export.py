"""Writing one length's graph, or one word's component, for other programs."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html import escape
from typing import Literal, TextIO

from ladderdb.core import limits
from ladderdb.core.breadth_first import Neighbours, pooled, whole_search
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.files.csv_output import write_csv
from ladderdb.ladders.graph.neighbours import WordGraph, in_batches
from ladderdb.ladders.rules import Rules
from ladderdb.store.lexicon import Lexicon, Word
from ladderdb.store.lookup import look_up

GraphFormat = Literal["graphml", "dot", "csv"]
Edges = Iterable[tuple[str, str]]


def export(
    lexicon: Lexicon,
    stream: TextIO,
    format: GraphFormat,
    *,
    length: int | None,
    word: str | None,
    allowed: WordFilter,
) -> tuple[int, int]:
    """Write the graph, an edge at a time, and give its numbers of words and edges."""
    nodes, neighbours = _select(lexicon, allowed, length=length, word=word)
    written = 0

    def edges() -> Iterator[tuple[str, str]]:
        nonlocal written
        for node, found in in_batches(neighbours, nodes):
            later = sorted(other for other in found if other > node)
            written += len(later)
            yield from ((node, other) for other in later)

    _WRITERS[format](stream, lexicon.find(nodes).values(), edges())
    return len(nodes), written


def _select(
    lexicon: Lexicon, allowed: WordFilter, *, length: int | None, word: str | None
) -> tuple[list[str], Neighbours]:
    if word is not None and length is None:
        origin = look_up(lexicon, word, allowed).word
        neighbours = WordGraph(lexicon, Rules(words=allowed), [origin]).neighbours
        return sorted(whole_search(origin, partial(pooled, neighbours)).seen), neighbours
    if length is not None and word is None:
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
        nodes = sorted(found for _, found, _ in lexicon.matching([length], allowed))
        return nodes, WordGraph(lexicon, Rules(words=allowed)).neighbours
    if word is None:
        template = "Say what to export: {} for all the words of a length, or {} for a component."
    else:
        template = "You gave both {} and {}, but an export takes only one. Leave one out."
    cause = Message(template, Option("length"), Option("word"))
    raise InputError(cause, code="conflict", parameter="length")


def _graphml(stream: TextIO, nodes: Iterable[Word], edges: Edges) -> None:
    stream.write(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
        '  <key id="score" for="node" attr.name="score" attr.type="int"/>\n'
        '  <key id="proper" for="node" attr.name="proper" attr.type="boolean"/>\n'
        '  <graph edgedefault="undirected">\n'
    )
    stream.writelines(
        f'    <node id="{escape(node.word)}"><data key="score">{node.score}</data>'
        f'<data key="proper">{str(node.proper).lower()}</data></node>\n'
        for node in nodes
    )
    stream.writelines(f'    <edge source="{escape(a)}" target="{escape(b)}"/>\n' for a, b in edges)
    stream.write("  </graph>\n</graphml>\n")


def _dot(stream: TextIO, nodes: Iterable[Word], edges: Edges) -> None:
    # Words are letters only, but some, such as node and edge, are DOT keywords unless quoted.
    stream.write("graph words {\n")
    stream.writelines(f'  "{node.word}" [score={node.score}];\n' for node in nodes)
    stream.writelines(f'  "{a}" -- "{b}";\n' for a, b in edges)
    stream.write("}\n")


def _csv(stream: TextIO, nodes: Iterable[Word], edges: Edges) -> None:
    write_csv(stream, ("source", "target"), edges)


_WRITERS: dict[str, Callable[[TextIO, Iterable[Word], Edges], None]] = {
    "graphml": _graphml,
    "dot": _dot,
    "csv": _csv,
}
