"""Keeps every test, the package's doctests included, away from the user's own databases."""

import pytest
from hypothesis import HealthCheck, settings

import ladderdb

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("COLUMNS", "80")
        for name in ("LADDERDB_DB", "NO_COLOR", "FORCE_COLOR"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(autouse=True)
def _db_in_examples(request, doctest_namespace):
    """Gives the examples in docstrings an open `db`."""
    if not isinstance(request.node, pytest.DoctestItem):
        yield
        return
    with ladderdb.open() as doctest_namespace["db"]:
        yield
