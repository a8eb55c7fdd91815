"""WebKit, the engine of every browser on an iPhone, from Debian's webkit2gtk-driver.

Playwright drives only its own build of WebKit, so this one is driven by Selenium.
"""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.servers import PATIENCE_SECONDS, wait_for

NARROWEST = 450
CALL = """const [argument, done] = arguments;
    (async () => (%s))()
        .then((value) => value instanceof Function ? value(argument) : value)
        .then((value) => done({value}), (error) => done({error: `${error}\\n${error.stack}`}));"""
# Where cards overlap, only a corner shows.
REACHABLE_POINT = """(selector) => {
    const target = [...document.querySelectorAll(selector)].find((e) => e.getClientRects().length);
    if (!target || target.disabled) return null;
    target.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
    const {left, top, width, height} = target.getBoundingClientRect();
    for (const [dx, dy] of [[width / 2, height / 2], [11, 18], [5, 8]]) {
        const [x, y] = [Math.round(left + dx), Math.round(top + dy)];
        if (target.contains(document.elementFromPoint(x, y))) return [x, y];
    }
    return null;
}"""


def find_webkit() -> Path | None:
    """WebKitGTK's browser, if it and all that drives it are installed."""
    if shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"):
        return next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    return None


class WebKit:
    """One window with a storage of its own, on a virtual screen. It speaks `language`."""

    def __init__(self, folder: Path, base_url: str, language: str = "en") -> None:
        self.base_url = base_url
        self._folder = folder
        self._language = language
        self.driver: webdriver.Remote | None = None

    def __enter__(self) -> Self:
        port = free_port()
        environment = os.environ | {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
            "XDG_DATA_HOME": str(self._folder),
            "XDG_CACHE_HOME": str(self._folder),
        }
        screen = ["xvfb-run", "-a", "-s", "-screen 0 1400x1100x24"]
        with (self._folder / "webkit.log").open("ab") as log:
            self._process = subprocess.Popen(
                [*screen, "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"],
                env=environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_for(lambda: _is_listening(port))
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(find_webkit())
            options.add_argument("--automation")
            options.timeouts = {"script": PATIENCE_SECONDS * 1000}
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
            self.driver = webdriver.Remote(connection, options=options)
            self.driver.set_window_size(NARROWEST, 760)
            self.goto("/healthz")
            self.driver.add_cookie({"name": "language", "value": self._language, "path": "/"})
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error: object) -> None:
        if self.driver:
            with suppress(WebDriverException):
                self.driver.quit()
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()

    def goto(self, path: str) -> None:
        self.driver.get(self.base_url + path)

    def evaluate(self, script: str, argument: object = None) -> Any:
        """As in Playwright: an expression, or a function of `argument`. Promises are awaited."""
        outcome = self.driver.execute_async_script(CALL % script, argument)
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")

    def wait_for_selector(self, selector: str) -> None:
        wait_for(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))

    def count(self, selector: str) -> int:
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def text(self, selector: str) -> str:
        """The text of the first match, once there is one."""
        self.wait_for_selector(selector)
        return self.evaluate("(s) => document.querySelector(s).innerText", selector)

    def tap(self, selector: str) -> None:
        """Click the first shown match with the real pointer, once nothing covers it."""
        x, y = wait_for(lambda: self.evaluate(REACHABLE_POINT, selector))
        pointer = webdriver.ActionChains(self.driver, duration=0).w3c_actions
        pointer.pointer_action.move_to_location(x, y).click()
        pointer.perform()

    def fill(self, selector: str, text: str) -> None:
        self.wait_for_selector(selector)
        field = self.driver.find_element(By.CSS_SELECTOR, selector)
        field.clear()
        field.send_keys(text)

    def screenshot(self, path: Path) -> None:
        """Grab the whole screen with ImageMagick, since the driver's own screenshots can hang."""
        family = psutil.Process(self._process.pid).children()
        driver = next(child for child in family if child.name() == "WebKitWebDriver")
        command = ["import", "-window", "root", "-trim", str(path)]
        subprocess.run(command, env=driver.environ(), check=True, timeout=PATIENCE_SECONDS)


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
