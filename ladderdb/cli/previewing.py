"""Serving a site's folder to this computer until Ctrl-C."""

import signal
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from ladderdb.cli.terminal import note
from ladderdb.commands.preview import Preview
from ladderdb.commands.shared.request import Request
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted

_LOOPBACK = "127.0.0.1"


class _Files(SimpleHTTPRequestHandler):
    # Python would ask Windows' registry, which may call a script plain text that no browser runs.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".json": "application/json",
        ".svg": "image/svg+xml",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser hung up
            super().handle()

    def end_headers(self) -> None:
        # The next site to be previewed will have the same address.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *values: object) -> None:
        pass


class _Server(ThreadingTCPServer):
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is in use
    daemon_threads = True
    request_queue_size = 128  # a page asks for dozens of scripts at once


def run(request: Request, preview: Preview) -> None:
    """Listen, say where, and answer."""
    if not Path(preview.folder, "site.json").is_file():
        cause, hint = f"There is no site in {quoted(preview.folder)}.", "ladderdb site makes one."
        raise InputError(cause, code="missing", parameter="folder", hint=hint)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)  # or a browser that hung up would end us
    with _listening(preview) as server, suppress(KeyboardInterrupt):
        print(f"http://{_LOOPBACK}:{server.server_address[1]}/", flush=True)
        note("Open that address in a browser. Ctrl-C stops it.", "dim")
        server.serve_forever()


def _listening(preview: Preview) -> _Server:
    try:
        return _Server((_LOOPBACK, preview.port), partial(_Files, directory=preview.folder))
    except OSError as error:
        cause = f"Cannot listen on port {preview.port}: {error.strerror}."
        hint = Message("Choose another, or {} for any that is free.", Option("port", 0))
        raise InputError(cause, parameter="port", hint=hint) from error
