"""The app in Safari's engine."""

from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.static_app.hosting import FIRST_START_MS
from tests.browser.table_page import SETTLED
from tests.browser.tapping import REQUEST, play_deal, state_of

SHOWS = """(selector) =>
    document.querySelector("#progress").hidden && !!frames[0].document.querySelector(selector)"""


def enter_page(webkit, selector: str) -> None:
    """Wait from outside the frame, since the driver loses a frame that navigates."""
    webkit.wait_for_selector("iframe")
    patience = WebDriverWait(webkit.driver, FIRST_START_MS / 1000)
    patience.until(lambda _: webkit.evaluate(SHOWS, selector))
    webkit.driver.switch_to.frame(0)


def open_table(webkit, **table) -> None:
    made = webkit.evaluate(REQUEST, ["POST", "/api/tables", {"body": {"name": "Eva", **table}}])
    webkit.driver.switch_to.default_content()
    webkit.evaluate("({table, token}) => { location.hash = `#/t/${table}#${token}`; }", made)
    enter_page(webkit, SETTLED)


def test_it_starts_plays_and_resumes_without_its_host(host, new_webkit):
    webkit = new_webkit(base_url=host.url)
    # Without a GPU, painting animations can leave the page no time for its worker's messages.
    webkit.evaluate("localStorage['kortbord.settings'] = JSON.stringify({reducedMotion: true})")
    webkit.goto("")
    enter_page(webkit, "body > svg")
    host.stop()
    open_table(webkit, rules="golf-4", seats=["human", "casual"], pace="fast")
    result = play_deal(webkit)["result"]

    webkit.driver.switch_to.default_content()
    webkit.driver.refresh()
    enter_page(webkit, SETTLED)
    assert state_of(webkit)["result"] == result
