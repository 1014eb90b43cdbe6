"""The parameters that the front ends handle themselves. A command finds them in its request."""

from typing import Literal

from ladderdb.commands.shared.parameter import Parameter
from ladderdb.core import limits

_DB = Parameter(
    "The database: english, web2, modern, default, a name you gave, or a path.",
    label="List",
    metavar="NAME_OR_PATH",
    variable="LADDERDB_DB",
).named("db", str | None, None)

_FORMAT = Parameter("text is for people.").named(
    "format", Literal["text", "plain", "json", "csv"], "text"
)

_BOM = Parameter("Start CSV with the byte-order mark that Excel needs.").named("bom", bool, False)

TIMEOUT = Parameter(
    "Stop after this long; 0 for never.", label="Time limit", lowest=0, metavar="SECONDS"
).named("timeout", float, 0)

ENCODING = Parameter(
    "The encoding of files that are not Unicode, such as cp1250.", only="command line"
).named("encoding", str | None, None)

OPTIONS = {parameter.keyword: parameter for parameter in (_DB, _FORMAT, _BOM)}

ROUTE_TIMEOUT = Parameter(
    "Stop after this many seconds; 0 for the most that the server allows.",
    label=TIMEOUT.label,
    lowest=0,
    highest=int(limits.WEB_LONGEST_SECONDS),
).named("timeout", float, limits.WEB_SECONDS)

ON_ROUTES = (
    Parameter("The name of a list that the server offers, never a path.", label=_DB.label).named(
        "db", str | None, None
    ),
    Parameter("json, or csv for a result that is a table.").named("format", str, "json"),
    _BOM,
    Parameter("With page, messages name options as the pages label them.").named(
        "wording", str | None, None
    ),
    Parameter("A page's labels by name, in JSON. Advice about other options is left out.").named(
        "controls", str | None, None
    ),
)
