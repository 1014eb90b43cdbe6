"""A Hunspell .aff file: its encoding, its flags, and the forms that its affixes make.

spylls reads these too, but it checks words rather than listing them, and was last released in 2022.
Compounds are not made: there is no end to them.

A word takes one prefix and two suffixes, or with COMPLEXPREFIXES two prefixes and one suffix.
The code speaks of the first case. For the second, the two kinds of rule change places.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted

Flags = frozenset[str]

_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_NEVER_MATCHES = "(?!)"
_CONDITION_PIECE = re.compile(r"\[(\^?)([^\]]+)\]|(.)")


class Affix(NamedTuple):
    """One rule. `crosses` says whether it joins with a rule for the word's other end."""

    strip: str
    add: str
    condition: re.Pattern[str]
    flags: Flags
    crosses: bool


Derivation = tuple[str, tuple[Affix, ...], tuple[Affix, ...]]  # a word, its prefix and its suffixes


def declared_encoding(data: bytes | bytearray) -> str | None:
    """The encoding of an .aff and of its .dic, if it names one."""
    found = re.search(rb"^(?:\xef\xbb\xbf)?SET[ \t]+([!-~]+)", data, re.MULTILINE)
    if not found:
        return None
    declared = found[1].decode()
    return _CODECS.get(declared.lower(), declared)


