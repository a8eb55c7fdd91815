"""Tables whose host goes missing, in the lobby and in a match on iPhones on a bad line."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import SETTLED, TablePage
from tests.browser.tapping import play_move, state_of
from tests.servers import Server, wait_for

SHORT_MATCH = {"hand_size": 13, "deals": 2}
MOST_STEPS = 200
SHORT_MINUTE = """
from kortbord.cli import main
from kortbord.tables.model.people import presence
presence.GONE_AFTER = 3.0
main()
"""


class HastyServer(Server):
    """Counts someone as gone after seconds, so that the test need not sit out the minute."""

    def command(self) -> list[str]:
        return [sys.executable, "-c", SHORT_MINUTE, "serve"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with HastyServer(tmp_path_factory.mktemp("server")) as server:
        yield server


def test_a_guest_starts_the_game_when_the_host_has_left_the_lobby(new_phone):
    eva = TablePage(new_phone()).create("femhundra", ["human"] * 3, manual_start=True)
    bo = TablePage(new_phone()).join(eva.link, "Bo")
    expect(bo.action("start")).to_have_count(0)
    eva.page.close()
    expect(bo.root).to_contain_text("Eva is away, so you can do what the host does.")
    expect(bo.press("start").hand).to_have_count(7)


def test_a_lone_player_who_lost_the_token_gets_the_seat_back(new_phone):
    lost = TablePage(new_phone()).create("femhundra", ["human", "beginner"])
    link, hand = lost.link, lost.cards()
    lost.page.close()
    found = TablePage(new_phone()).open(link).press("claim-0")
    expect(found.hand).to_have_count(7)
    assert found.cards() == hand


def come_in(screen, link, name):
    screen.goto(link)
    screen.fill("form input:not([type=radio])", name)
    screen.tap("[data-action=join]")


def test_a_match_goes_on_without_its_host_and_with_a_latecomer(
    new_phone, new_webkit, server, slow_network
):
    line = slow_network(server, latency=0.15).url
    eva = TablePage(new_phone("sv-SE"))
    eva.create("femhundra", ["human", "human", "beginner"], options=SHORT_MATCH)
    link = eva.link
    bo = new_webkit("sv", base_url=line)
    come_in(bo, link, "Bo")
    eva.wait_for_turn()
    eva.page.close()
    wait_for(lambda: "Väntar på Eva (borta)" in bo.text(".status"))

    cy = new_webkit("sv", base_url=line)
    come_in(cy, link, "Cy")
    assert "Cy vill vara med" in bo.text(".banner")
    bo.tap("[data-action=approve]")
    cy.wait_for_selector(".hand")
    bo.tap("#table [data-action=stand-in]")

    screens = {1: bo, 2: cy}
    for _ in range(MOST_STEPS):
        state = wait_for(lambda: awaiting(state_of(bo), screens))
        if state["is_over"]:
            break
        screen = screens[next(seat for seat in state["waiting_for"] if seat in screens)]
        if state["phase"] == "playing":
            play_move(screen)
        else:
            screen.tap("dialog [data-action=ready]")
            screen.wait_for_selector(f"{SETTLED}:not(:has([data-action=ready]))")

    assert [seat["name"] for seat in state["seats"]] == ["Eva", "Bo", "Cy"]
    assert len(state["sheet"]) == SHORT_MATCH["deals"]
    for screen in screens.values():
        assert "vinner!" in screen.text("dialog .winner")
        assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")


def awaiting(state, screens):
    """The state, once the match is over or waits for one of these people."""
    return state if state["is_over"] or set(state["waiting_for"]) & set(screens) else None
