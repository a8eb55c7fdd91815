"""A real `kortbord serve` in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar
from urllib.request import ProxyHandler, build_opener

T = TypeVar("T")

INSECURE_HOST = "kortbord.test"
PATIENCE_SECONDS = 90


def wait_for(condition: Callable[[], T]) -> T:
    """The condition's first true value. The patience is only there to end a failing test."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {condition}")
        time.sleep(0.02)
    return value


class Server:
    """A server on a free loopback port. Settings are named as in `Settings`."""

    def __init__(self, folder: Path, **settings: object) -> None:
        defaults = {"database": folder / "kortbord.db", "pace": 0, "bot_think": 0.05, "port": 0}
        self.settings = defaults | settings
        self._log = folder / "server.log"
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def port(self) -> int:
        return int(self.settings["port"])

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def insecure_url(self) -> str:
        """The server under a name that the tests' Chromium maps to loopback but does not trust."""
        return f"http://{INSECURE_HOST}:{self.port}"

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        """All that it has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8")

    def command(self) -> list[str]:
        return [sys.executable, "-m", "kortbord", "serve"]

    def start(self) -> Self:
        """Start, or start again on the same port and database, and wait until it answers."""
        environment = {k: v for k, v in os.environ.items() if not k.startswith("KORTBORD_")}
        environment |= {f"KORTBORD_{k.upper()}": str(v) for k, v in self.settings.items()}
        with self._log.open("ab") as log:
            earlier = len(self.log)
            self._process = subprocess.Popen(
                self.command(),
                env=environment | {"LANGUAGE": "en", "PYTHONUTF8": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.settings["port"] = wait_for(lambda: self._announced_port(earlier))
        direct = build_opener(ProxyHandler({}))
        direct.open(f"{self.url}/healthz", timeout=PATIENCE_SECONDS).close()
        return self

    def kill(self) -> None:
        """SIGKILL, for the server and its bot workers."""
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Ask it to shut down, and return its exit code."""
        self._process.send_signal(how)
        code = self._process.wait(PATIENCE_SECONDS)
        self.kill()
        return code

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_error: object) -> None:
        self.kill()

    def _announced_port(self, earlier: int) -> str | None:
        if self._process.poll() is not None:
            raise RuntimeError(f"the server did not start:\n{self.log}")
        found = re.search(r"http://\S+:(\d+)\s", self.log[earlier:])
        return found[1] if found else None
