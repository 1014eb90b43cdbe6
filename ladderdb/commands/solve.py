"""`solve`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import Limit
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, table_of
from ladderdb.commands.shared.word_filter import LadderRules
from ladderdb.commands.text.ladders import LadderText, solution_summary
from ladderdb.core import limits
from ladderdb.core.errors import InputError, StoppedError
from ladderdb.core.filters import is_obscure
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, counted

_KEYS = ("start", "end", "steps", "ladder", "count", "reason")


@command("solve", timeout=0)
def solve(
    request: Request,
    *,
    start: Annotated[str, Parameter("The first word.", label="From", positional=True)],
    end: Annotated[str, Parameter("The last word.", label="To", positional=True)],
    rules: LadderRules,
    via: Annotated[
        list[str] | None, Parameter("A word that the ladder must pass.", metavar="WORD")
    ] = None,
    easiest: Annotated[
        bool,
        Parameter(
            "The ladder of least cost, even if it is longer: obscure words cost more.",
            label="Easiest ladder, even if longer",
        ),
    ] = False,
    steps: Annotated[
        int | None,
        Parameter(
            "A ladder of exactly this many steps, with no word twice.",
            label="Exact steps",
            metavar="N",
        ),
    ] = None,
    every: Annotated[bool, Parameter("List all the shortest ladders.", name="all")] = False,
    limit: Limit = limits.LISTING,
    explain: Annotated[
        bool, Parameter("Compare forward, backward and bidirectional search.")
    ] = False,
    define: Annotated[bool, Parameter("Put a short meaning beside each rung.")] = False,
    picture: Annotated[
        Path | None,
        Parameter("Draw all the shortest ladders.", metavar="FILE.svg", only="command line"),
    ] = None,
    graph: Annotated[
        bool, Parameter("Add the words at each step of all the shortest ladders.", only="route")
    ] = False,
) -> View:
    """Find the friendliest shortest ladder between two words.

    Example: ladderdb solve work play --common
    """
    if picture:
        from ladderdb.files.suffixes import check_suffix

        check_suffix(picture, "svg", parameter="picture")
    through = _only_word(via)
    if explain and through is not None:
        cause = "{} is for one search, and {} makes two."
        options = Option("explain", True), Option("via")
        raise InputError(Message(cause, *options), code="conflict", parameter="via")

    db = request.db
    if easiest or steps is not None:
        for_the_shortest = {"every": every, "explain": explain, "picture": picture, "graph": graph}
        _refuse_any(for_the_shortest, Option("easiest", True) if easiest else Option("steps"))
        solution = db.solve(
            start, end, rules, via=through, easiest=easiest, steps=steps, budget=request.budget
        )
        view = _view(request, solution, _listed([solution.ladder], limit), define=define)
        _add_columns(view, solution, ("par", "cost") if easiest else ("par",))
        return view

    try:
        found = db.shortest_ladders(start, end, rules, via=through, budget=request.budget)
        solution = found.solution
    except StoppedError as stop:
        if not every:
            raise
        return _none_so_far(request, (db.spell(start), db.spell(end)), stop, define=define)
    if picture and solution.ladder:
        _draw(request, found, picture)

    ladders = _listed(found if every else [solution.ladder], limit)
    view = _view(request, solution, ladders, define=define, every=every)
    if explain:
        _add_costs(view, db.explain(start, end, rules, budget=request.budget))
    if graph:
        view.json["graph"] = _layers(db, found)
    return view


def _none_so_far(
    request: Request, ends: tuple[str, str], stop: StoppedError, *, define: bool
) -> View:
    """The listing of a search that was stopped before its first ladder, so there may be some."""
    ladders = _listed((), 0)
    ladders.stopped(stop, 0)
    view = _view(request, ladderdb.Solution(*ends, None, None, None), ladders, define=define)
    view.json |= {"reason": stop.cause, "ladders": []}
    view.text = []
    return view


def _refuse_any(options: Mapping[str, object], aim: Option) -> None:
    for name, is_given in options.items():
        if is_given:
            cause = Message(
                "{} is for the shortest ladders, so it cannot go with {}.", Option(name), aim
            )
            raise InputError(cause, code="conflict", parameter=name)


def _only_word(given: list[str] | None) -> str | None:
    if not given:
        return None
    if len(given) > 1 or "," in given[0]:
        raise InputError(Message("{} takes one word.", Option("via")), parameter="via")
    return given[0]


def _draw(request: Request, found: ladderdb.ShortestLadders, path: Path) -> None:
    from ladderdb.files.writing import text_output

    with text_output(path, "svg") as stream:
        stream.write(found.picture())
    request.remark(f"Drew {counted(found.solution.count or 0, 'ladder')} in {path}.", dim=False)


def _listed(ladders: Iterable[ladderdb.Ladder | None], limit: int) -> Listing[ladderdb.Ladder]:
    return Listing(lambda: filter(None, ladders), limit, "ladder")


def _view(
    request: Request,
    solution: ladderdb.Solution,
    ladders: Listing[ladderdb.Ladder],
    *,
    define: bool,
    every: bool = False,
) -> View:
    rows = ((solution.start, solution.end, solution.steps, " ".join(one)) for one in ladders)
    view = View(
        json={key: getattr(solution, key) for key in _KEYS},
        table=Table(("start", "end", "steps", "ladder"), rows),
        plain=map(" ".join, ladders),
        text=_text(request.db, solution, ladders, define=define),
        answered=bool(solution.ladder),
        listing=ladders,
    )
    if solution.ladder and len(set(solution.ladder)) < len(solution.ladder):
        view.notes.append("To pass through that word, this ladder doubles back.")
    if solution.reason and request.format in ("plain", "csv"):
        view.notes.append(solution_summary(solution))
    if every:
        view.json["ladders"] = ladders
    if define:
        _add_meanings(request, view, solution)
    return view


def _add_columns(view: View, solution: ladderdb.Solution, names: tuple[str, ...]) -> None:
    values = {name: getattr(solution, name) for name in names}
    view.json |= values
    rows = ((*row, *values.values()) for row in view.table.rows)
    view.table = Table((*view.table.columns, *names), rows)


def _add_meanings(request: Request, view: View, solution: ladderdb.Solution) -> None:
    meaning = request.db.meaning
    meanings = {word: meaning(word) for word in solution.ladder or ()}

    def meanings_of(ladder: object) -> str:
        return "; ".join(meaning(word) or "" for word in str(ladder).split())

    def noting_meanings(ladders: Iterable[ladderdb.Ladder]) -> Iterator[ladderdb.Ladder]:
        for ladder in ladders:
            meanings.update({word: meaning(word) for word in ladder if word not in meanings})
            yield ladder

    # The ladders can be read only once, so the meanings fill up as they go by, and come after them.
    if "ladders" in view.json:
        view.json["ladders"] = noting_meanings(view.json["ladders"])
    view.json["meanings"] = meanings
    rows = ((*row, meanings_of(row[-1])) for row in view.table.rows)
    view.table = Table((*view.table.columns, "meanings"), rows)
    if request.format == "plain" and solution.ladder:
        request.remark("Ignoring --define, since plain lines have only the words.")


def _add_costs(view: View, costs: list[ladderdb.SearchCost]) -> None:
    """The costs of the three searches take over the table and the plain lines."""
    from ladderdb.commands.text.search_costs import comparison

    view.text = chain(view.text, comparison(costs))
    view.json["explain"] = {cost.direction: cost for cost in costs}
    view.table = table_of(costs, "direction", "expanded", "discovered", "queries", "seconds")
    view.plain = (" ".join(map(str, row)) for row in view.table.rows)


def _layers(db: ladderdb.Database, found: ladderdb.ShortestLadders) -> list[list[object]]:
    def rung(word: str, onward: tuple[str, ...]) -> object:
        obscure = word in db and is_obscure(db.word(word).score, db.scored)
        return {"word": word, "obscure": obscure, "next": onward}

    return [[rung(word, onward) for word, onward in layer.items()] for layer in found.layers()]


def _text(
    db: ladderdb.Database,
    solution: ladderdb.Solution,
    ladders: Listing[ladderdb.Ladder],
    *,
    define: bool,
) -> Iterator[str]:
    writer = LadderText(db)
    for ladder in ladders:
        if define:
            yield from writer.rungs(ladder)
        else:
            yield writer.line(ladder)
    yield solution_summary(solution)
    yield from writer.obscure()
