"""The jobs that the server gives its workers. All but `job_for` runs in a worker's process."""

import gc
import sys
from functools import partial
from importlib import import_module

import ladderdb
from ladderdb.core import worker_process
from ladderdb.core.budget import Budget
from ladderdb.core.errors import LadderdbError
from ladderdb.core.worker_protocol import Job, Send
from ladderdb.web.messages import Build, Question, Reply, Stage, refusal, refusal_for


def job_for(request: Question | Build) -> Job:
    """The job whose result is the request's `Reply`. A build also sends each `Stage`."""
    if isinstance(request, Question):
        return Job(partial(_answer, request), request.seconds)
    return Job(partial(_build, request))


def serve() -> None:
    """Be a worker that has loaded the routes before it is asked anything."""
    worker_process.serve(_prepare)


def _prepare() -> None:
    import_module("ladderdb.web.answer")
    import_module("ladderdb.web.routes").routes()
    gc.set_threshold(50_000)  # searches make many objects and few cycles


def _answer(question: Question, budget: Budget, send: Send) -> Reply:
    from ladderdb.web.answer import answer  # here, so that the server's own process stays small

    try:
        return answer(question, budget)
    except Exception:
        return _report_fault()


def _build(build: Build, budget: Budget, send: Send) -> Reply:
    def progress(stage: str, fraction: float) -> None:
        budget.check()
        send(Stage(stage, fraction))

    try:
        ladderdb.open(build.list_name, progress=progress).close()
    except LadderdbError as error:
        return refusal_for(error)
    except Exception:
        return _report_fault()
    return Reply(b"")


def _report_fault() -> Reply:
    """Show the traceback at the server's terminal, and tell the client nothing of it."""
    sys.excepthook(*sys.exc_info())
    return refusal("internal", "Something unforeseen went wrong.")._replace(status=500)
