"""A table in Firefox as Debian ships it, which Playwright drives over WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.tapping import SHORT_DEALS, PlaywrightScreen, play_move, sit_down, state_of

NO_EMULATION = dict.fromkeys(
    ["color_scheme", "contrast", "forced_colors", "reduced_motion"], "null"
)


def test_a_deal_starts_and_takes_a_move(server):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if firefox is None:
        pytest.skip("needs Firefox: install Debian's firefox-esr")
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        page, errors = browser.new_page(**NO_EMULATION), []
        page.on("pageerror", errors.append)
        page.goto(f"{server.url}/?lang=sv")
        screen = PlaywrightScreen(page)
        sit_down(screen, **SHORT_DEALS["rummy"])
        before = play_move(screen)
        assert len(state_of(screen)["view"]["hand"]) == len(before["view"]["hand"]) + 1
        assert errors == []
