"""A client's connection, with a deadline on every wait for the client.

Uvicorn has no setting for this, and the class that is extended here is not public. So
`pyproject.toml` allows only the range of its releases that has been tried.
"""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from ladderdb.core import limits
from ladderdb.web.guard import safety_headers
from ladderdb.web.messages import refusal


class Connection(H11Protocol):
    """Uvicorn's own times only the silence between requests, and one byte stops that clock.

    This clock starts when the client connects, and again after each response. Bytes that arrive
    do not restart it, so a request that trickles in has no longer than one that stalls.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Start the clock for the first request."""
        super().connection_made(transport)
        self._start_clock()

    def on_response_complete(self) -> None:
        """Start the clock for the next request."""
        self._clock.cancel()
        self._start_clock()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        """Stop the clock."""
        self._clock.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """The server is ending, and waits for no request that is half sent."""
        if self.cycle and self.cycle.more_body:
            self.transport.abort()
        else:
            super().shutdown()

    def _start_clock(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        self._clock = self.loop.call_later(limits.WEB_SENDING_SECONDS, self._time_is_up, unsent)

    def _time_is_up(self, unsent_before: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        client_is_reading = unsent != unsent_before
        if client_is_reading or (self._is_answering() and not unsent):
            self._start_clock()
            return
        if not unsent and self._owes_a_response():
            self.transport.write(_too_slow())
        self.transport.abort()  # close() would wait for the client to read

    def _is_answering(self) -> bool:
        """Whether a whole request has come, and the server is still at work on it."""
        return bool(self.cycle) and not self.cycle.more_body and not self.cycle.response_complete

    def _owes_a_response(self) -> bool:
        """Whether part of a request has come, and has not been refused already."""
        if self.cycle and not self.cycle.response_started:
            return True
        unparsed, _ = self.conn.trailing_data
        return bool(unparsed) and not (self.cycle and self.cycle.more_body)


def _too_slow() -> bytes:
    """The whole response as bytes, since the app never sees a request whose headers are cut."""
    reply = refusal(
        "too_slow", f"The request did not arrive within {limits.WEB_SENDING_SECONDS:g} seconds."
    )
    lines = [
        f"HTTP/1.1 {reply.status} Request Timeout".encode(),
        f"content-type: {reply.media_type}".encode(),
        f"content-length: {len(reply.body)}".encode(),
        b"connection: close",
        *(name + b": " + value for name, value in safety_headers()),
    ]
    return b"\r\n".join([*lines, b"", reply.body])
