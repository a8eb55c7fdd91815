"""In each game, the second tap of a pair must not land on what the first brought forth."""

from playwright.sync_api import expect

from tests.browser.games.players import double_tap, stop_the_clock
from tests.browser.games.test_five_hundred import auction
from tests.browser.games.test_golf import on_turn
from tests.browser.rummy_page import RummyPage
from tests.browser.staging import offered, stage


def moves_made(table):
    return [entry["move"] for entry in table.state()["view"]["log"]]


def test_golfs_draw_does_not_also_discard(sit):
    table = sit("golf-6", 2, until=on_turn)
    double_tap(table, table.action("draw"))
    assert moves_made(table)[-1] == "draw"
    assert moves_made(table.press("discard"))[-2:] == ["draw", "discard"]


def test_putting_the_cards_down_does_not_also_knock(sit):
    table = sit("golf-4", 2)
    table.seats[1].play("ready")
    double_tap(table.catch_up(), table.action("ready"))
    assert moves_made(table) == []


def test_the_card_that_wins_a_trick_does_not_also_lead_its_neighbour(sit):
    def wins_as_last(deal):
        if deal.to_act != [0] or len(deal.view().trick) != 2:
            return False
        after = deal.copy()
        after.play(0, offered(deal, 0)[0])
        return after.to_act == [0]

    table = sit("five-hundred", 3, policy=auction("pass", "bid 7S"), until=wins_as_last)
    move = offered(table.deal, 0)[0]
    double_tap(table, table.card(move.split()[1]))
    assert moves_made(table)[len(table.deal.events) :] == [move]


def test_rummys_draw_does_not_discard_a_raised_card(phone, server):
    table = RummyPage(phone).open(stage(server).link(0))
    table.select(table.cards()[:1])
    double_tap(table, table.action("draw"))
    assert moves_made(table) == ["draw"]


def test_a_key_pressed_twice_draws_but_does_not_discard(phone, server):
    table = RummyPage(phone).open(stage(server).link(0))
    table.select(table.cards()[:1])
    stop_the_clock(phone)
    table.action("draw").press("Enter")
    expect(table.hand).to_have_count(8)
    phone.clock.run_for(400)
    table.action("discard").press("Enter")
    phone.clock.resume()
    assert moves_made(table.settle()) == ["draw"]
