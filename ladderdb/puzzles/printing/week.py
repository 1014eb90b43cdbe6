"""A week of puzzles: five pages of five kinds, which practise every word at least twice."""

from collections import Counter
from collections.abc import Iterable

from ladderdb.core import limits
from ladderdb.core.errors import NoPuzzleError
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.setters import check_options, set_puzzles

PAGES, TIMES_PRACTISED = 5, 2
_WORDS_TO_CHOOSE, _LENGTHS_TO_CHOOSE = 14, range(4, 9)

# These can take a whole list, so they are set first, and each starts with the words in most need.
_FOR_WHOLE_LISTS = ("crisscross", "search", "scramble")
# These take the few words that suit them. Those that take the most get the other pages.
_FOR_SOME_WORDS = ("long-ladder", "mini", "builder")
# These are for a list that suits too few of the others. Each has the number that fills a page.
_LAST_RESORTS = {"boggle": 2, "ladders": 4}
# From recognising the words, through spelling them with help, to recalling them.
_MONDAY_TO_FRIDAY = (
    *("search", "scramble", "long-ladder", "ladders"),
    *("boggle", "builder", "mini", "crisscross"),
)


def set_week(brief: Brief, count: int, **options: object) -> list[Document]:
    """The documents of five kinds, or of as many as can be set. With no list, it chooses one."""
    limits.check_range("count", count, 1, 1)
    check_options("week", options, {})
    brief = brief.with_words(brief.words(_WORDS_TO_CHOOSE, _LENGTHS_TO_CHOOSE))
    week: list[Document] = []
    for kind in _FOR_WHOLE_LISTS:
        week += _page_if_possible(kind, brief, week)

    others = [page for kind in _FOR_SOME_WORDS for page in _page_if_possible(kind, brief, week)]
    while others and len(week) < PAGES:
        best = max(others, key=lambda page: _worth(page, week))
        others.remove(best)
        week.append(best)

    for kind in _LAST_RESORTS:
        if pages_in(week) < PAGES:
            week += _page_if_possible(kind, brief, week)
    if not week:
        hint = "Give a few words of three letters or more."
        raise NoPuzzleError("No kind of puzzle can be set from these words.", hint=hint)
    return sorted(week, key=lambda page: _MONDAY_TO_FRIDAY.index(page["kind"]))


def pages_in(week: Iterable[Document]) -> int:
    """How many pages a week has: one for each kind."""
    return len({document["kind"] for document in week})


def times_practised(documents: Iterable[Document]) -> Counter[str]:
    """How many of the puzzles use each word of the list."""
    return Counter(word for document in documents for word in document["used"])


def _page_if_possible(kind: str, brief: Brief, week: list[Document]) -> list[Document]:
    practised = times_practised(week)
    neediest_first = sorted(brief.listed, key=lambda word: practised[word.display])
    count = _LAST_RESORTS.get(kind, 1)
    try:
        return list(set_puzzles(kind, brief.with_words(neediest_first), count))
    except NoPuzzleError:
        return []


def _worth(page: Document, week: list[Document]) -> tuple[int, int]:
    """How many of a page's words still need practice, and then how many it has in all."""
    practised = times_practised(week)
    return sum(practised[word] < TIMES_PRACTISED for word in page["used"]), len(page["used"])
