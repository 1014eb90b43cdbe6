import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ladderdb.core import limits
from ladderdb.web import pool
from ladderdb.web.messages import Build, Question, Reply
from ladderdb.web.worker import Worker

ANSWER = Reply(b"done")


def question(route):
    return Question(route, "list", Path("list.db"), {}, {}, b"", 60)


@pytest.fixture
def workers(monkeypatch):
    """Stand-ins that heed no cancel, and finish a slow job only once `released` is set."""

    class StandIn:
        released, started_count, is_alive = asyncio.Event(), 0, True

        @classmethod
        async def started(cls):
            cls.started_count += 1
            return cls()

        def begin(self, request):
            self.request = request

        def cancel(self):
            pass

        async def reply(self, on_stage):
            if isinstance(self.request, Question) and self.request.route == "slow":
                await self.released.wait()
            return ANSWER

        async def end(self):
            pass

    monkeypatch.setattr(pool, "Worker", StandIn)
    monkeypatch.setattr(pool, "_SLOW_AFTER_SECONDS", 0)
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 600)
    return StandIn


def run(scenario):
    with ThreadPoolExecutor() as thread:  # the browser's event loop may hold the main one
        thread.submit(asyncio.run, asyncio.wait_for(scenario(pool.Pool()), 60)).result()


def test_behind_thirty_slow_jobs_a_question_is_refused_before_any_of_them_ends(workers):
    async def scenario(jobs):
        slow = [asyncio.create_task(jobs.run(question("slow"))) for _ in range(30)]
        build = asyncio.create_task(jobs.run(Build("english")))
        assert (await asyncio.create_task(jobs.run(question("quick")))).status == 429
        running = limits.WEB_SLOW_SEARCHES
        assert {reply.status for reply in await asyncio.gather(*slow[running:])} == {429}
        assert workers.started_count == running + pool._QUICK_PLACES
        workers.released.set()
        assert await asyncio.gather(*slow[:running], build) == [ANSWER] * (running + 1)
        assert await jobs.run(question("quick")) == ANSWER
        await jobs.close()

    run(scenario)


def test_a_crowd_of_quick_questions_is_answered(workers):
    async def scenario(jobs):
        replies = await asyncio.gather(*(jobs.run(question("quick")) for _ in range(100)))
        assert replies == [ANSWER] * 100

    run(scenario)


def test_no_job_starts_once_the_server_is_stopping(workers):
    async def scenario(jobs):
        jobs.stop_all()
        assert ((await jobs.run(question("quick"))).status, workers.started_count) == (429, 0)

    run(scenario)


def test_a_stuck_worker_is_killed_after_its_deadline_and_not_used_again(workers, monkeypatch):
    async def end(worker):
        ended.append(worker)

    async def scenario(jobs):
        reply = await jobs.run(question("slow")._replace(seconds=0.01))
        assert (b"timed_out" in reply.body, len(ended)) == (True, 1)
        assert (await jobs.run(question("quick")), workers.started_count) == (ANSWER, 2)

    ended = []
    monkeypatch.setattr(workers, "end", end)
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 0.01)
    run(scenario)


def test_a_worker_that_has_just_ended_is_reaped_though_macos_refuses_the_signal(monkeypatch):
    def refuse(group, signal):
        raise PermissionError

    async def scenario(jobs):
        hired = await Worker.started()
        hired.process.stdin.close()
        await hired.end()
        assert hired.process.returncode == 0

    monkeypatch.setattr(os, "killpg", refuse)
    run(scenario)


@pytest.mark.parametrize("module", ["ladderdb.core.worker_process", "ladderdb.web.jobs"])
def test_no_thread_of_a_worker_can_block_on_standard_input(module):
    """On Windows, importing NumPy would wait behind it."""
    program = f"""
import os, threading, {module}
def report(thread):
    print(os.path.samestat(os.fstat(0), os.stat(os.devnull)), flush=True)
    os._exit(0)
threading.Thread.start = report
{module}.serve()"""
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, input=b"", capture_output=True, check=True)
    assert done.stdout.strip() == b"True"
