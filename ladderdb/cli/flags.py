"""The command line's spelling of the options and calls that a message names."""

from ladderdb.core.messages import Call, Option, printable, spelled

_FLAGS = {"with_letters": "with", "without_letters": "without", "params": "param", "first": "from"}
_COMMANDS = {"ingest_list": "ingest"}


def as_typed(named: Option | Call) -> str:
    """An option as its flag, or a call as its command line.

    >>> as_typed(Call("ingest_list", "LIST", squash=False, db="my words.db"))
    "ladderdb ingest LIST --no-squash --db 'my words.db'"
    """
    if isinstance(named, Call):
        words = _COMMANDS.get(named.name, named.name), *named.arguments
        return " ".join(["ladderdb", *words, *map(as_typed, named.options)])
    flag, value = _FLAGS.get(named.name, named.name).replace("_", "-"), named.value
    if value is None or isinstance(value, bool):
        return f"--no-{flag}" if value is False else f"--{flag}"
    import shlex

    text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return f"--{flag} {shlex.quote(text)}"


def said(message: str) -> str:
    """A message of the library's, fit for the terminal."""
    return printable(spelled(message, as_typed))
