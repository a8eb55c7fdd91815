"""Firefox as Debian ships it, driven over WebDriver BiDi.

Playwright sends it commands that it does not know, and Selenium needs a driver that Debian lacks.
"""

import json
import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from selenium.webdriver.common.utils import free_port
from websockets.sync.client import ClientConnection, connect

from tests.browser.webkit import REACHABLE_POINT
from tests.servers import PATIENCE_SECONDS, wait_for


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    """A tab of a running Firefox, as a `screen` for tests/browser/tapping.py."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def goto(self, url: str) -> None:
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, script: str, argument: object = None) -> Any:
        """As in Playwright: an expression, or a function of `argument`. Promises are awaited."""
        expression = f"""Promise.resolve({script})
            .then((value) => value instanceof Function ? value({json.dumps(argument)}) : value)
            .then((value) => JSON.stringify(value ?? null))"""
        target = {"context": self._tab}
        outcome = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def count(self, selector: str) -> int:
        return self.evaluate("(s) => document.querySelectorAll(s).length", selector)

    def wait_for_selector(self, selector: str) -> None:
        wait_for(lambda: self.count(selector))

    def tap(self, selector: str) -> None:
        """Click the first shown match with the real pointer, once nothing covers it."""
        x, y = wait_for(lambda: self.evaluate(REACHABLE_POINT, selector))
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *click]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._tab, actions=[mouse])

    def _send(self, method: str, **params: object) -> dict:
        """No events are subscribed to, so the next message is the answer."""
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def open_firefox(profile: Path) -> Iterator[Firefox]:
    port, log = free_port(), profile / "firefox.log"
    options = ["--headless", "--profile", str(profile), f"--remote-debugging-port={port}"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [find_firefox(), *options], stdout=output, stderr=output, start_new_session=True
        )
    try:
        wait_for(lambda: b"WebDriver BiDi listening" in log.read_bytes())
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=None) as socket:
            yield Firefox(socket)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
