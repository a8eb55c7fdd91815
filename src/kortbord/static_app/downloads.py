"""Fetches the pinned runtime and wheels, once, with the user's own npm and pip settings."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.static_app.pins import PYODIDE, WHEEL_TAGS, WHEELS, Pin

Report = Callable[[Text], None]


class DownloadFailed(KortbordError):
    """Something that the app needs could not be fetched, or is not what was pinned."""


class Downloads:
    """A cache in which each file is named by its SHA-256, and checked before each use."""

    def __init__(self, report: Report, folder: Path | None = None) -> None:
        self._report = report
        self._folder = folder or user_cache_path("kortbord", appauthor=False)
        self._folder.mkdir(parents=True, exist_ok=True)

    def runtime(self) -> Path:
        """Pyodide's npm package."""
        return self._get(PYODIDE, _fetch_from_npm, 1)

    def wheels(self) -> list[Path]:
        return [self._get(pin, _fetch_wheel, n) for n, pin in enumerate(WHEELS, 2)]

    def _get(self, pin: Pin, fetch: Callable[[Pin, Path], None], number: int) -> Path:
        cached = self._folder / pin.sha256
        if cached.exists() and _sha256(cached) == pin.sha256:
            return cached
        package, total = f"{pin.name} {pin.version}", len(WHEELS) + 1
        self._report(
            Text("Fetching {package} ({n} of {total})", package=package, n=number, total=total)
        )
        with TemporaryDirectory(dir=self._folder) as scratch:
            fetch(pin, Path(scratch))
            [fetched] = Path(scratch).iterdir()
            if _sha256(fetched) != pin.sha256:
                raise _not_as_pinned(pin)
            return fetched.replace(cached)


def pip_download(requirement: str, folder: Path) -> list[str]:
    """The command that fetches a wheel for the browser."""
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--retries=1", "--no-input"]
    only = ["--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    return [*pip, *only, *WHEEL_TAGS, f"--dest={folder}", requirement]


def _fetch_wheel(pin: Pin, folder: Path) -> None:
    # Given the hash, pip picks that very file among a release's wheels.
    with TemporaryDirectory() as scratch:
        wanted = Path(scratch, "requirements.txt")
        wanted.write_text(f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}\n")
        # The user's constraints are about their own Python, not the browser's.
        _run(pin, "pip", pip_download(f"-r{wanted}", folder), PIP_CONSTRAINT=os.devnull)


def _fetch_from_npm(pin: Pin, folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        text = Text("Pyodide is fetched with npm, which was not found. Install Node.js.")
        raise DownloadFailed("no_npm", text)
    pack = [npm, "pack", f"{pin.name}@{pin.version}", f"--pack-destination={folder}"]
    quietly = ["--loglevel=error", "--no-update-notifier"]
    _run(pin, "npm", [*pack, *quietly, "--fetch-retries=1", "--fetch-retry-mintimeout=1000"])


def _run(pin: Pin, tool: str, command: Sequence[str], **variables: str) -> None:
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", env=os.environ | variables
    )
    if "DO NOT MATCH THE HASHES" in done.stderr:
        raise _not_as_pinned(pin)
    if done.returncode:
        lines = done.stderr.splitlines() or [""]
        telling = (line for line in lines if re.search(r"Retrying|request to|ERROR|E\d{3}", line))
        raise _unreachable(pin, tool, next(telling, lines[-1]))


def _unreachable(pin: Pin, tool: str, cause: str) -> DownloadFailed:
    text = Text(
        "Cannot fetch {package}. Check the network and your {tool} registry settings. ({cause})",
        package=f"{pin.name} {pin.version}",
        tool=tool,
        cause=cause.strip(),
    )
    return DownloadFailed("download_failed", text)


def _not_as_pinned(pin: Pin) -> DownloadFailed:
    text = Text(
        "The registry's {package} does not have the expected checksum, so it was not used.",
        package=f"{pin.name} {pin.version}",
    )
    return DownloadFailed("wrong_checksum", text)


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
