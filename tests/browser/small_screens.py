"""The sizes at which everything must be legible, and names that strain them."""

from playwright.sync_api import Page

SCREENS = [(360, 640), (375, 553), (640, 360), (667, 331), (844, 390)]
NAMES = (
    "Anne-Mette Østergård",
    "Christoffer Bækgaard",
    "Marie-Louise Højlund",
    "Bedstefar Valdemar",
    "Frederikke Kjærsgård",
    "Wilhelmine Mørkeberg",
    "Oldemor Gudrun",
    "Søren Aabye-Winther",
)


def faults_on_every_screen(page: Page, measure: str) -> list[str]:
    """What `measure` finds at each size, at 100% and 200% text. It is told whether at 100%."""
    faults, first_size = [], page.viewport_size
    browser = page.context.new_cdp_session(page)
    for percent in (100, 200):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(measure, percent == 100)
            faults += [f"{width}x{height} at {percent}%: {fault}" for fault in found]
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.set_viewport_size(first_size)
    return faults
