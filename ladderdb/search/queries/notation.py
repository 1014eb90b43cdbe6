"""Parsing the query language, whose notation is that of Mark Owen's Qat."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.limits import WORD_LETTERS
from ladderdb.core.messages import quoted
from ladderdb.core.speller import Speller
from ladderdb.search.queries import tree
from ladderdb.search.queries.pattern import SYMBOLS, letter_set
from ladderdb.search.queries.tree import Bounds, Branch, LetterBag, Listed, Node, Sized, Variable

_RANGE = r"(?=-?[0-9])([0-9]{0,3})(-?)([0-9]{0,3})"
_LENGTHS = re.compile(rf"\|([A-Z]+)\|(>=|<=|=|>|<){_RANGE}")
_DIFFERENT = re.compile(r"!=([A-Z](?:<?[A-Z])+)")
_CONSTRAINT = re.compile(r"[A-Z]=(?=\()")
_SIZE = re.compile(f"{_RANGE}:")
_DEEPEST = 25
_LONGEST_SUM = 999


@dataclass
class Query:
    """Word clauses, and the constraints on their variables."""

    clauses: list[Node] = field(default_factory=list)
    patterns: list[tuple[str, Node]] = field(default_factory=list)
    sums: list[tuple[str, Bounds]] = field(default_factory=list)
    different: list[str] = field(default_factory=list)
    ordered: list[tuple[str, str]] = field(default_factory=list)
    may_be_empty: set[str] = field(default_factory=set)

    def names(self) -> list[str]:
        """The variables of the word clauses."""
        return tree.variables(Branch("and", tuple(self.clauses)))

    def sizes(self) -> dict[str, Bounds]:
        """Each variable's shortest and longest value."""
        found = {
            name: (0 if name in self.may_be_empty else 1, WORD_LETTERS) for name in self.names()
        }
        for name, pattern in self.patterns:
            found[name] = tree.overlap(found[name], tree.bounds_of(pattern, {}))
        for names, (least, most) in self.sums:
            # In |AB|=4, neither variable is longer than 4, but either may be as short as it likes.
            shortest = least if len(names) == 1 else 0
            for name in names:
                found[name] = tree.overlap(found[name], (shortest, most))
        return found

    def loosen(self) -> None:
        """Make a run of each variable that nothing else mentions, which is far quicker to match."""
        nodes = [*self.clauses, *(node for _, node in self.patterns)]
        parts = (part for node in nodes for part in tree.walk(node))
        mentions = Counter(part.name for part in parts if isinstance(part, tree.Variable))
        for names, _ in (*self.patterns, *self.sums):
            mentions.update(names)
        mentions.update(name for group in (*self.different, *self.ordered) for name in group)

        def loosened(part: Node) -> Node:
            is_lone = isinstance(part, tree.Variable) and mentions[part.name] == 1
            return tree.sequence(tree.ANY, tree.RUN) if is_lone else part

        for at, clause in enumerate(self.clauses):
            row = tree.sequence(clause).parts
            if any(loosened(part) is not part for part in row):
                self.clauses[at] = tree.sequence(*map(loosened, row))


def parse_query(text: str, speller: Speller) -> Query:
    """A query, or an InputError that points at the fault."""
    if len(text) > limits.QUERY_CHARACTERS:
        raise limits.over_limit("The query", f"{limits.QUERY_CHARACTERS} characters", "query")
    return _Parser(text, speller).query()


