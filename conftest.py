"""Keeps every test, the package's doctests included, away from the user's own databases."""

import fcntl
import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import ladderdb
from ladderdb.store.location import data_folder

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Searches make many objects and few cycles, so the command and the server collect rarely too.
gc.set_threshold(500_000)


def pytest_collection_finish():
    """The modules and the tests last as long as the run, so no collection need look at them."""
    gc.freeze()


@pytest.fixture(scope="session")
def built_list(tmp_path_factory):
    """The database of a list, for reading only. It is built once for all the workers."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def build(source, **options):
        name = "-".join([Path(source).name, *(f"{key}={value}" for key, value in options.items())])
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (built := shared / f"{name}.db").exists():
                ladderdb.ingest_list(source, db=built, **options)
        return built

    return build


@pytest.fixture(scope="session")
def copy_list(built_list):
    """Puts a bundled list in the data folder."""

    def copy(name, *, called=None):
        path = data_folder() / f"{called or name}.db"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(built_list(name), path)
        return path

    return copy


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory, copy_list):
    """A machine after a bare `ladderdb ingest`. The words of web2 never change, as english's do."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("COLUMNS", "80")
        for name in ("LADDERDB_DB", "NO_COLOR", "FORCE_COLOR"):
            patch.delenv(name, raising=False)
        copy_list("web2", called="default")
        yield


@pytest.fixture(scope="session", autouse=True)
def _no_waiting_for_the_disk():
    """No test can cut the power, and a site has dozens of files. Subprocesses still wait."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)
        yield


@pytest.fixture(autouse=True)
def _db_in_examples(request, doctest_namespace):
    """Gives the examples in docstrings an open `db`."""
    if not isinstance(request.node, pytest.DoctestItem):
        yield
        return
    with ladderdb.open() as doctest_namespace["db"]:
        yield
