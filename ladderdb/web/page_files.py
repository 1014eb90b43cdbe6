"""The app's page, and the scripts, styles and pictures that it loads."""

import hashlib
import re
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ladderdb.puzzles.catalogue import SCRIPT_PATH, catalogue_script

_STATIC = Path(__file__).with_name("static")
_PUZZLES = Path(__file__).parent.with_name("puzzles")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_GOOD = {"cache-control": "max-age=31536000, immutable"}


class PageFiles:
    """The files, in a folder that is named by their hash.

    A page loads dozens of them. With that name a browser can keep them without asking again,
    and a tab that outlasts an upgrade never mixes two releases.
    """

    def __init__(self) -> None:
        self._files = {
            path.relative_to(folder.parent).as_posix(): path.read_bytes()
            for folder in (_STATIC, _PUZZLES)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _MEDIA_TYPES
        }
        self._files[SCRIPT_PATH] = catalogue_script()
        self.folder = f"/{hashlib.sha256(repr(self._files).encode()).hexdigest()[:12]}"
        page = (_STATIC / "index.html").read_text(encoding="utf-8")
        self._page = re.sub('(?<=")(?=/static/|/puzzles/)', self.folder, page)

    async def page(self, request: Request) -> Response:
        """The one page, which shows whatever its address asks for."""
        return HTMLResponse(self._page)

    async def page_not_found(self, request: Request, error: Exception) -> Response:
        """The same page, which says that there is nothing at its address."""
        return HTMLResponse(self._page, 404)

    async def file(self, request: Request) -> Response:
        """One file of the folder."""
        if (path := request.path_params["path"]) not in self._files:
            raise HTTPException(404)
        media_type = _MEDIA_TYPES[PurePosixPath(path).suffix]
        return Response(self._files[path], headers=_FOR_GOOD, media_type=media_type)
