"""The lists that a server offers, by name, and the first build of a bundled one."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import ladderdb
from ladderdb.core import bundled
from ladderdb.store.location import chosen_location
from ladderdb.web.messages import Build, Reply, Stage
from ladderdb.web.pool import Pool


class Lists:
    """Those given, the first of which answers by default, and then the bundled ones."""

    def __init__(self, given: Sequence[str]) -> None:
        self.paths: dict[str, Path] = {}
        self._locations: dict[Path, str] = {}
        self._buildable: set[str] = set()
        self._builds: dict[str, asyncio.Task[Reply]] = {}
        self._stages: dict[str, Stage] = {}
        asked: Sequence[str | None] = given or (None,)
        first = [str(chosen_location(db, "english")) for db in asked]
        for location in (*first, bundled.ENGLISH, *bundled.LISTS):
            if (path := ladderdb.database_path(location)) in self.paths.values():
                continue
            if location in bundled.LISTS:
                self._buildable.add(name := location)
            else:
                ladderdb.open(path).close()  # so that a wrong one is refused at the start
                name = path.stem
                while name in (*self.paths, *bundled.LISTS):
                    name += "-2"
            self.paths[name], self._locations[path] = path, location
        self.default = next(iter(self.paths))

    def bring_up_to_date(self, open_list: Callable[[str], ladderdb.Database]) -> None:
        """Open each list as it was named, which rebuilds an outdated one. Workers go by paths."""
        for path, location in self._locations.items():
            if path.exists():
                with suppress(ladderdb.DatabaseError):  # a request for that list will get it
                    open_list(location).close()

    def described(self) -> list[dict[str, object]]:
        """Each list, and how its build is going."""
        return [
            {
                "name": name,
                "ready": path.exists(),
                "building": self._stages[name]._asdict() if name in self._stages else None,
            }
            for name, path in self.paths.items()
        ]

    async def build_if_missing(self, name: str, pool: Pool) -> Reply | None:
        """The refusal, if it cannot be built. A build outlasts the request that began it."""
        if name not in self._buildable or self.paths[name].exists():
            return None
        if name not in self._builds:
            self._builds[name] = asyncio.create_task(self._build(name, pool))
        reply = await asyncio.shield(self._builds[name])
        return None if reply.status == 200 else reply

    async def _build(self, name: str, pool: Pool) -> Reply:
        self._stages[name] = Stage("Starting", 0)
        try:
            return await pool.run(Build(name), lambda stage: self._stages.update({name: stage}))
        finally:
            del self._stages[name], self._builds[name]
