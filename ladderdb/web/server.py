"""Listening, and ending cleanly."""

import asyncio
import errno
import signal
import socket
from collections.abc import Callable, Sequence

import uvicorn

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted, remedies
from ladderdb.web.app import make_app
from ladderdb.web.connection import Connection
from ladderdb.web.guard import Guard
from ladderdb.web.lists import Lists
from ladderdb.web.pool import Pool


def listen(host: str, port: int) -> socket.socket:
    """A socket that takes connections from now on."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=512)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            hint = remedies("choose another", Message("{} for any that is free", Option("port", 0)))
            raise InputError(f"Port {port} is in use.", parameter="port", hint=hint) from error
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from error
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """The URL for a browser on this machine."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, pool: Pool, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._pool, self._on_ready = pool, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._pool.warm()
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._pool.stop_all()
        await super().shutdown(sockets)
        await self._pool.close()


def serve(
    listener: socket.socket,
    lists: Lists,
    *,
    host: str,
    allowed_names: Sequence[str],
    sql: bool,
    on_ready: Callable[[], None],
) -> None:
    """Answer until a signal says to stop."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)  # or a browser that hung up would end us
    pool = Pool()
    config = uvicorn.Config(
        Guard(make_app(lists, pool, sql=sql), host, allowed_names),
        http=Connection,
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=3,
    )
    asyncio.run(_Server(config, pool, on_ready).serve([listener]))
