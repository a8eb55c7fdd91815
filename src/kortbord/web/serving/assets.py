"""Static files, compressed once and checked by the browser before each use."""

import gzip
import hashlib
import mimetypes
import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

# On Windows `mimetypes` trusts the registry, where .js is often text/plain: no module would load.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Asset(NamedTuple):
    content: bytes
    compressed: bytes | None
    media_type: str | None
    etag: str


class Assets(StaticFiles):
    """Serves web/static/.

    Modules import each other by plain name, so after an upgrade a browser must never mix cached
    ones with new ones. The tag is a hash of the content, and so the same on every server.
    """

    def __init__(self) -> None:
        super().__init__(directory=Path(__file__).parents[1] / "static")

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        asset = _read(Path(full_path), stat_result.st_mtime_ns)
        asked = Headers(scope=scope)
        headers = {"cache-control": "no-cache", "etag": f"W/{asset.etag}"}
        if asset.etag in asked.get("if-none-match", ""):
            return Response(None, 304, headers)
        if asset.compressed and "gzip" in asked.get("accept-encoding", ""):
            headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
            return Response(asset.compressed, status_code, headers, asset.media_type)
        return Response(asset.content, status_code, headers, asset.media_type)


@lru_cache(maxsize=512)
def _read(path: Path, _modified: int) -> _Asset:
    content = path.read_bytes()
    compressed = gzip.compress(content, mtime=0)
    return _Asset(
        content,
        compressed if len(compressed) < 0.9 * len(content) else None,
        _MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0],
        f'"{hashlib.sha256(content).hexdigest()[:20]}"',
    )