class _Parser:
    """Recursive descent over the text without its spaces."""

    def __init__(self, text: str, speller: Speller) -> None:
        self._typed, self._speller = unicodedata.normalize("NFC", text), speller
        self._places = [at for at, character in enumerate(self._typed) if not character.isspace()]
        self._text = "".join(self._typed.split())
        self._at = self._depth = 0
        self._query = Query()
        self._constrained: dict[str, int] = {}

    def _error(self, cause: str, at: int | None = None) -> InputError:
        place = [*self._places, len(self._typed)][self._at if at is None else at]
        marked = quoted(f"{self._typed[max(0, place - 30) : place]}▶{self._typed[place:]}")
        return InputError(f"{cause} at character {place + 1}: {marked}.", parameter="query")

    def _peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        found = self._text.startswith(mark, self._at)
        if found:
            self._at += len(mark)
        return found

    def _read(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def query(self) -> Query:
        while self._peek():
            if self._peek() != ";":
                self._clause()
            if self._peek() and not self._take(";"):
                raise self._error(f"Did not expect {quoted(self._peek())}")
        if not self._query.clauses:
            raise self._error("The query needs a pattern for a word")
        for name in self._constrained.keys() - self._query.names():
            raise self._error(f"No word has the variable {name}", self._constrained[name])
        return self._query

    def _clause(self) -> None:
        start, query = self._at, self._query
        if found := self._read(_LENGTHS):
            self._lengths(found)
        elif self._peek() == "|":
            raise self._error("Expected a length such as |A|=3, |AB|=2-4 or |A|>=3")
        elif found := self._read(_DIFFERENT):
            query.different.append(found[1].replace("<", ""))
            query.ordered += re.findall("(?=([A-Z])<([A-Z]))", found[1])
        elif pattern := self._constraining_group():
            query.patterns.append((name := self._text[start], pattern))
            if not tree.variables(pattern) and not tree.bounds_of(pattern, {})[0]:
                query.may_be_empty.add(name)
        else:
            pattern = self._either()
            query.clauses.append(
                tree.all_of(pattern, self._either()) if self._take("=") else pattern
            )
            return
        for name in re.findall("[A-Z]", re.sub(r"\[.*?\]", "", self._text[start : self._at])):
            self._constrained.setdefault(name, start)

    def _constraining_group(self) -> Node | None:
        """The group of a clause such as A=(*ing). Nothing is read of a clause that has more."""
        start = self._at
        if self._read(_CONSTRAINT):
            group = self._item()
            if self._peek() in ("", ";"):
                return group
        self._at = start
        return None

    def _lengths(self, found: re.Match[str]) -> None:
        names, sign = found[1], found[2]
        least, most = self._bounds(found, 3)
        if sign != "=" and found[4]:
            cause = f"A range of lengths needs =, as in |A|=2-4, but this has {quoted(sign)}"
            raise self._error(cause, found.start(2))
        if least == 0 and found[3] and sign in ("=", ">=") and len(names) == 1:
            self._query.may_be_empty.add(names)
        bounds = {
            "=": (least, most),
            ">=": (least, _LONGEST_SUM),
            ">": (least + 1, _LONGEST_SUM),
            "<=": (0, most),
            "<": (0, most - 1),
        }
        self._query.sums.append((names, bounds[sign]))

    def _bounds(self, found: re.Match[str], group: int) -> Bounds:
        first, dash, last = found.group(group, group + 1, group + 2)
        least = int(first or 0)
        most = int(last or _LONGEST_SUM) if dash else least
        if least > most or (last and not dash):
            raise self._error("These lengths are backwards or too large", found.start(group))
        return least, most

    def _joined(self, kind: str, mark: str, operand: Callable[[], Node]) -> Node:
        parts = [operand()]
        while self._take(mark):
            parts.append(operand())
        return Branch(kind, tuple(parts)) if len(parts) > 1 else parts[0]

    def _either(self) -> Node:
        return self._joined("or", "|", lambda: self._joined("and", "&", self._operand))

    def _nested(self, read: Callable[[], Node]) -> Node:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self._error("The query is nested too deeply")
        node = read()
        self._depth -= 1
        return node

    def _operand(self) -> Node:
        if self._take("!"):
            return Branch("not", (self._nested(self._operand),))
        if found := self._read(_SIZE):
            return Sized(self._bounds(found, 1), self._nested(self._either))
        return self._simple()

    def _simple(self) -> Node:
        """A sequence, and the letters that follow its slash."""
        parts = []
        while self._peek() not in ("", *";|&)=/"):
            parts.append(self._item())
        if self._take("/"):
            letters = self._letters(all_used=not parts)
            return tree.all_of(tree.sequence(*parts), letters) if parts else letters
        if not parts:
            raise self._error("Expected a pattern")
        return tree.sequence(*parts) if len(parts) > 1 else parts[0]

    def _letters(self, all_used: bool) -> LetterBag:
        start = self._at
        while self._peek() and (self._peek() in ".?_*" or self._is_letter(self._peek())):
            self._at += 1
        if not (text := self._text[start : self._at]):
            raise self._error("Expected small letters after the slash")
        free = sum(map(text.count, ".?_"))
        letters = self._speller.tiles(re.sub("[.?_*]", "", text))
        return LetterBag(letters, (free, WORD_LETTERS if "*" in text else free), all_used)

    def _item(self) -> Node:
        if self._take("?`"):
            return tree.misprinted(self._nested(self._simple))
        if self._take("`"):
            inner = self._nested(self._simple)
            return tree.all_of(tree.misprinted(inner), Branch("not", (inner,)))
        if self._take("~"):
            just_one = self._peek() == "(" or self._is_variable(self._peek())
            return tree.backwards(self._nested(self._item if just_one else self._simple))
        start = self._at
        if self._take("("):
            inner = self._nested(self._either)
            if not self._take(")"):
                raise self._error("Nothing closes the (", start)
            return inner
        return self._set() if self._peek() == "[" else self._character()

    def _set(self) -> Node:
        start = self._at
        if not (found := self._read(re.compile(r"\[[^\[\]]*\]"))):
            raise self._error("Nothing closes the [")
        try:
            return letter_set(self._speller.tiles(found[0]))
        except InputError as error:
            raise self._error(error.cause.rstrip("."), start) from None

    def _character(self) -> Node:
        character = self._peek()
        node: Node
        if self._is_variable(character):
            node = Variable(character)
        elif character in "><":
            node = Listed(character == "<")
        elif character in ".?_*@#":
            node = SYMBOLS[character]
        elif character in "0123456789":
            node = character
        elif self._is_letter(character):
            node = tree.sequence(*self._speller.tiles(character))
        else:
            raise self._error(f"{quoted(character)} has no meaning")
        self._at += 1
        return node

    @staticmethod
    def _is_variable(character: str) -> bool:
        return character.isascii() and character.isupper()

    def _is_letter(self, character: str) -> bool:
        spelled = spelling.is_letter(character) or character in spelling.JOINERS
        return spelled and not self._is_variable(character)
