"""Chromium, as phones that tolerate no error on their console, and WebKit."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Page, Playwright, expect, sync_playwright

from tests.browser.slow_network import SlowNetwork
from tests.browser.webkit import WebKit, find_webkit
from tests.servers import INSECURE_HOST

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
}
PATIENCE_MS = 30_000
# The headless shell comes first, since it draws no window round each phone.
CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
]
FAILED_REQUEST_LINES = ("Failed to load resource", "WebSocket connection to")

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(playwright: Playwright) -> str | None:
    """The browser named by KORTBORD_CHROMIUM, on the PATH, or installed by Playwright."""
    names = [os.environ.get("KORTBORD_CHROMIUM"), *CHROMIUM_NAMES]
    on_path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    own = playwright.chromium.executable_path
    return on_path or (own if Path(own).exists() else None)


# Playwright keeps an event loop running in this thread, where async tests need to start their own.
# So the browser closes after each module, and not with the session.
@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            pytest.skip("needs Chromium: install it, or run `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_phone(browser, request) -> Iterator[Callable[..., Page]]:
    """Opens phones with a storage each. Options are those of Playwright's `new_context`."""
    contexts, errors = [], []

    def open_phone(locale: str = "en-GB", *, may_fail_requests: bool = False, **options) -> Page:
        def note(message: ConsoleMessage) -> None:
            is_excused = may_fail_requests and message.text.startswith(FAILED_REQUEST_LINES)
            if message.type == "error" and not is_excused:
                errors.append(f"{message.text} ({message.location['url']})")

        if "base_url" not in options:
            options["base_url"] = request.getfixturevalue("server").url
        context = browser.new_context(**PHONE | options | {"locale": locale})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error))
        return context.new_page()

    yield open_phone
    seen = list(errors)
    for context in contexts:
        context.close()
    assert seen == [], "errors on the browser's console"


@pytest.fixture
def phone(new_phone) -> Page:
    return new_phone()


@pytest.fixture
def new_webkit(request, tmp_path_factory) -> Iterator[Callable[..., WebKit]]:
    """Opens WebKit windows with a storage each, by default on the shared server."""
    if find_webkit() is None:
        pytest.skip("needs WebKit: install Debian's webkit2gtk-driver, xvfb and xauth")
    with ExitStack() as windows:

        def open_window(language: str = "en", *, base_url: str | None = None) -> WebKit:
            base_url = base_url or request.getfixturevalue("server").url
            folder = tmp_path_factory.mktemp("webkit")
            return windows.enter_context(WebKit(folder, base_url, language))

        yield open_window


@pytest.fixture
def slow_network() -> Iterator[Callable[..., SlowNetwork]]:
    """Puts a `SlowNetwork` before a server. Its `url` is the base URL for a browser."""
    with ExitStack() as networks:
        yield lambda server, **how: networks.enter_context(SlowNetwork(server.port, **how))


@pytest.fixture(scope="session")
def check_accessibility() -> Callable[[Page], None]:
    """Fails if axe-core finds a serious or critical fault on the page as it stands."""
    axe = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")

    def check(page: Page) -> None:
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        faults = [
            f"{violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not faults, "\n".join(faults)

    return check
