"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import psutil


def find_binaries() -> Path | None:
    """The folder with initdb and pg_ctl. Debian keeps it off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return debian[-1].parent if debian else None


class Postgres:
    """A cluster in a temporary folder, running while it is entered."""

    def __init__(self, binaries: Path) -> None:
        self._binaries = binaries
        self._folder = Path(tempfile.mkdtemp(prefix="kortbord-postgres-"))
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=kortbord", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self._start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stop()
        shutil.rmtree(self._folder)

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """Stop as in a crash, and start again afterwards."""
        self._stop()
        try:
            yield
        finally:
            self._start()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Freeze the cluster's processes, while the kernel keeps their connections alive."""
        first = psutil.Process(int((self._folder / "data/postmaster.pid").read_text().split()[0]))
        first.suspend()
        processes = [first, *first.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    def create_database(self) -> str:
        """The address of a new, empty database."""
        import psycopg

        name = f"test{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def _stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _url(self, name: str) -> str:
        return f"postgresql://kortbord@127.0.0.1:{self._port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        result = subprocess.run(
            [self._binaries / program, "--pgdata=data", *arguments],
            cwd=self._folder,
            user=self._user,
            env={"LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
