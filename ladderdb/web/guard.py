"""Who may ask, and what a browser may do with the answers."""

import base64
import hashlib
import ipaddress
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ladderdb.views.sheets import sheet_style
from ladderdb.web.messages import refusal


def is_loopback(host: str) -> bool:
    """Whether a name or an address is this machine's own, and no other's to reach."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _safety_headers() -> list[tuple[bytes, bytes]]:
    sheet = base64.b64encode(hashlib.sha256(sheet_style().encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{sheet}';"
        " img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none';"
        " frame-ancestors 'none'"
    )
    return [
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
        (b"cross-origin-resource-policy", b"same-origin"),
        (b"cache-control", b"no-cache"),
    ]


class Guard:
    """Refuses other host names and other sites' requests, and adds the safety headers."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._headers = app, _safety_headers()
        self._open = not is_loopback(host)
        own = socket.gethostname().lower()
        self._names = {host.lower(), own, f"{own}.local"} if self._open else set()

    def is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but not an address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            if is_loopback(name) or name in self._names:
                return True
            return self._open and bool(ipaddress.ip_address(name))
        return False

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        if not self.is_ours(host := headers.get("host", "")):
            return "This server does not answer to that host name."
        is_link = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link
        if foreign or headers.get("origin", f"//{host}").partition("//")[2] != host:
            return "This server does not take requests from other sites."
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """As for any ASGI app."""

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers]
            await send(message)

        app = self._app
        if scope["type"] == "http" and (objection := self._objection(scope)):
            reply = refusal("forbidden", objection)
            app = Response(reply.body, reply.status, media_type=reply.media_type)
        await app(scope, receive, send_safely)
