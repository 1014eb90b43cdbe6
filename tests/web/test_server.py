import os
import shutil
import socket
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from ladderdb.core import limits
from ladderdb.web.guard import Guard
from tests.support import eventually, ingest_scores, process
from tests.web.serving import ENDLESS_REGEX, ENDLESS_SQL, Server

ENDLESS = {
    "/api/sql": {"query": ENDLESS_SQL},
    "/api/find": {"query": ENDLESS_REGEX, "regex": 1},
}


def test_it_refuses_other_host_names_other_sites_and_large_bodies(server):
    def status(method="GET", body=None, **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return server.ask("/api/stats", method, body, named).status

    assert status(Host=f"localhost:{server.port}") == status(Host=f"[::1]:{server.port}") == 200
    assert status(Host="example.test") == status(Host="localhost.example.test") == 403
    assert status(Host="192.0.2.1") == 403
    assert status("POST", Origin=server.url.rstrip("/")) == 200
    assert status("POST", Origin="http://example.test") == status("POST", Origin="null") == 403
    assert status(Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="image") == 403
    assert status(Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document") == 200
    assert status("DELETE") == 405
    assert status("POST", b"a" * (limits.WEB_BODY_BYTES + 1)) == 413


def test_every_response_has_the_policy_and_no_path_leaves_the_pages_folder(server):
    for path in ("/", f"{server.code}/static/js/main.js", "/api/stats", "/nowhere"):
        assert "default-src 'none'" in server.ask(path).headers["content-security-policy"]
    assert server.ask(f"{server.code}/static/../app.py").status == 404
    assert server.ask("/api/schema").result["path"] == "english.db"


def test_a_browser_keeps_the_pages_code_but_no_page_answer_or_refusal(server):
    def kept_for(path, **headers):
        return server.ask(path, headers=headers).headers["cache-control"]

    script = f"{server.code}/static/js/main.js"
    assert kept_for(script) == "max-age=31536000, immutable"
    assert kept_for(script, Host="example.test") == "no-cache"
    assert {kept_for(path) for path in ("/", "/api/stats", f"{server.code}/no.js")} == {"no-cache"}


def test_other_code_has_another_address(server):
    prelude = "import ladderdb.puzzles.catalogue as c; c.catalogue_script = lambda: b'// newer'"
    with Server(prelude=prelude) as upgraded:
        assert upgraded.ask(f"{upgraded.code}/static/js/main.js").status == 200
        assert upgraded.ask(f"{server.code}/static/js/main.js").status == 404


def test_a_classroom_server_takes_addresses_and_its_own_name_but_no_other():
    guard = Guard(None, "0.0.0.0")
    assert guard.is_ours("192.0.2.1:8642")
    assert guard.is_ours(f"{socket.gethostname()}:8642")
    assert not guard.is_ours("example.test:8642")


@pytest.mark.parametrize(("options", "offered"), [([], False), (["--sql"], True)])
def test_a_classroom_server_warns_and_has_sql_only_if_asked(cli, monkeypatch, options, offered):
    from ladderdb.web import server

    def serve(listener, lists, *, host, allowed_names, sql, on_ready):
        started.append(sql)
        on_ready()

    started, listen = [], server.listen
    monkeypatch.setattr(server, "listen", lambda host, port: listen("127.0.0.1", 0))
    monkeypatch.setattr(server, "serve", serve)
    assert "Warning: anyone" in cli(["serve", "--no-open", "--host", "0.0.0.0", *options]).err
    assert started == [offered]


def test_sql_can_be_off(english):
    with Server("--no-sql") as server:
        assert server.ask("/api/sql", query="SELECT 1").refusal == (403, "forbidden")
        assert server.ask("/api/lists").result["sql"] is False


@pytest.mark.parametrize("path", ENDLESS)
def test_an_endless_search_blocks_nothing_and_ends_with_its_client_or_its_deadline(english, path):
    with Server() as server:
        with closing(server.send(path, timeout=60, **ENDLESS[path])):
            assert eventually(lambda: server.descendants()[1])
            assert server.ask("/api/solve", start="cold", end="warm").result["steps"] == 4
        assert eventually(lambda: not server.descendants()[1])
        late = server.ask(path, timeout=0.5, **ENDLESS[path]).json
        assert "timed_out" in (
            late.get("error", {}).get("code"),
            (late.get("cut") or {}).get("reason"),
        )
        assert eventually(lambda: not server.descendants()[1])


def test_too_many_slow_searches_are_refused_and_ctrl_c_ends_the_rest(english):
    only_two = "from ladderdb.core import limits; limits.WEB_SLOW_SEARCHES = 2"
    with ExitStack() as stack, Server(prelude=only_two) as server:
        for sent in (1, 2):
            stack.enter_context(closing(server.send("/api/sql", timeout=60, query=ENDLESS_SQL)))
            assert eventually(lambda sent=sent: len(server.descendants()[1]) == sent)
        assert server.ask("/api/sql", query=ENDLESS_SQL).refusal == (429, "busy")
        assert eventually(lambda: server.ask("/api/stats").status == 200)
        started = set().union(*server.descendants())

    def is_running(pid):
        return Path(f"/proc/{pid}/exe").exists()

    assert eventually(lambda: not any(map(is_running, started)))


def test_given_lists_come_first_and_a_new_ingest_is_picked_up(tmp_path):
    mine = ingest_scores(["cat", "cot"], tmp_path / "mine.db").path
    twin = shutil.copy(mine, tmp_path / "english.db")
    with Server("--db", mine, "--db", twin) as server:
        names = [one["name"] for one in server.ask("/api/lists").result["lists"]]
        assert names == ["mine", "english-2", "english", "web2", "modern"]
        assert server.ask("/api/neighbours", word="cat").result == [{"word": "cot", "score": 60}]
        ingest_scores(["cat", "cut"], mine)
        assert server.ask("/api/solve", start="cat", end="cut").result["steps"] == 1
        mine.unlink()
        gone = server.ask("/api/stats")
        assert (gone.refusal, str(tmp_path) in gone.text) == ((400, "missing"), False)


def test_a_busy_port_and_a_missing_list_get_a_clear_line(server):
    assert f"Port {server.port} is in use" in process("serve", "--port", server.port).error
    assert "no database" in process("serve", "--port", 0, "--db", "./none.db").error


def test_a_worker_that_dies_is_replaced(english):
    with Server() as server:
        server.ask("/api/stats")
        for worker in server.descendants()[0]:
            os.kill(worker, 9)
        assert eventually(lambda: not server.descendants()[0])
        assert server.ask("/api/stats").status == 200
