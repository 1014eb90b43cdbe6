"""Who may ask, and what a browser may do with the answers."""

import base64
import hashlib
import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from ladderdb.commands.shared.values import wrong_value
from ladderdb.core.messages import quoted
from ladderdb.puzzles.printing.style import sheet_style
from ladderdb.web.messages import refusal

_OTHER_SITES = "This server does not take requests from other sites."
# The policy keeps this page out of frames, so only a person can follow its link.
_CONFIRMATION = """<!doctype html>
<html lang="en">
<title>ladderdb</title>
<p>ladderdb cannot tell whether you or another site asked for this address.</p>
<p><a href="">Show the answer</a></p>
</html>
"""


def is_loopback(host: str) -> bool:
    """Whether a name or an address is this machine's own, and no other's to reach."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def host_name(host: str) -> str | None:
    """The name or address in a host or a URL, spelled as a browser sends it, if it has one.

    >>> host_name("Room-4.School.:8642"), host_name("http://école.test/"), host_name("*.test")
    ('room-4.school', 'xn--cole-9oa.test', None)
    """
    with suppress(ValueError):
        return str(ipaddress.ip_address(host))
    with suppress(ValueError):
        name = urlsplit(host if "://" in host else f"//{host}").hostname or ""
        name = name.removesuffix(".").encode("idna").decode()
        if re.fullmatch(r"[\w:][\w.:-]*", name):
            return name
    return None


def allowed_name(given: str) -> str:
    """The host name that a user gave, or an error if it is not one."""
    if name := host_name(given):
        return name
    raise wrong_value("allow_host", "one host name, such as room4.school.example", given)


def safety_headers() -> list[tuple[bytes, bytes]]:
    """The headers of every response."""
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
    ]


def _is_marked_foreign(scope: Scope, headers: Headers) -> bool:
    """Whether the browser says that another site made the request, other than by a link."""
    host = headers.get("host", "")
    if headers.get("origin", f"//{host}").partition("//")[2] != host:
        return True
    is_link = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link


def _may_be_foreign(headers: Headers) -> bool:
    """Whether a browser sent the request, with nothing to show that we or its user asked for it.

    Over plain HTTP, a browser sends Sec-Fetch-Site only to loopback, and a page can hide its
    Referer. But a page cannot forge our Referer, nor change the User-Agent without an Origin.
    """
    if "sec-purpose" in headers:  # a prefetch looks like a link, but nobody has followed it
        return True
    if "sec-fetch-site" in headers or "origin" in headers:
        return False
    # Every browser names Gecko. "Mozilla" would take in scripts, such as PowerShell's.
    is_browser = "Gecko" in headers.get("user-agent", "")
    referring_host = headers.get("referer", "").partition("//")[2].partition("/")[0]
    return is_browser and referring_host != headers.get("host")


def _unknown_host(host: str) -> str:
    if name := host_name(host):
        return (
            f"This server does not answer to the host name {quoted(name)}."
            f" If that name is this machine's, start the server with --allow-host {name}."
        )
    return "This server does not answer to that host name. --allow-host NAME adds a name."


def _forbidden(message: str) -> Response:
    reply = refusal("forbidden", message)
    return Response(reply.body, reply.status, media_type=reply.media_type)


class Guard:
    """Refuses other host names and other sites' requests, and adds the safety headers."""

    def __init__(self, app: ASGIApp, host: str, allowed_names: Iterable[str] = ()) -> None:
        self._app, self._headers = app, safety_headers()
        self._open = not is_loopback(host)
        own = socket.gethostname()
        own_names = [host, own, f"{own}.local"] if self._open else []
        self._names = {host_name(name) for name in (*own_names, *allowed_names)}

    def is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but not an address."""
        if not (name := host_name(host)):
            return False
        if is_loopback(name) or name in self._names:
            return True
        with suppress(ValueError):
            return self._open and bool(ipaddress.ip_address(name))
        return False

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if not self.is_ours(host := headers.get("host", "")):
            return _forbidden(_unknown_host(host))
        if _is_marked_foreign(scope, headers):
            return _forbidden(_OTHER_SITES)
        if scope["path"].startswith("/api/") and _may_be_foreign(headers):  # pages start no work
            # An address that was typed looks just like another site's hidden frame.
            if headers.get("accept", "").startswith("text/html"):
                return HTMLResponse(_CONFIRMATION, 403)
            return _forbidden(_OTHER_SITES)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """As for any ASGI app."""

        async def send_safely(message: Event) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers]
                MutableHeaders(scope=message).setdefault("cache-control", "no-cache")
            await send(message)

        refused = self._refusal(scope) if scope["type"] == "http" else None
        app = refused or self._app
        await app(scope, receive, send_safely)
