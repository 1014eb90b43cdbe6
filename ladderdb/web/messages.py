"""What passes between the server and its workers, and how a refusal is worded."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ladderdb.commands.shared.serialising import error_json
from ladderdb.commands.shared.wording import Wording
from ladderdb.core.errors import LadderdbError
from ladderdb.core.messages import Spell, spelled

JSON = "application/json"

_STATUSES = {
    "forbidden": 403,
    "not_found": 404,
    "method": 405,
    "too_slow": 408,
    "too_large": 413,
    "busy": 429,
}


class Question(NamedTuple):
    """A request to one route about one list. `body` is a file that was posted.

    `attached` has the path of each other list that it names.
    """

    route: str
    list_name: str
    path: Path
    attached: Mapping[str, Path]
    values: Mapping[str, list[str]]
    body: bytes
    seconds: float


class Build(NamedTuple):
    """A request to build a bundled list."""

    list_name: str


class Stage(NamedTuple):
    """How far a build has got."""

    name: str
    fraction: float


class Reply(NamedTuple):
    """A response, ready to send."""

    body: bytes
    media_type: str = JSON
    status: int = 200
    headers: Mapping[str, str] = {}


def refusal(code: str, message: str, **details: object) -> Reply:
    """An error's response."""
    body = error_json(code, message, **details)
    return Reply(body.encode(), status=_STATUSES.get(code, 400))


def refusal_for(error: LadderdbError, spell: Spell | None = None) -> Reply:
    """The response to one of the library's errors."""
    message = spelled(error.message, spell or Wording().as_sent)
    return refusal(error.code, message, parameter=error.parameter)
