"""`hardest`."""

from collections.abc import Iterator
from operator import attrgetter

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.ladder_text import LadderText
from ladderdb.cli.options import (
    DbOption,
    FilterOptions,
    LengthOption,
    LimitOption,
    OutputOptions,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, open_database
from ladderdb.core import limits
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.ladders.rules import Rules
from ladderdb.views.puzzles import hardest_view


@command()
def hardest(
    *,
    length: LengthOption,
    allowed: FilterOptions,
    limit: LimitOption = limits.LISTING,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Find the pairs whose shortest ladders are longest.

    Example: ladderdb hardest --length 5 --common
    """
    with open_database(db) as database:
        pairs: Listing[tuple[str, str]] = Listing(
            lambda: database.hardest(length, words=allowed, budget=Patience(timeout)),
            limit,
            "pair",
            part=attrgetter("pairs"),
        )
        found: ladderdb.Hardest = pairs.result

        def text() -> Iterator[str]:
            if found.steps is not None:
                steps = f"{'At least ' * bool(pairs.stop)}{counted(found.steps, 'step')}"
                yield f"{steps} at length {length}, for {counted(pairs.total, 'pair')}:"
                yield from (f"  {start} to {end}" for start, end in pairs)
                example = next(database.ladders(*found.pairs[0], Rules(words=allowed)))
                yield f"For example: {LadderText(database).line(example)}"
            elif not pairs.stop:
                yield f"No two words of length {length} are joined by a ladder."

        output.show(hardest_view(pairs), text())
