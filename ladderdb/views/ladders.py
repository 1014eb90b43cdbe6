"""Ladders: solutions, neighbours, verdicts and batches."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import ladderdb
from ladderdb.core.errors import InputError
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, counted
from ladderdb.views.view import Table, View, fields_of, list_view, table_of

if TYPE_CHECKING:
    from ladderdb.formats.ladder_files import Submission

_BATCH_COLUMNS = ("start", "end", "status", "steps", "ladder")


def solution_view(
    solution: ladderdb.Solution,
    ladders: Listing[ladderdb.Ladder],
    *,
    every: bool,
    costs: Sequence[ladderdb.SearchCost] = (),
    meaning: Callable[[str], str | None] | None = None,
) -> View:
    """A solution with the ladders to list. The costs of its searches take over the table."""
    json = fields_of(solution) | ({"ladders": ladders} if every else {})
    rows = ((solution.start, solution.end, solution.steps, " ".join(one)) for one in ladders)
    table = Table(("start", "end", "steps", "ladder"), rows)
    plain: Iterable[str] = map(" ".join, ladders)
    if meaning:
        json["meanings"] = {word: meaning(word) for word in solution.ladder or ()}
        rungs = ((*row, "; ".join(meaning(w) or "" for w in row[-1].split())) for row in rows)
        table = Table((*table.columns, "meanings"), rungs)
    if costs:
        json["explain"] = {cost.direction: cost for cost in costs}
        table = table_of(costs, "direction", "expanded", "discovered", "queries", "seconds")
        plain = (" ".join(map(str, row)) for row in table.rows)
    repeats = solution.ladder and len(set(solution.ladder)) < len(solution.ladder)
    notes = ["To pass through that word, this ladder doubles back."] * bool(repeats)
    return View(json, table, plain, bool(solution.ladder), ladders, notes)


def check_explainable(explain: bool, via: str | None) -> None:
    """Refuse to compare the searches for a ladder that takes two."""
    if explain and via is not None:
        cause = Message(
            "{} is for one search, and {} makes two.", Option("explain", True), Option("via")
        )
        raise InputError(cause, code="conflict", parameter="via")


def solution_summary(solution: ladderdb.Solution) -> str:
    """How long and how many the ladders are, or why there is none."""
    if solution.steps is None:
        return f"No ladder from {solution.start} to {solution.end}. {solution.reason}"
    return f"{counted(solution.steps, 'step')}; {counted(solution.count, 'shortest ladder')}."


def neighbours_view(found: Sequence[ladderdb.Word]) -> View:
    """The words one step away."""
    json = [{"word": near.word, "score": near.score} for near in found]
    return View(json, table_of(found, "word", "score"), (near.word for near in found), bool(found))


def nearby_view(found: Listing[ladderdb.Nearby]) -> View:
    """The words within some steps."""
    return list_view(found, ("word", "score", "steps"))


def verdict_view(verdict: ladderdb.Verdict) -> View:
    """A judged ladder."""
    table = table_of([verdict], "valid", "steps", "par", "problem", "bad_step")
    return View(verdict, table, ["valid" if verdict.valid else "invalid"], verdict.valid)


def marked_view(marked: Sequence[tuple[Submission, ladderdb.Verdict]]) -> View:
    """A file of judged ladders. It is an answer if every one is valid."""
    json: list[dict[str, Any]] = [
        {"line": row.line, "name": row.name, "ladder": row.ladder} | fields_of(v)
        for row, v in marked
    ]
    columns = ("line", "name", "ladder", "valid", "steps", "par", "problem", "bad_step")
    rows = ([" ".join(one[c]) if c == "ladder" else one[c] for c in columns] for one in json)
    plain = ["valid" if verdict.valid else "invalid" for _, verdict in marked]
    return View(json, Table(columns, rows), plain, set(plain) == {"valid"})


def verdict_summary(verdict: ladderdb.Verdict) -> tuple[str, str]:
    """'Valid' or 'Invalid', and the rest of the sentence."""
    if verdict.valid:
        result = against_par(verdict.steps, verdict.par or 0)
        return "Valid", f": {counted(verdict.steps, 'step')}, {result}."
    where = f"step {verdict.bad_step}" if verdict.bad_step else "the start"
    return "Invalid", Message(" at {}: {}", where, verdict.problem)


def against_par(steps: int, par: int) -> str:
    """A result as a golfer would put it."""
    return f"{steps - par} over par ({par})" if steps > par else "on par"


def batch_view(results: Iterable[ladderdb.BatchResult]) -> View:
    """A row for each pair."""
    records = ({name: getattr(result, name) for name in _BATCH_COLUMNS} for result in results)
    rows = ((r.start, r.end, r.status, r.steps, r.ladder and " ".join(r.ladder)) for r in results)
    return View(records, Table(_BATCH_COLUMNS, rows), ())
