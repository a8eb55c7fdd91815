"""Cambio with snaps, and Golf's other house rules."""

import re

from playwright.sync_api import expect

from tests.browser.games.players import double_tap, stop_the_clock
from tests.browser.games.test_golf import seen
from tests.browser.staging import offered, prefer

QUIETLY = prefer("draw", "swap")


def slots_of_the_top_rank(deal):
    rank = seen(deal)["pile"][-1][0]
    hands = deal.face_up()["hands"]
    cards = [
        (f"{seat}.{slot}", card)
        for seat, hand in enumerate(hands)
        for slot, card in enumerate(hand)
    ]
    return [slot for slot, card in cards if card and card[0] == rank]


def only_seat_two_matches(deal):
    return deal.calls_open and [slot[0] for slot in slots_of_the_top_rank(deal)] == ["2"]


def three_phones(sit, new_phone):
    first = sit("cambio-snap", 3, policy=QUIETLY, until=only_seat_two_matches)
    phones = [first, *(first.beside(new_phone(may_fail_requests=True), seat) for seat in (1, 2))]
    first.put_down_looks()
    return [phone.catch_up() for phone in phones]


def test_three_phones_race_and_then_finish_the_round(sit, new_phone, check_accessibility):
    eva, bo, cia = phones = three_phones(sit, new_phone)
    deal = eva.deal
    [match] = slots_of_the_top_rank(deal)
    check_accessibility(eva.page)

    # Eva is wrong, which all can see, and which leaves the race open.
    eva.slot(0).tap()
    eva.expect_move("snap 0.0")
    for phone in phones:
        assert phone.catch_up().faces() == {"0.0": deal.face_up()["hands"][0][0]}
        expect(phone.slot("0.4")).to_have_accessible_name(re.compile("top right.*penalty card"))

    # Bo and Cia are both right, and Bo's snap is the first to arrive.
    late = []
    cia.page.route("**/moves*", lambda route: late.append(route))
    cia.slot(match).tap()
    bo.slot(match).tap()
    bo.expect_move(f"snap {match}")
    expect(cia.page.locator(".slot.is-awaited")).to_be_visible()
    late[0].continue_()
    expect(cia.note).to_be_visible()
    cia.page.unroute("**/moves*")

    bo.slot(3).tap()
    bo.expect_move("give 3")
    for phone in phones:
        expect(phone.catch_up().slot("1.3")).to_have_accessible_name(re.compile("empty"))
        expect(phone.slot(match)).to_have_accessible_name(re.compile("snapped by Bo, given by Bo"))

    while not deal.is_over:
        seat = deal.to_act[0]
        if "knock" in offered(deal, seat):
            expect(phones[seat].catch_up().action("knock")).to_have_text("Cambio!")
        phones[seat].make(prefer("knock", "draw", "swap")(deal, seat))
    assert eva.state()["result"]["scores"] == deal.scores
    expect(eva.sheet.locator(".scorecard thead")).to_contain_text("Round")


def test_the_second_tap_of_a_swap_is_no_snap(sit):
    table = sit("cambio-snap", 2)
    table.make("draw")
    double_tap(table, table.slot(0))
    table.expect_move("swap 0")
    assert "snap 0.0" in table.state()["legal_moves"]


def test_a_tap_in_the_moment_that_snapping_opens_is_no_snap(sit):
    table = sit("cambio-snap", 2, seat=1)
    table.make("draw")
    page, card = table.catch_up().page, table.slot(0).bounding_box()
    stop_the_clock(page)
    table.make("swap 0")
    expect(table.slot(0)).to_contain_class("can-snap")
    page.touchscreen.tap(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
    page.clock.resume()
    table.catch_up().slot(1).tap()
    table.expect_move("snap 1.1")


def test_every_peek_and_trade_since_the_last_turn_stays_readable(sit):
    def is_touched_twice(deal):
        moves = [event.move.text for event in deal.events[-6:]]
        return deal.to_act == [0] and len(deal.events) > 6 and sum("0.0" in m for m in moves) == 2

    def policy(deal, seat):
        return prefer("draw", "discard", "peek 0.0", "trade 0 0.0", "skip")(deal, seat)

    table = sit("cabo", 3, policy=policy, until=is_touched_twice)
    table.make("draw")
    expect(table.slot(0)).to_have_accessible_name(re.compile("by Bo, .* by Cia"))
    first, second = (sign.bounding_box() for sign in table.slot(0).locator(".touch-sign").all())
    assert (
        first["x"] + first["width"] <= second["x"] or second["y"] + second["height"] <= first["y"]
    )
    lines = table.press("trail").sheet.locator("li")
    expect(lines).to_contain_text([re.compile("Bo .*your"), re.compile("Cia .*your")])


def test_an_optional_flip_can_be_declined(sit):
    table = sit(
        "golf-8",
        2,
        policy=prefer("flip", "draw", "discard"),
        until=lambda deal: "skip" in offered(deal, 0),
        flip_is_optional=True,
    )
    expect(table.action("skip")).to_have_text("Turn none up")
    table.make("skip")
    expect(table.page.locator(".last-move")).to_have_text("Eva turns no card up")
