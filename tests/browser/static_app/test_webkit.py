"""The app in Safari's engine."""

from selenium.webdriver.common.by import By

from tests.browser.table_page import SETTLED
from tests.browser.tapping import SHORT_DEALS, play_deal, sit_down, state_of
from tests.servers import wait_for

HAS_STARTED = "!!document.querySelector('iframe') && document.querySelector('#progress').hidden"


def enter_app(webkit) -> None:
    webkit.driver.switch_to.default_content()
    webkit.wait_for_selector("iframe")
    wait_for(lambda: webkit.evaluate(HAS_STARTED))
    webkit.driver.switch_to.frame(webkit.driver.find_element(By.TAG_NAME, "iframe"))
    webkit.wait_for_selector("body > svg")


def test_it_starts_plays_and_resumes_without_its_host(host, new_webkit):
    webkit = new_webkit(base_url=host.url)
    webkit.goto("")
    enter_app(webkit)
    host.stop()
    sit_down(webkit, **SHORT_DEALS["golf"], pace="fast")
    result = play_deal(webkit)["result"]

    webkit.driver.refresh()
    enter_app(webkit)
    webkit.wait_for_selector(SETTLED)
    assert state_of(webkit)["result"] == result
