"""A second tap is never a second move, and no intention is dropped in silence."""

import pytest
from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import offered, prefer, stage
from tests.browser.table.positions import offers, others_meld

GAP_MS = 400
# The page's own timers space the taps, so that a busy machine cannot stretch the gap.
CLOCK_START = 1_800_000_000


def stop_the_clock(table):
    table.page.clock.install(time=CLOCK_START)
    table.page.clock.pause_at(CLOCK_START + 1000)


def tap_twice(table, target, corner=False):
    """Two taps on one spot, with the first one's move on screen before the second."""
    box = target.bounding_box()
    spot = (11, 18) if corner else (box["width"] / 2, box["height"] / 2)
    x, y = box["x"] + spot[0], box["y"] + spot[1]
    version = table.version
    stop_the_clock(table)
    table.page.touchscreen.tap(x, y)
    expect(table.root).not_to_have_attribute("data-version", str(version))
    table.page.clock.run_for(GAP_MS)
    table.page.touchscreen.tap(x, y)
    table.page.clock.resume()
    table.settle()


def moves_since(table, staged):
    return [entry["move"] for entry in table.state()["view"]["log"][len(staged.deal.events) :]]


def test_golfs_draw_does_not_also_discard(table, server):
    staged = stage(server, "golf-6", until=offers("draw"), policy=prefer("flip"))
    table.open(staged.link(0))
    tap_twice(table, table.action("draw"))
    assert moves_since(table, staged) == ["draw"]
    table.press("discard")
    assert moves_since(table, staged) == ["draw", "discard"]


def test_putting_the_cards_down_does_not_also_move(table):
    table.create("golf-4", ["human", "beginner"])
    expect(table.action("ready")).to_be_visible()
    table.wait_for_turn()
    tap_twice(table, table.action("ready"))
    assert [entry for entry in table.state()["view"]["log"] if entry["seat"] == 0] == []


def test_the_card_that_wins_a_trick_does_not_also_lead(table, server):
    def winner(deal):
        if deal.to_act[0] != 0 or len(deal.view(0).to_dict()["trick"]) != 2:
            return None
        move, after = offered(deal, 0)[0], deal.copy()
        after.play(0, move)
        return not after.is_over and after.to_act[0] == 0 and move

    policy = prefer("bid 6S", "pass", "bury", "play")
    staged = stage(server, "five-hundred", ("Eva", "Bo", "Cy"), until=winner, policy=policy)
    move = winner(staged.deal)
    table.open(staged.link(0))
    tap_twice(table, table.card(move.split()[1]), corner=True)
    assert moves_since(table, staged) == [move]


@pytest.mark.parametrize("how", ["tap", "key"])
def test_rummys_draw_does_not_discard_a_raised_card(table, server, how):
    staged = stage(server)
    table.open(staged.link(0)).select(table.cards()[:1])
    if how == "tap":
        tap_twice(table, table.action("draw"))
    else:
        stop_the_clock(table)
        table.action("draw").press("Enter")
        expect(table.hand).to_have_count(8)
        table.page.clock.run_for(GAP_MS)
        table.action("discard").press("Enter")
        table.page.clock.resume()
    assert moves_since(table.settle(), staged) == ["draw"]


def test_a_call_replaces_a_draw_that_waits_for_the_pause(new_phone, start_server):
    def discard_to_call(deal):
        if deal.to_act[0] != 1:
            return None
        for move in offered(deal, 1):
            after = deal.copy()
            after.play(1, move)
            if [m for m in offered(after, 0) if m.startswith("call")] == ["call 1"]:
                return move
        return None

    server = start_server(pace=10)
    staged = stage(server, "danish-500", until=discard_to_call, policy=others_meld)
    eva, bo = (RummyPage(new_phone(base_url=server.url)).open(staged.link(n)) for n in (0, 1))
    discard = discard_to_call(staged.deal)
    bo.play(discard)
    eva.action("draw").tap()
    expect(eva.status).to_contain_text("the others may still call")
    eva.press("call")
    assert moves_since(eva, staged) == [discard, "call 1"]


def test_another_move_while_one_is_on_its_way_is_answered(table, server):
    table.open(stage(server).link(0))
    table.page.route("**/moves", lambda route: None)
    table.action("draw").tap()
    table.tap_card(table.pile.last)
    expect(table.note).to_contain_text("your last move is on its way")


def test_a_setting_that_failed_to_save_does_not_look_saved(new_phone, server):
    table = RummyPage(new_phone(may_fail_requests=True)).open(stage(server).link(0))
    hints = table.open_menu("table-settings").get_by_role("switch", name="Hints")
    table.page.route("**/settings", lambda route: route.abort())
    hints.tap()
    expect(table.page.locator(".toast.error")).to_be_visible()
    expect(hints).to_be_checked()


def test_back_closes_one_sheet_at_a_time_and_then_leaves(table, server):
    table.page.goto("/")
    table.open(stage(server).link(0)).open_menu("players")
    table.page.go_back()
    expect(table.page.locator("dialog")).to_have_count(0)
    expect(table.hand).to_have_count(7)

    table.press("menu").close_sheet()
    table.page.evaluate("history.back()")
    expect(table.page.locator(".hero")).to_be_visible()
