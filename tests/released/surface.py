"""The names that a program can use, as plain data: commands, options, the API and tables."""

import dataclasses
import inspect
import io
import sqlite3
import typing
from contextlib import closing
from pathlib import Path

import typer

import ladderdb
from ladderdb.cli.app import app

DUMPS = Path(__file__).parent.parent / "fixtures" / "formats"
PROTOCOLS = ("__enter__", "__exit__", "__contains__", "__iter__", "__next__")


def restore(revision, path):
    """A database of a released format, from its dump."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DUMPS / f"{revision}.sql").read_text(encoding="utf-8"))
    return path


def names(folder, is_shown=lambda name: True):
    """All the names, or only those that a manual shows. It builds a database in the folder."""
    return {
        "commands": {name: options(command, is_shown) for name, command in commands()},
        "api": members(ladderdb, is_shown),
        "tables": tables(folder, is_shown),
    }


def commands(group=None, prefix=""):
    """Each command, by the words that run it."""
    group = group or typer.main.get_command(app)
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if hasattr(command, "list_commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def options(command, is_shown):
    found = {}
    arguments = [param for param in command.params if param.param_type_name == "argument"]
    for param in command.params:
        if param in arguments:
            spellings = [f"argument {arguments.index(param)}"]
        else:
            spellings = filter(is_shown, param.opts + param.secondary_opts)
        for name in spellings:
            found[name] = {
                "choices": dict.fromkeys(getattr(param.type, "choices", ())),
                "many": param.multiple or param.nargs != 1,
                "default": param.default,
            }
    return found | {"needs": [param.opts[0] for param in command.params if param.required]}


def members(owner, is_shown):
    public = [name for name in dir(owner) if name[0] != "_" and is_shown(name)]
    public += [name for name in PROTOCOLS if hasattr(owner, name)]
    return {name: described(name, getattr(owner, name), is_shown) for name in public}


def described(name, value, is_shown):
    if inspect.isfunction(value) or inspect.ismethod(value):
        return signature(value, is_shown)
    if typing.get_origin(value) is typing.Literal:
        return dict.fromkeys(filter(is_shown, typing.get_args(value)))
    if not inspect.isclass(value) or typing.get_origin(value):
        return {}
    if issubclass(value, Exception):
        return {base.__name__: {} for base in value.__mro__ if is_shown(base.__name__)}
    found = members(value, is_shown)
    if dataclasses.is_dataclass(value):
        found |= {field.name: {} for field in dataclasses.fields(value) if is_shown(field.name)}
    if name in ("WordFilter", "Rules", "Budget", "Board", "Grid", "PairFile"):
        found["constructor"] = signature(value, is_shown)
    return found


def signature(function, is_shown):
    found, needs = {}, []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        is_positional = parameter.kind == parameter.POSITIONAL_OR_KEYWORD
        if parameter.default is parameter.empty:
            needs.append(parameter.name)
        if is_shown(parameter.name):
            found[parameter.name] = {"place": place} if is_positional else {}
            if isinstance(parameter.default, bool | int | float | str):
                found[parameter.name]["default"] = parameter.default
    return found | {"needs": needs}


def tables(folder, is_shown):
    """The place of each column in each table, and the keys of `meta`."""
    report = ladderdb.ingest_list(io.BytesIO(b"cat\ncot\n"), db=folder / "tables.db")
    found = {}
    with ladderdb.open(report.path) as db:
        for item in db.schema():
            if item.type in ("table", "view") and is_shown(item.name):
                columns = db.sql("SELECT name, cid FROM pragma_table_info(?)", [item.name])
                found[item.name] = {name: place for name, place in columns if is_shown(name)}
        return found | {"meta keys": dict.fromkeys(filter(is_shown, db.meta))}
