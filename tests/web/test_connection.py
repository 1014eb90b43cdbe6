import json
import select
import socket
from contextlib import closing, suppress
from http.client import HTTPResponse
from pathlib import Path

import pytest

from tests.support import eventually
from tests.web.serving import ENDLESS_SQL, Server

WHOLE = b"GET /api/lists HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST /api/stats HTTP/1.1\r\nHost: localhost\r\n"
HALF_SENT = {
    "first line": b"GET /api/li",
    "headers": POST,
    "body": POST + b"Content-Length: 100000\r\n\r\nabc",
    "chunks": POST + b"Transfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n",
}


@pytest.fixture(scope="module")
def hasty(english):
    with Server(
        prelude="from ladderdb.core import limits; limits.WEB_SENDING_SECONDS = 1"
    ) as server:
        yield server


def connected(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def response(client):
    with closing(HTTPResponse(client)) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read())


@pytest.mark.parametrize("part", HALF_SENT)
@pytest.mark.parametrize("is_second", [False, True])
def test_a_half_sent_request_is_refused_and_closed(hasty, part, is_second):
    with connected(hasty) as client:
        if is_second:
            client.sendall(WHOLE)
            assert response(client)[0] == 200
        client.sendall(HALF_SENT[part])
        status, body = response(client)
        assert (status, body["error"]["code"], client.recv(1)) == (408, "too_slow", b"")


def test_a_client_that_says_nothing_is_closed(hasty):
    with connected(hasty) as client:
        assert client.recv(1) == b""


@pytest.mark.parametrize("part", ["headers", "body"])
def test_a_trickle_does_not_put_off_the_deadline(hasty, part):
    def is_ended():
        with suppress(ConnectionError):
            client.sendall(b"a")
        return select.select([client], [], [], 0)[0]

    with connected(hasty) as client:
        client.sendall(HALF_SENT[part])
        assert eventually(is_ended)


def test_the_rest_of_a_refused_request_is_not_awaited_for_ever(hasty):
    with connected(hasty) as client:
        client.sendall(HALF_SENT["body"].replace(b"stats", b"nowhere"))
        assert response(client)[0] == 404
        client.sendall(b"a")
        assert client.recv(1) == b""


def test_a_search_may_outlast_the_deadline_for_sending_it(hasty):
    assert "timed_out" in hasty.ask("/api/sql", query=ENDLESS_SQL, timeout=1.5).text


def test_a_response_that_is_never_read_is_dropped(hasty):
    def sockets():
        with suppress(OSError):
            links = [str(path.readlink()) for path in Path(f"/proc/{pid}/fd").iterdir()]
            return {link for link in links if link.startswith("socket:")}
        return sockets()  # one was closed as it was read

    pid = hasty.process.pid
    before = sockets()
    query = "SELECT hex(zeroblob(500000)) FROM words LIMIT 15"
    with closing(hasty.send("/api/sql", query=query, timeout=60)) as unread:
        reply = unread.getresponse()
        assert reply.status == 200
        assert eventually(lambda: sockets() <= before)


def test_ctrl_c_waits_for_no_half_sent_request(english):
    with socket.socket() as client, Server() as server:
        client.connect(("127.0.0.1", server.port))
        client.sendall(POST + b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n")
        assert b"100 Continue" in client.recv(100)
    assert "timeout" not in server.said
