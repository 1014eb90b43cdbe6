"""A real server on a free port, and a client for it."""

import json
import re
import signal
import subprocess
import sys
from contextlib import closing, suppress
from functools import cached_property
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests.support import LADDERDB, heed_ctrl_c

ENDLESS_SQL = "WITH r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT count(*) FROM r"
ENDLESS_REGEX = "(.*.*)*(.*.*)*0"


class Response(NamedTuple):
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def result(self):
        assert self.status == 200, self.text
        return self.json["result"]

    @property
    def refusal(self):
        return self.status, self.json["error"]["code"]


class Server:
    def __init__(self, *options, prelude=None, **settings):
        """A prelude is Python that runs first in the server's process, to lower a limit."""
        start = f"{prelude}; import runpy; runpy.run_module('ladderdb', run_name='__main__')"
        program = [sys.executable, "-c", start] if prelude else LADDERDB
        command = [*program, "serve", "--port", "0", "--no-open", *map(str, options)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, preexec_fn=heed_ctrl_c, **pipes, **settings)
        self.url = self.process.stdout.readline().strip()
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.send_signal(signal.SIGINT)
        self.said = self.process.communicate()[1]
        assert (self.process.returncode, "Traceback" in self.said) == (0, False), self.said

    def send(self, path, method="GET", body=None, headers=None, **values):
        """The connection, with the request sent and its response unread."""
        connection = HTTPConnection("127.0.0.1", self.port)
        query = f"?{urlencode(values, doseq=True)}" if values else ""
        connection.request(method, f"{path}{query}", body, headers or {})
        return connection

    def ask(self, path, *arguments, **values):
        with closing(self.send(path, *arguments, **values)) as connection:
            response = connection.getresponse()
            return Response(response.status, dict(response.headers), response.read().decode())

    @cached_property
    def code(self):
        """The folder from which its page loads scripts and styles."""
        return re.search(r'src="(/\w+)/static/js/main.js"', self.ask("/").text)[1]

    def descendants(self):
        """The ids of its workers, and of theirs."""
        parents = {}
        for path in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                parents[int(path.parent.name)] = int(path.read_text().rpartition(")")[2].split()[1])
        workers = {pid for pid in parents if parents[pid] == self.process.pid}
        return workers, {pid for pid in parents if parents[pid] in workers}
