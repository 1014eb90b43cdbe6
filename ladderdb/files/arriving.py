"""Standard input as it arrives, for a command that answers before its input ends."""

import io
import threading
import time
from collections.abc import Iterator
from typing import BinaryIO

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.files.raw import check_bytes

_BLOCK = 64 * 1024
_MOST_AT_ONCE = 16 * limits.MIB
# So many bytes at once are probably part of a file. Many lines are answered far quicker together
# than a few at a time, so it is worth a short wait for the rest.
_BURST = 4096
_SECONDS_OF_SILENCE, _LONGEST_WAIT = 0.05, 1.0


class ArrivingInput(io.RawIOBase):
    """Standard input, whose first line can be seen before it is read whole or line by line."""

    known_as = "standard input"

    def __init__(self, stream: BinaryIO) -> None:
        # A buffered stream would wait for a whole block.
        self._stream = getattr(stream, "raw", stream)
        self._unread = bytearray()
        self._ended = False
        self._failure: InputError | None = None
        self._changed = threading.Condition()

    def fileno(self) -> int:
        """The descriptor, by which an output file is known to be this input."""
        return self._stream.fileno()

    def first_line(self) -> bytes:
        """The first line that is not blank, or else enough of it. It is still there to be read."""
        while not (self._ended or b"\n" in self._unread.lstrip() or len(self._unread) > _BLOCK):
            self._receive()
        return bytes(self._unread.lstrip().partition(b"\n")[0])

    def read(self, size: int = _BLOCK, /) -> bytes:
        """The next bytes, up to so many. There are none only at the end."""
        if not (self._unread or self._ended):
            self._receive()
        return self._take(size)

    def whole_lines(self) -> Iterator[bytes]:
        """Again and again, the lines that have arrived. It waits only when there are none."""
        # Reading goes on meanwhile, or a program that writes all before it reads would never end.
        threading.Thread(target=self._keep_receiving, daemon=True).start()
        while lines := self._next_lines():
            yield lines

    def _next_lines(self) -> bytes:
        unread = self._unread
        with self._changed:
            searched = 0
            while not self._ended and unread.find(b"\n", searched) < 0:
                searched = len(unread)
                check_bytes(searched, f"A line of {self.known_as}", limits.FILE_BYTES)
                self._changed.wait()
            deadline = time.monotonic() + _LONGEST_WAIT
            while not self._ended and _BURST <= len(unread) < _MOST_AT_ONCE:
                if not self._changed.wait(_SECONDS_OF_SILENCE) or time.monotonic() > deadline:
                    break
            arrived = len(unread) if self._ended else unread.rfind(b"\n") + 1
            return self._take(unread.find(b"\n", _MOST_AT_ONCE) + 1 or arrived)

    def _take(self, size: int) -> bytes:
        with self._changed:
            taken = bytes(self._unread[:size])
            del self._unread[:size]
            self._changed.notify_all()
        if self._failure and not taken:
            raise self._failure
        return taken

    def _keep_receiving(self) -> None:
        while not self._ended:
            with self._changed:
                self._changed.wait_for(lambda: len(self._unread) <= limits.FILE_BYTES)
            self._receive()

    def _receive(self) -> None:
        try:
            block = self._stream.read(_BLOCK) or b""
        except OSError as error:
            cause = f"Cannot read {self.known_as}: {error.strerror or error}."
            block, self._failure = b"", InputError(cause, code="unreadable")
        with self._changed:
            self._unread += block
            self._ended = not block
            self._changed.notify_all()
