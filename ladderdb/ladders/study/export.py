"""Writing a part of the graph for other programs, or as a picture."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from html import escape
from os import PathLike
from pathlib import Path
from typing import Literal, TextIO, get_args

from ladderdb.core.budget import Budget
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.files.csv_output import write_csv
from ladderdb.files.suffixes import format_named
from ladderdb.files.writing import text_output
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.study.selection import select
from ladderdb.store.lexicon import Lexicon, Word

GraphFormat = Literal["graphml", "dot", "csv", "svg"]
Edges = Iterable[tuple[str, str]]
Target = TextIO | str | PathLike[str]


def export(
    lexicon: Lexicon,
    stream: Target,
    format: GraphFormat | None = None,
    *,
    length: int | None = None,
    word: str | None = None,
    within: int | None = None,
    words: WordFilter = EVERY_WORD,
    moves: Collection[str] = "change",
    budget: Budget | None = None,
) -> tuple[int, int]:
    """Write one length's graph or the words around one; give its (words, edges) counts.

    It goes to a text stream, or to a path, whose suffix gives the format unless you give one.
    If neither does, it is GraphML.

    >>> import io
    >>> db.export(io.StringIO(), "dot", length=2)
    (139, 1204)
    """
    lexicon, rules = lexicon.within(budget).for_ladders(words), Rules(words=words, moves=moves)
    selection = select(lexicon, rules, length=length, word=word, within=within)
    format = format or _format_of(stream)
    written = 0

    def edges() -> Iterator[tuple[str, str]]:
        nonlocal written
        for edge in selection.edges():
            written += 1
            yield edge

    with _opened(stream, format) as opened:
        if format == "svg":
            from ladderdb.ladders.study.graph_picture import draw_graph

            opened.write(draw_graph(lexicon, selection, edges()))
        elif format == "csv":
            write_csv(opened, ("source", "target"), edges())
        else:
            write = _dot if format == "dot" else _graphml
            write(opened, lexicon.find(selection.words).values(), edges())
    return len(selection.words), written


def _format_of(target: Target) -> GraphFormat:
    """The format that a file's suffix asks for, or else the default."""
    if not isinstance(target, str | PathLike):
        return "graphml"
    formats: tuple[GraphFormat, ...] = get_args(GraphFormat)
    return format_named(Path(target), *formats, parameter="stream") or "graphml"


def _opened(target: Target, format: GraphFormat) -> AbstractContextManager[TextIO]:
    if isinstance(target, str | PathLike):
        return text_output(target, format)
    return nullcontext(target)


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
