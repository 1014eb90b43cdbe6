"""Worker processes, so that a slow search holds up no other and can always be stopped.

A few jobs run at once. One that proves slow gives up its place, and carries on beside them.
"""

import asyncio
import os
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from ladderdb.core import limits
from ladderdb.core.worker import python_running
from ladderdb.web import worker
from ladderdb.web.messages import Build, Question, Reply, Stage, refusal

_QUICK_PLACES = 3
_SLOW_AFTER_SECONDS = 0.4
# How much longer it may keep its place, when there is no room for another slow job.
_CROWDED_SECONDS = 4.0
# How long a job has to heed its deadline or a cancel, before its process is killed.
_GRACE_SECONDS = 2.0


class _Worker:
    def __init__(self, process: Process) -> None:
        self.process = process

    @classmethod
    async def started(cls) -> "_Worker":
        """In a session of its own, which Ctrl-C does not reach and one signal ends."""
        return cls(
            await asyncio.create_subprocess_exec(
                *python_running(worker.__name__),
                stdin=PIPE,
                stdout=PIPE,
                start_new_session=True,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            )
        )

    def send(self, message: object) -> None:
        if self.process.stdin and not self.process.stdin.is_closing():
            self.process.stdin.write(worker.framed(message))

    async def reply(self, on_stage: Callable[[Stage], None]) -> Reply | None:
        """None if the process has ended."""
        with suppress(asyncio.IncompleteReadError):
            while stream := self.process.stdout:
                [size] = worker.SIZE.unpack(await stream.readexactly(worker.SIZE.size))
                if isinstance(message := pickle.loads(await stream.readexactly(size)), Reply):
                    return message
                on_stage(message)
        return None

    async def end(self) -> None:
        with suppress(ProcessLookupError):
            if sys.platform == "win32":
                self.process.kill()
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
        await self.process.communicate()


class Pool:
    """Hands each job to an idle worker, or to a new one."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._places = asyncio.Semaphore(_QUICK_PLACES)
        self._slow = 0
        self._jobs: dict[asyncio.Task[Reply], asyncio.Future[None]] = {}

    async def warm(self) -> None:
        """Start a worker before it is needed."""
        self._idle.append(await _Worker.started())

    async def run(
        self, job: Question | Build, on_stage: Callable[[Stage], None] = lambda stage: None
    ) -> Reply:
        """The job's reply. Cancelling this cancels the job."""
        await self._places.acquire()
        stop = asyncio.get_running_loop().create_future()
        task = asyncio.create_task(self._see_through(job, on_stage, stop))
        self._jobs[task] = stop
        task.add_done_callback(self._jobs.pop)
        try:
            return await asyncio.shield(task)
        finally:
            stop.cancel()

    async def _see_through(
        self, job: Question | Build, on_stage: Callable[[Stage], None], stop: asyncio.Future[None]
    ) -> Reply:
        first = asyncio.FIRST_COMPLETED
        try:
            hired = await self._hire()
            hired.send(job)
            reply = asyncio.create_task(hired.reply(on_stage))
            await asyncio.wait((reply, stop), timeout=_SLOW_AFTER_SECONDS, return_when=first)
            if self._is_crowded(job):  # it may only be waiting for a busy processor
                await asyncio.wait((reply, stop), timeout=_CROWDED_SECONDS, return_when=first)
        finally:
            self._places.release()
        crowded = self._is_crowded(job)
        if not reply.done() and not crowded:
            self._slow += 1
            seconds = job.seconds if isinstance(job, Question) else None
            await asyncio.wait((reply, stop), timeout=seconds, return_when=first)
            self._slow -= 1
        if stopped := not reply.done():
            hired.send(worker.CANCEL)
            await asyncio.wait([reply], timeout=_GRACE_SECONDS)
        found = reply.result() if reply.done() else None
        reply.cancel()
        await asyncio.wait([reply])
        if found and isinstance(job, Question) and len(self._idle) <= _QUICK_PLACES:
            self._idle.append(hired)
        else:
            await hired.end()
        if stopped and crowded:
            return refusal("busy", "Too many slow searches are running. Try again in a moment.")
        if stopped:
            return found or refusal("timed_out", "The search passed its time-out.")
        return found or refusal("over_limit", "The search ended early, perhaps out of memory.")

    def _is_crowded(self, job: Question | Build) -> bool:
        return self._slow >= limits.WEB_SLOW_SEARCHES and isinstance(job, Question)

    async def _hire(self) -> _Worker:
        while self._idle:
            if (idle := self._idle.pop()).process.returncode is None:
                return idle
        return await _Worker.started()

    def stop_all(self) -> None:
        """Cancel every job in hand."""
        for stop in self._jobs.values():
            stop.cancel()

    async def close(self) -> None:
        """End every job and every worker."""
        self.stop_all()
        await asyncio.gather(*self._jobs)
        await asyncio.gather(*(idle.end() for idle in self._idle))
