"""Write docs/commands.md, the tables of every command's options, from their declarations."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from ladderdb import commands
from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.parameter import REQUIRED, Parameter

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"

_OPENING = """\
# Commands and their options

This page lists what each command takes at the command line, and what its route takes in
[the web app](web.md#routes). [The command line](command-line.md) describes what holds for all of
them. Every route takes all the standard options.
`python scripts/make_reference.py` writes this page from the commands' own declarations.
"""
_HEADER = ["| Command line | Route | Default | Meaning |", "|---|---|---|---|"]
_STANDARD = "The standard options"
_ON_EVERY_ROUTE = ("timeout", "db", "format", "bom", "wording", "controls")

# One parameter as the command line has it and as the route has it. Either may lack it.
Pair = tuple[Parameter | None, Parameter | None]


def reference() -> str:
    """The text of the page."""
    usual = _pairs(commands.load("solve"))
    shared = {
        "The word filter": _under(usual, "Word filter"),
        "The rules": _under(usual, "Rules"),
        _STANDARD: {keyword: usual[keyword] for keyword in _ON_EVERY_ROUTE},
    }
    lines = [_OPENING, "## Options that commands share\n"]
    for title, pairs in shared.items():
        lines += [f"### {title}\n", *_HEADER, *map(_row, pairs.values()), ""]
    for job, names in commands.JOBS.items():
        lines.append(f"## {job}\n")
        for listed in names:
            for name in commands.expanded(listed):
                lines += _section(commands.load(name), shared)
    return "\n".join(lines)


def _pairs(command: Command) -> dict[str, Pair]:
    typed, sent = (
        {one.keyword: one for one in command.parameters(front)}
        if command.only in (None, front)
        else {}
        for front in ("command line", "route")
    )
    return {keyword: (typed.get(keyword), sent.get(keyword)) for keyword in typed | sent}


def _under(pairs: dict[str, Pair], heading: str) -> dict[str, Pair]:
    return {keyword: pair for keyword, pair in pairs.items() if _either(pair).heading == heading}


def _either(pair: Pair) -> Parameter:
    parameter = pair[0] or pair[1]
    assert parameter
    return parameter


def _section(command: Command, shared: dict[str, dict[str, Pair]]) -> Iterator[str]:
    """A command's own options, and those shared ones in which it is unusual."""
    pairs = _pairs(command)
    usual = {keyword: pair for group in shared.values() for keyword, pair in group.items()}
    takes = [
        f"[{title.lower()}](#{title.lower().replace(' ', '-')})"
        for title, group in shared.items()
        if title != _STANDARD and group.keys() <= pairs.keys()
    ]
    if not takes:  # so `define`'s own --clean is not taken for the filter's
        usual = shared[_STANDARD]
    own = [pair for keyword, pair in pairs.items() if not _is_usual(pair, usual.get(keyword))]
    if command.only is None:  # a part of a shared group that only the route has
        own += [pair for pair in pairs.values() if pair[0] is None and _either(pair).heading]
    standard = (pairs[keyword] for keyword in shared[_STANDARD] if keyword in pairs)
    takes += [f"`{typed.flag}`" for typed, sent in standard if typed and (typed, sent) not in own]

    sentences = [command.help.partition("\n")[0], _where(command)]
    if takes:
        sentences.append(f"It {'also ' if own else ''}takes {_listed(takes)}.")
    yield f"### {command.name}\n\n{' '.join(sentences)}\n"
    if own:
        yield from (*_HEADER, *map(_row, own), "")


def _where(command: Command) -> str:
    if command.only == "command line":
        return "It has no route."
    if command.only == "route":
        return f"It is only a route, `{command.route}`."
    return f"Its route is `{command.route}`."


def _is_usual(pair: Pair, usual: Pair | None) -> bool:
    """Whether the table of shared options already says all about it, on the front ends it has."""
    if usual is None:
        return False
    return all(
        mine is None or (theirs is not None and _row((mine, None)) == _row((theirs, None)))
        for mine, theirs in zip(pair, usual, strict=True)
    )


def _listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def _row(pair: Pair) -> str:
    typed, sent = pair
    default, meaning = _default(_either(pair)), _meaning(_either(pair))
    if typed and sent:
        if _default(sent) != default:
            default = f"{default or 'none'}; {_default(sent) or 'none'} on the route"
        if sent.help != typed.help:
            meaning += f" On the route: {sent.help}"
    cells = [_as_typed(typed) if typed else "", f"`{sent.name}`" if sent else "", default, meaning]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _as_typed(parameter: Parameter) -> str:
    if parameter.positional:
        return f"`{parameter.metavar or parameter.name.upper()}`"
    if parameter.negatable:
        return f"`{parameter.flag}`, `{parameter.negative_flag}`"
    if parameter.value_type is bool:
        return f"`{parameter.flag}`"
    usual_metavar = "N" if parameter.value_type is int else parameter.name.upper()
    option = f"`{parameter.flag} {parameter.metavar or usual_metavar}`"
    return f"{option}, `{parameter.short_flag}`" if parameter.short_flag else option


def _default(parameter: Parameter) -> str:
    default = parameter.default if parameter.usual is None else parameter.usual
    if default is REQUIRED:
        return "asked for" if parameter.prompt else "required"
    if default is None or default is False or default == "":
        return ""
    if isinstance(default, float):
        return f"`{default:g}`"
    return f"`{default if isinstance(default, str) else json.dumps(default)}`"


def _meaning(parameter: Parameter) -> str:
    meaning = parameter.help.replace("*", "\\*")
    if not all(choice in parameter.help for choice in parameter.choices):
        meaning += f" One of {', '.join(f'`{choice}`' for choice in parameter.choices)}."
    if parameter.highest is not None:
        meaning += f" From {parameter.lowest} to {parameter.highest:,}."
    return meaning


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
