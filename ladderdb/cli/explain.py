"""The comparison that `solve --explain` prints."""

from collections.abc import Iterable, Iterator

from ladderdb.cli.output import Table, aligned, bar, table_of
from ladderdb.cli.terminal import paint
from ladderdb.ladders.explain import SearchCost


def cost_table(costs: list[SearchCost]) -> Table:
    """A row for each search."""
    return table_of(costs, "direction", "expanded", "discovered", "queries", "seconds")


def explained(solution: Iterable[str], costs: list[SearchCost]) -> Iterator[str]:
    """The solution's lines, the three searches' totals, then their frontiers on one scale."""
    yield from solution
    yield ""
    rows = [
        (
            cost.direction,
            cost.expanded,
            cost.discovered,
            cost.queries,
            round(cost.seconds * 1000, 1),
        )
        for cost in costs
    ]
    yield from aligned(Table(("search", "expanded", "discovered", "SQL queries", "ms"), rows))
    largest = max(frontier.size for cost in costs for frontier in cost.frontiers)
    for cost in costs:
        yield ""
        yield paint(f"{cost.direction.capitalize()}: words discovered at each level", "strong")
        for frontier in cost.frontiers:
            shape = paint(bar(frontier.size, largest, 40), "accent")
            yield f"  {frontier.origin} +{frontier.level:<2} {frontier.size:>7,} {shape}"
