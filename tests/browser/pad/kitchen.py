"""Keeping a pad by tapping."""

import re

from playwright.sync_api import Page, expect


def tap(page: Page, *names: str) -> None:
    """Tap buttons by their names, in the open sheet if there is one."""
    for name in names:
        sheet = page.get_by_role("dialog")
        (sheet if sheet.count() else page).get_by_role("button", name=name, exact=True).last.tap()


def start_pad(page: Page, query: str, *names: str) -> None:
    page.goto(f"/pads?{query}")
    if len(names) > 2:
        page.get_by_role("radio", name=str(len(names))).tap()
    for field, name in enumerate(names):
        page.locator("#names input").nth(field).fill(name)
    tap(page, "Start the pad")
    expect_totals(page, *[0] * len(names))


def open_next(page: Page) -> None:
    page.get_by_role("button", name=re.compile("^Write (deal|hole|round)")).click()


def type_scores(page: Page, *scores: int) -> None:
    for side, score in enumerate(scores):
        keys = ["Plus or minus" if key == "-" else key for key in str(score)]
        tap(page, *["Next"] * (side > 0), *keys)


def save(page: Page, button: str = "Save") -> None:
    tap(page, button)
    expect(page.get_by_role("dialog")).to_have_count(0)


def expect_totals(page: Page, *totals: int) -> None:
    expect(page.locator("thead .total")).to_have_text([str(n).replace("-", "−") for n in totals])


def write(page: Page, *scores: int) -> None:
    open_next(page)
    type_scores(page, *scores)
    save(page)


def open_pad(page: Page, rules: str, *names: str, **body) -> str:
    """Open a new pad without tapping, and return its path in the API."""
    pad = page.request.post("/api/pads", data={"rules": rules, "names": names, **body}).json()[
        "pad"
    ]
    page.goto(f"/pads/{pad}")
    expect_totals(page, *[0] * len(names))
    return f"/api/pads/{pad}"
