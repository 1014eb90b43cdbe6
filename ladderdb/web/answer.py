"""From a question to its reply, inside a worker."""

import io
import json
from itertools import chain
from pathlib import Path

import ladderdb
from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError, LadderdbError
from ladderdb.core.messages import Spell, quoted, spelled
from ladderdb.files.csv_output import BYTE_ORDER_MARK, write_csv
from ladderdb.views.view import View, json_encoder, json_pieces, spelled_table
from ladderdb.web.asked import Asked
from ladderdb.web.messages import Question, Reply, as_label, as_parameter, refusal_for
from ladderdb.web.routes import ROUTES

_open: dict[Path, tuple[object, ladderdb.Database]] = {}


def _database(path: Path) -> ladderdb.Database:
    """Kept open, with all that it has learnt, until another ingest replaces its file."""
    try:
        status = path.stat()
        version: object = status.st_ino, status.st_mtime_ns, status.st_size
    except OSError:
        version = None
    if path in _open and _open[path][0] != version:
        _open.pop(path)[1].close()
    if path not in _open:
        _open[path] = version, ladderdb.open(path)
    return _open[path][1]


def answer(question: Question, budget: Budget) -> Reply:
    """The route's view as JSON or CSV, or its error."""
    spell = as_label if question.values.get("wording") == ["page"] else as_parameter
    try:
        ask = Asked(_database(question.path), question, budget)
        format, _ = ask.text("format", "json"), ask.texts("wording")
        if format not in ("json", "csv"):
            raise InputError(
                f"The format is json or csv, not {quoted(format)}.", parameter="format"
            )
        bom = format == "csv" and ask.flag("bom")
        view = ROUTES[question.route](ask)
        try:
            ask.refuse_unread()
            return (
                _as_csv(view, question.route, spell, bom)
                if format == "csv"
                else _as_json(view, spell)
            )
        finally:
            if view.listing:
                view.listing.close()
    except LadderdbError as error:
        reply = refusal_for(error, spell)
        path, name = (
            json.dumps(str(x))[1:-1].encode() for x in (question.path, question.list_name)
        )
        return reply._replace(
            body=reply.body.replace(path, name).replace(b"the stream", b"the text")
        )


class _Limited(io.StringIO):
    """Text that refuses to grow past the limit on a result."""

    def write(self, text: str) -> int:
        if self.tell() + len(text) > limits.WEB_RESULT_BYTES:
            raise limits.over_limit("The result", f"{limits.WEB_RESULT_BYTES // limits.MIB} MiB")
        return super().write(text)

    def encoded(self) -> bytes:
        return self.getvalue().encode(errors="replace")


def _as_json(view: View, spell: Spell) -> Reply:
    text, encode = _Limited(), json_encoder(spell)
    for piece in chain(['{"result": '], json_pieces(view.json, encode)):
        text.write(piece)
    cut = view.listing.cut if view.listing else None  # known only now that it has been read
    notes = [spelled(note, spell) for note in view.notes]
    text.write(f', "cut": {encode(cut and cut._asdict())}, "notes": {encode(notes)}}}\n')
    return Reply(text.encoded())


def _as_csv(view: View, route: str, spell: Spell, bom: bool) -> Reply:
    if not view.table.columns:
        raise InputError(f"/api/{route} has no CSV.", parameter="format")
    text = _Limited()
    text.write(BYTE_ORDER_MARK * bom)
    write_csv(text, *spelled_table(view.table, spell))
    headers = {"Content-Disposition": f'attachment; filename="{route.replace("/", "-")}.csv"'}
    if view.listing and view.listing.cut:
        headers["Ladderdb-Cut"] = view.listing.cut.reason
    return Reply(text.encoded(), "text/csv; charset=utf-8", headers=headers)
