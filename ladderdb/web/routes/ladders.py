"""Solving ladders."""

import io
from collections.abc import Iterator
from functools import partial

import ladderdb
from ladderdb.core.filters import is_obscure
from ladderdb.core.listing import Listing
from ladderdb.views import ladders as views
from ladderdb.views.view import View
from ladderdb.web.asked import Asked


def solve(ask: Asked) -> View:
    """`graph` adds the words and steps of all the shortest ladders."""
    db, ends, rules = ask.db, (ask.text("start"), ask.text("end")), ask.rules()
    via, explain = ask.maybe("via"), ask.flag("explain")
    views.check_explainable(explain, via)
    found = db.shortest_ladders(*ends, rules, via=via, budget=ask.budget)
    solution, every = found.solution, ask.flag("all")
    first = [solution.ladder] if solution.ladder else []
    view = views.solution_view(
        solution,
        Listing(lambda: found if every else first, ask.limit(), "ladder"),
        every=every,
        costs=db.explain(*ends, rules, budget=ask.budget) if explain else (),
        meaning=db.meaning if ask.flag("define") else None,
    )
    if ask.flag("graph"):

        def node(word: str, onward: tuple[str, ...]) -> dict[str, object]:
            obscure = word in db and is_obscure(db.word(word).score, db.scored)
            return {"word": word, "obscure": obscure, "next": onward}

        view.json["graph"] = [[node(*one) for one in layer.items()] for layer in found.layers()]
    return view


def neighbours(ask: Asked) -> View:
    """The words one step away, or within several."""
    word, within, rules = ask.text("word"), ask.maybe_number("within"), ask.rules()
    if within is None:
        return views.neighbours_view(ask.db.neighbours(word, rules))
    found = partial(ask.db.nearby, word, within, rules, budget=ask.budget)
    return views.nearby_view(Listing(found, ask.limit(), "word"))


def check(ask: Asked) -> View:
    """A player's own words are not filtered for being offensive."""
    ends = {name: ask.maybe(name) for name in ("start", "end")}
    verdict = ask.db.check(ask.words("ladder"), ask.rules(clean=None), **ends, budget=ask.budget)
    return views.verdict_view(verdict)


def batch(ask: Asked) -> View:
    """The pairs are the request's body, or the parameter `pairs`."""
    pairs = ladderdb.PairFile(
        io.BytesIO(ask.file("pairs")),
        columns=ask.lines("columns") or None,
        header=ask.choice("header"),
    )
    rules, steps_only = ask.rules(), ask.flag("steps_only")

    def solved() -> Iterator[ladderdb.BatchResult]:
        is_whole = True
        for result in ask.db.batch(pairs, rules, steps_only=steps_only, budget=ask.budget):
            is_whole &= result.status != "timed_out"
            yield result
        if not is_whole:
            ask.budget.check()

    results: Listing[ladderdb.BatchResult] = Listing(solved, 0, "row")
    return views.batch_view(results)._replace(listing=results, notes=pairs.notes)
