"""Every command's cases, timed at the command line, in Python and on its route."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import cache, partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import ladderdb
from bench.common import Bench, ours
from bench.feature_cases import EDITED_LIST, Case, Values, all_cases
from bench.timing import duration
from bench.web import serving
from ladderdb import commands
from ladderdb.commands.shared.parameter import Front, Parameter

HEADINGS = ("Command", "Input", "Command line", "Python", "Route")
_RUNS, _SLOW_SECONDS = 3, 0.75

# It runs a case once, with these values, and gives the seconds that this took.
Timer = Callable[[Case, Values], float]


def features(bench: Bench) -> Iterator[tuple[str, ...]]:
    bench.time(1, ours("ingest", "--db", "english"))
    cases = list(all_cases(bench))
    _check_coverage(cases)
    serve = ours("serve", "--db", "english", "--db", EDITED_LIST)
    with serving(serve) as (address, _), ExitStack() as databases:
        opened = cache(lambda name: databases.enter_context(ladderdb.open(name)))
        _seconds(partial(_sent, address), cases[0])  # it waits for the server's worker to start
        for case in cases:
            timers = (
                partial(_typed, bench) if _is_offered(case, "command line") else None,
                partial(_called, opened) if case.call else None,
                partial(_sent, address) if _is_offered(case, "route") else None,
            )
            times = (duration(_median(timer, case)) if timer else "" for timer in timers)
            yield f"`{case.command}`", case.label, *times


def _check_coverage(cases: list[Case]) -> None:
    """Stop unless every command has a case, apart from those that only converse or serve."""
    for name in commands.names():
        command = commands.load(name)
        never_ends = command.continues_in and command.only == "command line"
        if not never_ends and not any(case.command == name for case in cases):
            sys.exit(f"features: {name} has no case")
    for case in cases:
        if not _is_offered(case, "command line") and not _is_offered(case, "route"):
            sys.exit(f"{case}: no front end takes all of {', '.join(case.values)}")


def _declared(case: Case, front: Front) -> dict[str, Parameter]:
    return {one.keyword: one for one in commands.load(case.command).parameters(front)}


def _is_offered(case: Case, front: Front) -> bool:
    command = commands.load(case.command)
    if command.only not in (None, front) or (command.continues_in and front == "command line"):
        return False
    return case.values.keys() <= _declared(case, front).keys()


def _given(case: Case, values: Values, front: Front) -> Iterator[tuple[Parameter, Any]]:
    """Each value that a front end takes, with its parameter. A list gives each of its items."""
    declared = _declared(case, front)
    for keyword, value in {**values, **case.shown}.items():
        if keyword in declared:
            for item in value if isinstance(value, list) else [value]:
                yield declared[keyword], item


def _seconds(timer: Timer, case: Case) -> float:
    values = {key: value() if callable(value) else value for key, value in case.values.items()}
    return timer(case, {"db": "english"} | values)


def _median(timer: Timer, case: Case) -> float:
    if (first := _seconds(timer, case)) > _SLOW_SECONDS:
        return first
    return statistics.median([first, *(_seconds(timer, case) for _ in range(_RUNS - 1))])


def _typed(bench: Bench, case: Case, values: Values) -> float:
    """A whole process. `bench` stops at a status other than 0, which no answer also has."""
    arguments = case.command.split()
    for parameter, value in _given(case, values, "command line"):
        if value is True:
            arguments.append(parameter.flag)
        else:
            arguments += [str(value)] if parameter.positional else [parameter.flag, str(value)]
    [run] = bench.time(1, ours(*arguments))
    return run.seconds


def _called(opened: Callable[[str], ladderdb.Database], case: Case, values: Values) -> float:
    """One call, and the reading of all that it yields."""
    assert case.call
    db = opened(values["db"]) if isinstance(values["db"], str) else values["db"]
    keywords = {key: value for key, value in values.items() if key != "db"}
    began = time.perf_counter()
    result = case.call(db, **keywords)
    if isinstance(result, Iterator):
        result = list(result)
    seconds = time.perf_counter() - began
    _check_answered(case, "Python", result)
    return seconds


def _sent(address: str, case: Case, values: Values) -> float:
    """One request, and the reading of its reply. A file is sent as its text."""
    form = [
        (parameter.name, value.read_text("utf-8") if isinstance(value, Path) else value)
        for parameter, value in _given(case, values, "route")
    ]
    form.append(("timeout", 0))  # the longest that the server allows
    body, headers = urlencode(form), {"Content-Type": "application/x-www-form-urlencoded"}
    with closing(HTTPConnection(address)) as connection:
        began = time.perf_counter()
        connection.request("POST", f"/api/{commands.load(case.command).route}", body, headers)
        text = connection.getresponse().read()
        seconds = time.perf_counter() - began
    reply = json.loads(text)
    if "error" in reply or (reply["cut"] and reply["cut"]["reason"] == "timed_out"):
        sys.exit(f"{case}: the route failed: {reply.get('error') or reply['cut']}")
    _check_answered(case, "the route", reply["result"])
    return seconds


def _check_answered(case: Case, who: str, result: object) -> None:
    if not result:
        sys.exit(f"{case}: {who} answered nothing")
