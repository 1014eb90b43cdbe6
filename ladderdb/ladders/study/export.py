"""Writing a part of the graph for other programs, or as a picture."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from html import escape
from os import PathLike
from pathlib import Path
from typing import Literal, TextIO, get_args

from ladderdb.files.csv_output import write_csv
from ladderdb.files.suffixes import by_suffix, check_suffix
from ladderdb.files.writing import text_output
from ladderdb.ladders.study.selection import Selection
from ladderdb.store.lexicon import Lexicon, Word

GraphFormat = Literal["graphml", "dot", "csv", "svg"]
Edges = Iterable[tuple[str, str]]
Target = TextIO | str | PathLike[str]


def export(
    lexicon: Lexicon, selection: Selection, target: Target, format: GraphFormat
) -> tuple[int, int]:
    """Write the graph, an edge at a time, and give its numbers of words and edges."""
    if isinstance(target, str | PathLike) and format == "graphml":
        format = _format_of(Path(target))
    written = 0

    def edges() -> Iterator[tuple[str, str]]:
        nonlocal written
        for edge in selection.edges():
            written += 1
            yield edge

    with _opened(target, format) as stream:
        if format == "svg":
            from ladderdb.ladders.study.graph_picture import draw_graph

            stream.write(draw_graph(lexicon, selection, edges()))
        else:
            _WRITERS[format](stream, lexicon.find(selection.words).values(), edges())
    return len(selection.words), written


def _format_of(path: Path) -> GraphFormat:
    """The format that a file's suffix asks for, in place of the default."""
    formats: tuple[GraphFormat, ...] = get_args(GraphFormat)
    check_suffix(path, *formats, parameter="stream")
    return by_suffix(*formats).get(path.suffix.lower(), "graphml")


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


def _csv(stream: TextIO, nodes: Iterable[Word], edges: Edges) -> None:
    write_csv(stream, ("source", "target"), edges)


_WRITERS: dict[str, Callable[[TextIO, Iterable[Word], Edges], None]] = {
    "graphml": _graphml,
    "dot": _dot,
    "csv": _csv,
}
