"""No intention is dropped in silence."""

from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import offered, stage
from tests.browser.table.positions import others_meld


def moves_since(table, staged):
    return [entry["move"] for entry in table.state()["view"]["log"][len(staged.deal.events) :]]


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
