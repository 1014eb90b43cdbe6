"""The web app under load, on loopback. Needs Linux."""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from bench.common import PLAIN, Bench, Measurement, ours, words_of
from bench.timing import Command, duration

CLIENTS, REQUESTS = 20, 10_000
ENDLESS = "WITH r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT count(*) FROM r"
SLOW_FILLS = 30
OPEN_GRID = "/".join(["." * 9] * 9)
TYPED = ("c?o??wo?d", "?l??h???", "s*ing", "*ology", "/triangle", "b@t[a-m]*")


def _ask(connection: HTTPConnection, route: str, **values: object) -> tuple[int, bytes]:
    connection.request("GET", f"/api/{route}?{urlencode(values)}")
    response = connection.getresponse()
    return response.status, response.read()


def _megabytes(pid: int) -> float:
    """The resident memory of a process and all its descendants."""
    with suppress(OSError):
        status = Path(f"/proc/{pid}/status").read_text()
        tasks = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for path in tasks for child in path.read_text().split()]
        return int(status.partition("VmRSS:")[2].split()[0]) / 1e3 + sum(map(_megabytes, children))
    return 0


def solve_all(address: str, pairs: list[list[str]]) -> int:
    """How many fail."""

    def client(number: int) -> int:
        with closing(HTTPConnection(address)) as connection:
            replies = (_ask(connection, "solve", start=a, end=b) for a, b in pairs[number::CLIENTS])
            return sum(
                status != 200 or "steps" not in json.loads(body)["result"]
                for status, body in replies
            )

    with ThreadPoolExecutor(CLIENTS) as clients:
        return sum(clients.map(client, range(CLIENTS)))


def _under_load(bench: Bench, address: str, pid: int) -> Iterator[Measurement]:
    plain = ("--db", "english", "--no-proper", "--no-phrases", *PLAIN)
    lengths = list(
        map(words_of, bench.time(1, *(ours("crossword", "?" * n, *plain) for n in (4, 5, 6))))
    )
    chance, sizes, rates, failed = random.Random(1), [], [], 0
    for _ in range(2):
        pairs = [chance.sample(chance.choice(lengths), 2) for _ in range(REQUESTS)]
        with closing(HTTPConnection(address)) as endless:
            endless.request("GET", f"/api/sql?{urlencode({'query': ENDLESS, 'timeout': 60})}")
            began = time.perf_counter()
            failed += solve_all(address, pairs)
            if (seconds := time.perf_counter() - began) > 60:
                sys.exit("serve: the endless query ended before the solves did")
            rates.append(REQUESTS / seconds)
            sizes.append(_megabytes(pid))
    work = f"`/api/solve`, {CLIENTS} clients beside an endless query"
    result = f"{failed} failed"
    yield work, f"{rates[0]:,.0f} a second from cold, then {rates[1]:,.0f}", "", "", result
    growth = f"{sizes[1] / sizes[0] - 1:+.1%}"
    yield (
        "All its processes after 20,000",
        f"{sizes[1]:.0f} MB",
        "after 10,000",
        f"{sizes[0]:.0f} MB",
        growth,
    )


def _as_typed(address: str) -> Measurement:
    times = []
    with closing(HTTPConnection(address)) as connection:
        for query in (whole[:end] for whole in TYPED for end in range(1, len(whole) + 1)):
            began = time.perf_counter()
            _ask(connection, "find", query=query, limit=200)
            times.append(time.perf_counter() - began)
    mine = f"{duration(statistics.median(times))}, slowest {duration(max(times))}"
    work = f"`/api/find`, {len(times)} keystrokes of simple patterns"
    return work, mine, "", "", ""


def _behind_slow_fills(address: str) -> Measurement:
    """Quick requests from the moment that the fills are queued until well after they settle."""
    times, statuses = [], []
    with ExitStack() as stack:
        for seed in range(SLOW_FILLS):
            fill = stack.enter_context(closing(HTTPConnection(address)))
            fill.request("GET", f"/api/fill?{urlencode({'grid': OPEN_GRID, 'seed': seed})}")
        quick = stack.enter_context(closing(HTTPConnection(address)))
        for _ in range(20):
            began = time.perf_counter()
            status, _ = _ask(quick, "solve", start="cold", end="warm")
            times.append(time.perf_counter() - began)
            statuses.append(status)
            time.sleep(0.2)
    if not set(statuses) <= {200, 429}:
        sys.exit(f"serve: quick requests behind slow fills had the statuses {set(statuses)}")
    work = f"`/api/solve`, {len(times)} times behind {SLOW_FILLS} slow fills"
    mine = f"{duration(statistics.median(times))}, slowest {duration(max(times))}"
    result = f"{statuses.count(429)} got 429"
    return work, mine, "", "", result


@contextmanager
def serving(serve: Command) -> Iterator[tuple[str, int]]:
    """Run a `serve` command on a free port, and give its address and its process's id."""
    command = [*serve, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            address = server.stdout.readline().decode().split("/")[2] if server.stdout else ""
            time.sleep(1)  # as long as a browser takes to open
            yield address, server.pid
        finally:
            server.terminate()


def serve(bench: Bench) -> Iterator[Measurement]:
    bench.time(1, ours("ingest", "--db", "english"))
    with serving(ours("serve")) as (address, pid):
        yield _as_typed(address)
        yield from _under_load(bench, address, pid)
        yield _behind_slow_fills(address)
