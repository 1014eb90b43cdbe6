"""From a question to its reply, inside a worker."""

import io
import json
from functools import cached_property, partial
from itertools import chain
from pathlib import Path

import ladderdb
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.serialising import json_encoder, json_pieces, spelled_table
from ladderdb.commands.shared.values import texts_by_name
from ladderdb.commands.shared.view import View
from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError, LadderdbError
from ladderdb.core.messages import Say, quoted, spelled
from ladderdb.files.csv_output import BYTE_ORDER_MARK, write_csv
from ladderdb.store.location import Location
from ladderdb.web.messages import Question, Reply, refusal, refusal_for
from ladderdb.web.page_wording import PageWording, text_of
from ladderdb.web.routes import Route, no_use_for, routes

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


class _RouteRequest(Request):
    is_route = True

    def __init__(self, question: Question, budget: Budget, format: str) -> None:
        self._question, self._budget, self.format = question, budget, format

    @cached_property
    def db(self) -> ladderdb.Database:
        return _database(self._question.path)

    @property
    def budget(self) -> Budget:
        return self._budget

    def locate(self, name: str) -> Location:
        return self._question.attached[name]


def answer(question: Question, budget: Budget) -> Reply:
    """The route's view as JSON or CSV, or its error."""
    route = routes()[question.route]
    wants_labels = question.values.get("wording") == ["page"]
    spell = route.wording.as_label if wants_labels else route.wording.as_sent
    page = None
    try:
        if controls := question.values.get("controls"):
            labels = texts_by_name(controls[0], option="controls", wanted="labels by name")
            page = PageWording(route.wording, labels)
        say = page.say if page else partial(spelled, spell=spell)
        return _answer(route, question, budget, say, page)
    except LadderdbError as error:
        if error.parameter:
            error.parameter = route.wording.parameter(error.parameter).name
        reply = _refusal_on(page, error) if page else refusal_for(error, spell)
        return _without_paths(reply, question)


def _refusal_on(page: PageWording, error: LadderdbError) -> Reply:
    parts = page.parts(error.message)
    return refusal(error.code, text_of(parts), parameter=error.parameter, parts=parts)


def _answer(
    route: Route, question: Question, budget: Budget, say: Say, page: PageWording | None
) -> Reply:
    format = question.values.get("format", ["json"])[0]
    if format not in ("json", "csv"):
        raise InputError(f"The format is json or csv, not {quoted(format)}.", parameter="format")
    if format != "csv" and "bom" in question.values:
        raise no_use_for("bom")
    request = _RouteRequest(question, budget, format)
    with request.noting_inputs(route.parameters) as notes:
        values = route.values(question.values, question.body)
        view = route.command.run(request, values)
    assert isinstance(view, View)  # only the command line is given a game to play
    view.notes[:0] = notes
    try:
        if view.listing and view.listing.stop and route.command.time_out_fails == "route":
            raise view.listing.stop
        if format == "csv":
            return _as_csv(view, question.route, say, bom=values["bom"])
        return _as_json(view, say, page)
    finally:
        if view.listing:
            view.listing.close()


def _without_paths(reply: Reply, question: Question) -> Reply:
    """An error with the list's name in place of its path, which is the server's business."""

    def in_json(text: object) -> bytes:
        return json.dumps(str(text))[1:-1].encode()

    body = reply.body.replace(in_json(question.path), in_json(question.list_name))
    return reply._replace(body=body)


class _Limited(io.StringIO):
    """Text that refuses to grow past the limit on a result."""

    def write(self, text: str) -> int:
        if self.tell() + len(text) > limits.WEB_RESULT_BYTES:
            raise limits.over_limit("The result", f"{limits.WEB_RESULT_BYTES // limits.MIB} MiB")
        return super().write(text)

    def encoded(self) -> bytes:
        return self.getvalue().encode(errors="replace")


def _as_json(view: View, say: Say, page: PageWording | None) -> Reply:
    text, encode = _Limited(), json_encoder(say)
    for piece in chain(['{"result": '], json_pieces(view.json, encode)):
        text.write(piece)
    cut = view.listing.cut if view.listing else None  # known only now that it has been read
    notes = [note for note in view.notes if say(note)]
    text.write(f', "cut": {encode(cut and cut._asdict())}, "notes": {encode([*map(say, notes)])}')
    if page:
        text.write(f', "links": {encode([*page.said_with_links.values()])}')
    text.write("}\n")
    return Reply(text.encoded())


def _as_csv(view: View, route: str, say: Say, *, bom: bool) -> Reply:
    if not view.table.columns:
        raise InputError(f"/api/{route} has no CSV.", parameter="format")
    text = _Limited()
    if bom:
        text.write(BYTE_ORDER_MARK)
    write_csv(text, *spelled_table(view.table, say), quote_empty_text=view.quotes_empty_text)
    headers = {"Content-Disposition": f'attachment; filename="{route.replace("/", "-")}.csv"'}
    if view.listing and view.listing.cut:
        headers["Ladderdb-Cut"] = view.listing.cut.reason
    return Reply(text.encoded(), "text/csv; charset=utf-8", headers=headers)
