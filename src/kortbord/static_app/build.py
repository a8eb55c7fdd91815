"""Writes the app into a folder."""

import gzip
import hashlib
import json
import re
from pathlib import Path

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.static_app import contents
from kortbord.static_app.bundles import Files, pack
from kortbord.static_app.downloads import Downloads
from kortbord.static_app.screens import SCRIPTS, screens

SERVICE_WORKER = "service-worker.js"
RELEASES = "release"
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class FolderInUse(KortbordError):
    """The folder holds something else than an earlier build."""


def write_site(folder: Path, downloads: Downloads) -> int:
    """Write the app, or renew it, and return its size in bytes."""
    _check_vacant(folder)
    files = site_files(downloads)
    # The service worker comes last, since a browser that sees it fetches the rest.
    for name in sorted(files, key=lambda name: name == SERVICE_WORKER):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for old in (folder / RELEASES).glob("*.bin"):
        if f"{RELEASES}/{old.name}" not in files:
            old.unlink()
    return sum(map(len, files.values()))


def site_files(downloads: Downloads) -> Files:
    """The same source gives the same bytes, so a browser fetches only what has changed."""
    package, wheels = downloads.runtime(), downloads.wheels()
    interpreter = contents.interpreter(package)
    python = {
        "runtime/libraries": pack(contents.libraries(package, wheels)),
        "runtime/kortbord": pack(contents.own_source()),
    }
    hosted, served = screens()
    hosted["licences.txt"] = contents.licences(wheels)
    served["release.txt"] = _sha256(b"".join(python.values())).encode()

    bundles = python | {"screens": pack(hosted | served)}
    deflated = {f"runtime/{n}": gzip.compress(c, mtime=0) for n, c in interpreter.items()}
    listing = {}
    for name, content in (bundles | deflated).items():
        sha256 = _sha256(content)
        path = f"{RELEASES}/{Path(name).name}-{sha256[:16]}.bin"
        hosted[path] = content
        listing[name] = {
            "path": path,
            "size": len(content),
            "sha256": sha256,
            "inflate": name in deflated,
        }
    return hosted | {SERVICE_WORKER: _service_worker({"downloads": listing, "types": MEDIA_TYPES})}


def _service_worker(release: object) -> bytes:
    modules = "\n".join((SCRIPTS / n).read_text("utf-8") for n in ("bundle.js", SERVICE_WORKER))
    script = re.sub(r"^(export |import .*)", "", modules, flags=re.MULTILINE)
    return f"self.release = {json.dumps(release)};\n\n{script}".encode()


def _check_vacant(folder: Path) -> None:
    """A repository's hidden files and CNAME may stay, but no other site is overwritten."""
    if not folder.exists() or any((folder / RELEASES).glob("screens-*.bin")):
        return
    if any(not re.match(r"\.|CNAME$", path.name) for path in folder.iterdir()):
        text = Text("{folder} holds other files. Name a new or empty folder.", folder=str(folder))
        raise FolderInUse("folder_in_use", text)


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
