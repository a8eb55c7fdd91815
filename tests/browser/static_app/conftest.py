"""The app, built once for the whole run, and a phone that has installed it."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.browser.conftest import find_chromium
from tests.browser.static_app.hosting import Device, Host


@pytest.fixture(scope="session")
def built_app(tmp_path_factory, worker_id) -> Path:
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = shared / "static-app"
    with FileLock(shared / "static-app.lock"):
        if not folder.exists():
            command = [sys.executable, "-m", "kortbord", "site", str(folder)]
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode and "Traceback" not in done.stderr:
                pytest.skip(f"needs npm, and the registries once: {done.stderr}")
            assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="module")
def host(built_app, tmp_path_factory) -> Iterator[Host]:
    with Host(tmp_path_factory.mktemp("host")) as host:
        shutil.copytree(built_app, host.folder)
        yield host


@pytest.fixture(scope="module")
def installed(host, tmp_path_factory) -> Iterator[Device]:
    """A first start is slow, so the tests of a module share one phone."""
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            pytest.skip("needs Chromium: install it, or run `playwright install chromium`")
        profile = tmp_path_factory.mktemp("profile")
        with closing(Device(playwright.chromium, chromium, profile, host.url)) as device:
            device.install()
            yield device


@pytest.fixture
def device(installed) -> Iterator[Device]:
    installed.errors.clear()
    installed.visit("/")
    yield installed
    assert installed.errors == []
