"""The server's routes: the pages, their files, and /api/."""

import asyncio
import json
import math
from collections import defaultdict
from functools import cache
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ladderdb.commands.shared.values import attachments
from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.core.version import VERSION
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.web.lists import Lists
from ladderdb.web.messages import JSON, Question, Reply, refusal, refusal_for
from ladderdb.web.page_files import PageFiles
from ladderdb.web.pool import Pool
from ladderdb.web.routes import routes

PAGES = ("", *GAMES, "solve", "search", "fill", "print", "data")

_FORM = "application/x-www-form-urlencoded"
_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]


def make_app(lists: Lists, pool: Pool, *, sql: bool) -> Starlette:
    """The app, without its guard."""
    api, files = _Api(lists, pool, sql), PageFiles()
    return Starlette(
        routes=[
            Route("/api/{route:path}", api.respond, methods=_METHODS),
            Route(files.folder + "/{path:path}", files.file),
            *(Route(f"/{name}", files.page) for name in PAGES),
        ],
        exception_handlers={404: files.page_not_found},
    )


class _Api:
    def __init__(self, lists: Lists, pool: Pool, sql: bool) -> None:
        self._lists, self._pool, self._sql = lists, pool, sql

    async def respond(self, request: Request) -> Response:
        try:
            reply = await self._reply(request)
        except InputError as error:
            reply = refusal_for(error)
        except ClientDisconnect:
            reply = refusal("cancelled", "The request was cut short.")
        return Response(reply.body, reply.status, reply.headers, reply.media_type)

    async def _reply(self, request: Request) -> Reply:
        path = request.path_params["route"]
        if request.method not in ("GET", "HEAD", "POST"):
            return refusal("method", "Use GET or POST.")
        if path == "lists":
            return _result({"lists": self._lists.described(), "sql": self._sql, "version": VERSION})
        if path == "commands":
            return _commands()
        if path not in routes():
            return refusal("not_found", f"There is no route {quoted(path)}.")
        if routes()[path].command.runs_sql and not self._sql:
            return refusal("forbidden", "SQL is off on this server.")
        body = bytearray()
        async for piece in request.stream():
            body += piece
            if len(body) > limits.WEB_BODY_BYTES:
                most = f"{limits.WEB_BODY_BYTES // limits.MIB} MiB"
                return refusal("too_large", f"The request is over the limit of {most}.")
        return await self._reply_to_a_question(request, path, bytes(body))

    async def _reply_to_a_question(self, request: Request, path: str, body: bytes) -> Reply:
        route, paths = routes()[path], self._lists.paths
        values, file = _parameters(request, body)
        name = values.pop("db", [self._lists.default])[-1]
        others = [
            other
            for parameter in route.parameters
            if parameter.attaches_lists
            for other in attachments(values.get(parameter.name, [])).values()
        ]
        for unknown in {name, *others} - paths.keys():
            offered = ", ".join(paths)
            return refusal("not_found", f"There is no list {quoted(unknown)}. There are {offered}.")
        attached = {other: paths[other] for other in others}
        seconds = _seconds(values.pop("timeout", [""])[-1], route.command.route_timeout)
        question = Question(path, name, paths[name], attached, values, file, seconds)
        # Once the body is read, all that can arrive is word that the client has gone.
        work, gone = (
            asyncio.create_task(self._ask(question, [name, *others])),
            asyncio.ensure_future(request.receive()),
        )
        try:
            await asyncio.wait((work, gone), return_when=asyncio.FIRST_COMPLETED)
            return work.result() if work.done() else refusal("cancelled", "The client has gone.")
        finally:
            work.cancel()
            gone.cancel()

    async def _ask(self, question: Question, needed: list[str]) -> Reply:
        for name in needed:
            if failure := await self._lists.build_if_missing(name, self._pool):
                return failure
        return await self._pool.run(question)


@cache
def _commands() -> Reply:
    """Every page asks for this, and it is long."""
    return _result([route.described() for route in routes().values()])


def _result(result: object) -> Reply:
    return Reply(json.dumps({"result": result, "cut": None, "notes": []}).encode())


def _parameters(request: Request, body: bytes) -> tuple[dict[str, list[str]], bytes]:
    """Those of the URL and of a form or JSON body. Any other body is a file."""
    pairs, kind = request.query_params.multi_items(), request.headers.get("content-type", "")
    if kind.startswith(_FORM):
        pairs, body = pairs + parse_qsl(body.decode(errors="replace"), keep_blank_values=True), b""
    elif kind.startswith(JSON) and body:
        pairs, body = pairs + _json_pairs(body), b""
    values = defaultdict(list)
    for name, value in pairs:
        values[name.replace("-", "_")].append(value)
    return dict(values), body


def _json_pairs(body: bytes) -> list[tuple[str, str]]:
    try:
        return [
            (name, one if isinstance(one, str) else json.dumps(one))
            for name, value in json.loads(body).items()
            for one in (value if isinstance(value, list) else [value])
            if one is not None
        ]
    except (ValueError, AttributeError, RecursionError) as error:
        raise InputError("The body is not a JSON object.") from error


def _seconds(given: str, default: float) -> float:
    if not given:
        return default
    try:
        seconds = float(given)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= limits.WEB_LONGEST_SECONDS:
        cause = f"timeout takes up to {limits.WEB_LONGEST_SECONDS:g} seconds, not {quoted(given)}."
        raise InputError(cause, parameter="timeout")
    return seconds or limits.WEB_LONGEST_SECONDS