class Affixes:
    """The rules of one dictionary."""

    def __init__(self, data: bytes | bytearray, encoding: str) -> None:
        text = data.decode(encoding, errors="replace").removeprefix("\ufeff")
        # For each keyword, the fields that follow it on each of its lines.
        self._lines: dict[str, list[list[str]]] = {}
        for keyword, *fields in filter(None, map(str.split, text.splitlines())):
            self._lines.setdefault(keyword, []).append(fields)
        self.has_compounds = "COMPOUNDFLAG" in self._lines or "COMPOUNDBEGIN" in self._lines
        self._may_strip_all = "FULLSTRIP" in self._lines
        self.language = self._value("LANG")
        self.forbidden = self._value("FORBIDDENWORD")
        self._needs_affix = self._value("NEEDAFFIX") or self._value("PSEUDOROOT")
        self._compound_only = self._value("ONLYINCOMPOUND")
        self._circumfix = self._value("CIRCUMFIX")
        self._flag_kind = self._value("FLAG")
        self._aliases = [fields[0] for fields in self._lines_of("AF")[1:]]
        self._rules = {kind: self._rules_of(kind) for kind in ("PFX", "SFX")}
        self._prefix, self._suffix = "PFX", "SFX"
        if "COMPLEXPREFIXES" in self._lines:
            self._prefix, self._suffix = "SFX", "PFX"
        self._conversions = self._output_conversions()
        longest_first = sorted(self._conversions, key=len, reverse=True)
        self._convertible = re.compile("|".join(map(re.escape, longest_first)) or _NEVER_MATCHES)

    def _lines_of(self, keyword: str, least_fields: int = 1) -> list[list[str]]:
        """A keyword's lines. In a table such as ICONV, the first only counts the others."""
        return [fields for fields in self._lines.get(keyword, ()) if len(fields) >= least_fields]

    def _value(self, keyword: str) -> str:
        """The first field after a keyword, or nothing."""
        return next((fields[0] for fields in self._lines_of(keyword)), "")

    def _pairs(self, keyword: str) -> list[tuple[str, str]]:
        return [(fields[0], fields[1]) for fields in self._lines_of(keyword)[1:] if len(fields) > 1]

    def _output_conversions(self) -> dict[str, str]:
        """What to write for each piece of a word that is stored in another way."""
        conversions = {}
        # A stem is stored as ICONV would leave it, so where OCONV is silent that is undone.
        for typed, stored in self._pairs("ICONV"):
            if len(stored) < len(typed) and typed.isascii():
                conversions[stored] = typed
        conversions.update(self._pairs("OCONV"))
        return conversions | dict.fromkeys(self._value("IGNORE"), "")

    def flags(self, text: str) -> Flags:
        """The flags that follow a slash."""
        if self._aliases and text.isdecimal():
            number = int(text[:9])
            text = self._aliases[number - 1] if number <= len(self._aliases) else ""
        if self._flag_kind == "num":
            return frozenset(flag for flag in text.split(",") if flag)
        if self._flag_kind == "long":
            return frozenset(re.findall("..", text))
        return frozenset(text)

    def _rules_of(self, kind: str) -> dict[str, list[Affix]]:
        """Each flag's prefixes (PFX) or suffixes (SFX).

        A header such as `SFX S Y 2` stands above rules such as `SFX S y ies [^aeiou]y`.
        """
        rules = defaultdict(list)
        crosses: dict[str, bool] = {}
        for flag, *fields in self._lines_of(kind, least_fields=3):
            is_header = fields[0] in ("Y", "N") and fields[1].isdecimal() and fields[1] != "0"
            if is_header or flag not in crosses:
                crosses[flag] = fields[0] == "Y"
            elif rule := self._rule(kind, fields, crosses[flag]):
                rules[flag].append(rule)
        return dict(rules)

    def _rule(self, kind: str, fields: list[str], crosses: bool) -> Affix | None:
        """The rule on a line, unless it does not make a word."""
        strip = _unless_zero(fields[0])
        add, _, flag_text = fields[1].partition("/")
        add, flags = _unless_zero(add), self.flags(flag_text)
        is_elision = not spelling.is_word(f"a{add}a")  # l' makes two words, not one
        if is_elision or self._compound_only in flags:
            return None
        condition = _condition(fields[2] if len(fields) > 2 else "", kind)
        return Affix(strip, add, condition, flags, crosses)

    def written(self, word: str) -> str:
        """A word as people write it."""
        return self._convertible.sub(lambda found: self._conversions[found[0]], word)

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """The words that a stem makes with its affixes; some come twice."""
        if self._compound_only in flags:
            return
        if self._needs_affix not in flags:
            yield stem
        for word, prefixes, suffixes in self._derivations(stem, flags):
            if self._circumfix and self._has_half(prefixes) != self._has_half(suffixes):
                continue  # a circumfix has both halves or neither
            if any(self._needs_affix not in affix.flags for affix in prefixes + suffixes):
                yield word

    def _has_half(self, affixes: tuple[Affix, ...]) -> bool:
        return any(self._circumfix in affix.flags for affix in affixes)

    def _derivations(self, stem: str, flags: Flags) -> Iterator[Derivation]:
        """A stem with every choice of affixes that allow one another."""
        for word, suffixes in self._suffixed(stem, flags):
            yield word, (), suffixes
            if all(suffix.crosses for suffix in suffixes):
                offered = flags.union(*(suffix.flags for suffix in suffixes))
                for form, prefix in self._affixed(word, offered, self._prefix):
                    if prefix.crosses:
                        yield form, (prefix,), suffixes
        for word, prefix in self._affixed(stem, flags, self._prefix):
            yield word, (prefix,), ()
            # A prefix may allow suffixes that the stem does not.
            for form, suffixes in self._suffixed(word, prefix.flags - flags):
                if prefix.crosses and suffixes[0].crosses:
                    yield form, (prefix,), suffixes

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, tuple[Affix, ...]]]:
        """A stem with each suffix, and with each second suffix that the first allows."""
        for word, first in self._affixed(stem, flags, self._suffix):
            yield word, (first,)
            if first.flags:
                for form, second in self._affixed(word, first.flags, self._suffix):
                    yield form, (first, second)

    def _affixed(self, word: str, flags: Flags, kind: str) -> Iterator[tuple[str, Affix]]:
        """A word with each affix of one kind that its flags offer and its letters allow."""
        at_start = kind == "PFX"
        has_end, end = (word.startswith, 0) if at_start else (word.endswith, len(word))
        for flag in sorted(flags):
            for rule in self._rules[kind].get(flag, ()):
                if has_end(rule.strip) and rule.condition.match(word, end):
                    if word == rule.strip and not self._may_strip_all:
                        continue
                    if at_start:
                        yield rule.add + word.removeprefix(rule.strip), rule
                    else:
                        yield word.removesuffix(rule.strip) + rule.add, rule


def _unless_zero(field: str) -> str:
    """A rule writes 0 where it strips or adds nothing."""
    return "" if field == "0" else field


def _condition(text: str, kind: str) -> re.Pattern[str]:
    """A rule's condition, to match at the start of a word for a prefix, or else at its end."""
    source = ""
    for negation, choice, character in _CONDITION_PIECE.findall(text):
        if choice:
            source += f"[{negation}{re.escape(choice)}]"
        else:
            source += "." if character == "." else re.escape(character)
    try:
        return re.compile(source if kind == "PFX" else f"(?<={source})")
    except re.error as error:
        raise InputError(f"The .aff has a broken condition, {quoted(text)}.") from error
