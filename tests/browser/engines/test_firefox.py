"""A table in Firefox."""

import pytest

from tests.browser.firefox import find_firefox, open_firefox
from tests.browser.table_page import SETTLED
from tests.browser.tapping import REQUEST, SHORT_DEALS, play_move, state_of


@pytest.mark.skipif(find_firefox() is None, reason="needs Firefox: install Debian's firefox-esr")
def test_a_deal_starts_and_takes_a_move(server, tmp_path):
    with open_firefox(tmp_path) as firefox:
        firefox.goto(server.url)
        body = {**SHORT_DEALS["rummy"], "name": "Eva"}
        made = firefox.evaluate(REQUEST, ["POST", "/api/tables", {"body": body}])
        firefox.goto(server.url + "/t/{table}?lang=sv#{token}".format(**made))
        firefox.wait_for_selector(SETTLED)
        held = len(play_move(firefox)["view"]["hand"])
        assert len(state_of(firefox)["view"]["hand"]) == held + 1
        assert firefox.count(".hand .card-button") == held + 1
