"""Pairs as lines of JSON, each of which can be read before the next has been written."""

import json
from collections import deque
from collections.abc import Iterator, Sequence

from ladderdb.files.arriving import ArrivingInput
from ladderdb.files.user_files import chosen_encoding
from ladderdb.formats.pairs import end_keys
from ladderdb.formats.printed import OPENS_WITH_OBJECT, as_text


class PairLines:
    """The pairs of an input that `opens_with_a_pair`. `count` is how many have been read.

    With `keep_columns`, `other_values` gains each line's other keys, for the caller to take.
    """

    def __init__(
        self, source: ArrivingInput, *, columns: Sequence[str] | None, keep_columns: bool
    ) -> None:
        self._source, self._keeps_columns = source, keep_columns
        self._columns = tuple(columns or ())
        self._encoding = chosen_encoding() or "utf-8"
        self.count = 0
        self.other_values: deque[dict[str, str]] = deque()

    def opens_with_a_pair(self) -> bool:
        """Whether the first line is meant as one pair in JSON, and so is no part of a document."""
        try:
            line = self._source.first_line().decode(self._encoding).lstrip("\ufeff").strip()
            value = json.loads(line)
        except json.JSONDecodeError as error:
            may_go_on = error.pos == len(error.doc) or error.msg == "Extra data"
            return not may_go_on and bool(OPENS_WITH_OBJECT.match(error.doc)) and line[0] == "{"
        except (LookupError, ValueError, RecursionError):
            return False
        if isinstance(value, dict):
            has_an_end = not self._columns and ("start" in value or "end" in value)
            return has_an_end or bool(end_keys(tuple(value), self._columns))
        is_two_texts = isinstance(value, list) and list(map(type, value)) == [str, str]
        return is_two_texts and not self._columns and not end_keys(tuple(value))

    def arrivals(self) -> Iterator[list[Sequence[str]]]:
        """The pairs that have arrived, again and again. A line that is no pair is one text."""
        for arrived in self._source.whole_lines():
            lines = arrived.decode(self._encoding, "replace").replace("\ufeff", "").split("\n")
            pairs = [self._pair(line) for line in map(str.strip, lines) if line]
            self.count += len(pairs)
            yield pairs

    def _pair(self, line: str) -> Sequence[str]:
        pair: Sequence[str] = (line,)
        others = {}
        try:
            value = json.loads(line)
            if isinstance(value, dict):
                keys = end_keys(tuple(value), self._columns) or self._columns or ("start", "end")
                pair = [as_text(value.pop(key, None)) for key in keys]
                if self._keeps_columns:
                    others = {as_text(key): as_text(one).strip() for key, one in value.items()}
            elif isinstance(value, list):
                pair = list(map(as_text, value))
        except (ValueError, RecursionError):
            pass
        if self._keeps_columns:
            self.other_values.append(others)
        return pair
