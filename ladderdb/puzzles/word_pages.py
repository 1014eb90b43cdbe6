"""Setting one page after another, for the kinds whose page has an item for each word."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence

from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document, words_of
from ladderdb.puzzles.own_words import OwnWord, least_used_first

_WORDS_TO_CHOOSE, _TRIES_FOR_A_PAGE = 12, 10


def different_pages(
    kind: SheetKind,
    brief: Brief,
    count: int,
    *,
    page_of: Callable[[Sequence[OwnWord]], Document],
    own: Sequence[OwnWord],
    lengths: Collection[int],
) -> Iterator[Document]:
    """Up to `count` pages, of which none repeats another.

    Each favours the `own` words that the earlier ones left out. Without any, it has new words of
    these `lengths`.
    """
    wanted = min(_WORDS_TO_CHOOSE, brief.level.words)
    uses: Counter[str] = Counter()
    seen: set[tuple[str, ...]] = set()
    for attempt in range(count * _TRIES_FOR_A_PAGE):
        brief.turn_to(kind.name, attempt)
        page = page_of(least_used_first(own, uses) or brief.words(wanted, lengths))
        if (essence := kind.essence(page)) not in seen:
            seen.add(essence)
            uses.update(item["word"] for item in words_of(page))
            yield page
        if len(seen) == count:
            return
