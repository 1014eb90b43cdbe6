"""A week of puzzles: five pages, each of which practises at least half of the list."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from statistics import mode

from ladderdb.core import limits
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.catalogue import sheet_named
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.setters import check_options, set_puzzles

# The puzzles of one page. Most kinds have just one.
Page = list[Document]

PAGES, TIMES_PRACTISED = 5, 2
_MOST_PAGES = 20
_WORDS_TO_CHOOSE, _LENGTHS_TO_CHOOSE = 14, range(3, 9)
# Only a word search holds many more than this, so no more is asked of a page.
_FULL_PAGE = 30
_PUZZLES_ON_A_PAGE = {"boggle": 3, "ladders": 4}
# From recognising the words, through spelling them with help, to recalling them.
_MONDAY_TO_FRIDAY = (
    *("search", "match", "gaps", "scramble", "long-ladder", "ladders"),
    *("boggle", "builder", "mini", "crisscross"),
)
# When too few kinds suit a list, these come round again, each time with the words in most need.
_WORTH_REPEATING = ("gaps", "crisscross", "search", "scramble", "match")


def set_week(
    brief: Brief, count: int, *, kinds: Sequence[str] | None = None, **options: object
) -> list[Document]:
    """A page of each of the `kinds`, or else five that suit. With no list, it chooses one."""
    limits.check_range("count", count, 1, 1)
    check_options("week", {"kinds": kinds, **options}, {"kinds": Sequence[str] | None})
    wanted = min(_WORDS_TO_CHOOSE, brief.level.words)
    brief = brief.with_words(brief.words(wanted, _LENGTHS_TO_CHOOSE))
    pages = _suitable_pages(brief) if kinds is None else _chosen_pages(brief, kinds)
    return list(chain.from_iterable(pages))


def times_practised(documents: Iterable[Document]) -> Counter[str]:
    """How many of the puzzles use each word of the list."""
    return Counter(word for document in documents for word in document["used"])


def neglected_words(documents: Sequence[Document], *, is_week: bool) -> dict[str, str]:
    """The list's words that a sheet practises too little, with the reason that most pages give."""
    practised = times_practised(documents)
    enough = min(TIMES_PRACTISED, len(documents)) if is_week else 1
    reasons: defaultdict[str, list[str]] = defaultdict(list)
    for one in documents:
        for left in one["left_out"]:
            reasons[left["word"]].append(left["reason"])
    return {word: mode(given) for word, given in reasons.items() if practised[word] < enough}


def practises_enough(page: Page, words_in_list: int) -> bool:
    """Whether a page has half of the list, or as much of a very long one as a page can have."""
    return len(times_practised(page)) >= min(math.ceil(words_in_list / 2), _FULL_PAGE)


def _chosen_pages(brief: Brief, kinds: Sequence[str]) -> list[Page]:
    if isinstance(kinds, str) or not 1 <= len(kinds) <= _MOST_PAGES:
        cause = Message("{} must list from 1 to {} kinds.", Option("kinds"), _MOST_PAGES)
        raise InputError(cause, parameter="kinds")
    for kind in kinds:
        sheet_named(kind, parameter="kinds")
    pages: list[Page] = []
    for kind in kinds:
        pages.append(_next_page(kind, brief, pages))
    return pages


def _suitable_pages(brief: Brief) -> list[Page]:
    """Pages of different kinds in the order of a week, and then any that repeat a kind."""
    pages = _with_more(brief, [], brief.level.kinds)
    if not pages:
        hint = "Give a few words of three letters or more."
        raise NoPuzzleError("No kind of puzzle can practise half of these words.", hint=hint)
    pages.sort(key=lambda page: _MONDAY_TO_FRIDAY.index(page[0]["kind"]))
    suitable = {page[0]["kind"] for page in pages}
    again = [kind for kind in _WORTH_REPEATING if kind in suitable]
    again.sort(key=lambda kind: kind == pages[-1][0]["kind"])  # not two days running
    return _with_more(brief, pages, again * 2)


def _with_more(brief: Brief, pages: list[Page], kinds: Iterable[str]) -> list[Page]:
    """Some pages, and one of each kind that practises enough, until the week is full."""
    pages = list(pages)
    for kind in kinds:
        if len(pages) == PAGES:
            break
        if sheet_named(kind).adds_words and not brief.can_add_words:
            continue
        try:
            page = _next_page(kind, brief, pages)
        except NoPuzzleError:
            continue
        if practises_enough(page, len(brief.listed)) and not _is_repeat(page, pages):
            pages.append(page)
    return pages


def _next_page(kind: str, brief: Brief, earlier: list[Page]) -> Page:
    """A page that starts with the words that the earlier pages practise least."""
    practised = times_practised(chain.from_iterable(earlier))
    neediest_first = sorted(brief.listed, key=lambda word: practised[word.display])
    count = _PUZZLES_ON_A_PAGE.get(kind, 1)
    sheet = sheet_named(kind)
    alike = [one for page in earlier for one in page if one["kind"] == kind]
    printed = set(map(sheet.essence, alike))
    # A setter's puzzles all differ, so these hold enough new ones if there are enough at all.
    puzzles = list(set_puzzles(kind, brief.with_words(neediest_first), len(alike) + count))
    return [one for one in puzzles if sheet.essence(one) not in printed][:count] or puzzles[:count]


def _is_repeat(page: Page, earlier: list[Page]) -> bool:
    kind = sheet_named(page[0]["kind"])
    alike = (one[0] for one in earlier if one[0]["kind"] == kind.name)
    return kind.essence(page[0]) in map(kind.essence, alike)
