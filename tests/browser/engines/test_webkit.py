"""The pages in Safari's engine."""

import pytest

from tests.browser.tapping import SHORT_DEALS, play_deal, sit_down


def test_swedish_pages_come_to_life_when_translations_are_slow(server, slow_network, new_webkit):
    network = slow_network(server, latency=0, delays={"/messages/": 0.3})
    webkit = new_webkit("sv", base_url=network.url)
    for _ in range(3):
        webkit.goto("/new")
        webkit.wait_for_selector("main form select, main form input")
        webkit.tap("[data-open-settings]")
        assert "Inställningar" in webkit.text("dialog[open]")


@pytest.mark.parametrize("family", SHORT_DEALS)
def test_a_deal_is_played_to_its_end(new_webkit, family):
    webkit = new_webkit("da")
    webkit.goto("/")
    sit_down(webkit, **SHORT_DEALS[family])
    assert webkit.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert play_deal(webkit)["result"]
