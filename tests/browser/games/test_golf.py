import re

import pytest
from playwright.sync_api import expect

from tests.browser.staging import offered, prefer

MOVES_BEFORE_KNOCKING = 16


def seen(deal, seat=0):
    return deal.view(seat).to_dict()


def briskly(deal, seat):
    """Uses every power, replaces a face-down card on each other turn, and knocks in the end."""
    view = seen(deal, seat)
    if view["phase"] == "place":
        slot = view["layouts"][seat].index(None)
        return "discard" if view["discard_power"] else f"swap {slot}"
    is_late = len(deal.events) > MOVES_BEFORE_KNOCKING
    start = "knock" if is_late else "draw" if len(deal.events) % 3 else "take"
    return prefer(start, "draw", "flip", "peek", "trade")(deal, seat)


def holding(power):
    return {
        "policy": prefer("draw", "discard", "skip"),
        "until": lambda deal: seen(deal)["discard_power"] == power,
    }


def on_turn(deal):
    return "draw" in offered(deal, 0)


@pytest.mark.parametrize(
    ("preset", "players"), [("golf-6", 3), ("golf-9", 2), ("golf-4", 2), ("cambio", 2)]
)
def test_a_whole_hole_by_tapping(sit, check_accessibility, preset, players):
    table = sit(preset, players)
    while not (table.deal.events and "discard" in offered(table.deal, 0)):
        table.make(briskly(table.deal, table.deal.to_act[0]))
    check_accessibility(table.page)
    table.play_out(briskly)
    assert list(table.faces().values())[-1] == table.deal.face_up()["hands"][0][-1]
    holes = table.sheet.locator(".scorecard tbody tr td:nth-child(2)").all_inner_texts()
    assert [int(hole.replace("−", "-")) for hole in holes] == table.deal.scores


def test_a_matched_column_is_marked_and_the_total_is_shown(sit):
    table = sit("golf-6", 2, policy=briskly, until=lambda deal: seen(deal)["matched"][0])
    view = seen(table.deal)
    for slot in view["matched"][0]:
        expect(table.slot(slot)).to_have_accessible_name(re.compile("matched"))
        expect(table.slot(slot).locator(".match-sign")).to_be_visible()
    total = table.page.locator(".golf-own .golfer-total")
    expect(total).to_have_text(f"Showing {view['visible_totals'][0]}".replace("-", "−"))


def test_a_look_lasts_until_it_is_put_down_and_returns_only_with_the_memory_aid(
    sit, check_accessibility
):
    table = sit("golf-4", 2)
    own = table.deal.face_up()["hands"][0]
    assert table.reload().faces() == {"0.2": own[2], "0.3": own[3]}
    name = table.slot(2).locator("playing-card").get_attribute("aria-label")
    check_accessibility(table.page)
    table.put_down_looks()
    for again in (table.settle, table.reload):
        assert again().faces() == {}
        assert name not in table.page.content()

    table.seats[0].call("PATCH", "/settings", memory_aid=True).raise_for_status()
    assert table.catch_up().faces() == {"0.2": own[2], "0.3": own[3]}
    expect(table.slot(2)).to_have_accessible_name(re.compile("lies face down"))


def test_a_black_king_peeks_and_then_trades(sit):
    table = sit("cambio", 3, **holding("peek_and_trade"))
    table.put_down_looks()
    expect(table.action("discard")).to_contain_text("peek, then trade")
    table.make("discard")
    table.make("peek 2.1")
    assert table.faces() == {"2.1": table.deal.face_up()["hands"][2][1]}
    table.put_down_looks()
    assert table.reload().faces() == {}
    table.slot(3).tap()
    table.expect_move("trade 3 2.1")


def test_a_trade_is_picked_in_either_order(sit):
    table = sit("cabo", 3, **holding("trade"))
    table.make("discard")
    for slot in ("1.0", "2.3", "0.1"):
        table.slot(slot).tap()
    table.expect_move("trade 1 2.3")


def test_a_spectator_sees_the_slots_of_a_trade_but_no_face(sit):
    table = sit("cambio", 3, seat=None, **holding("trade"))
    table.make("discard")
    table.make("trade 1 2.3")
    for slot in ("0.1", "2.3"):
        expect(table.slot(slot)).to_have_accessible_name(re.compile("traded by Eva"))
    expect(table.page.locator(".touch-sign")).to_have_count(2)
    assert table.faces() == {}


def test_dragging_takes_swaps_and_discards(sit):
    moving = {"reduced_motion": "no-preference"}
    table = sit("golf-6", 2, phone=moving, policy=briskly, until=on_turn)
    table.drag(table.heap("pile"), table.slot(5))
    expect(table.root).to_have_attribute("data-turn", "theirs")
    table.deal.play(0, "take")
    table.expect_move("swap 5")
    for move in ("draw", "discard", "draw"):
        table.make(move)
    table.drag(table.heap("held"), table.heap("pile"))
    table.expect_move("discard")


@pytest.mark.parametrize("preset", ["golf-9", "golf-10"])
def test_twelve_layouts_fit_a_phone(sit, preset):
    table = sit(preset, 12)
    expect(table.page.locator(".golfer")).to_have_count(12)
    for golfer in table.page.locator(".golfer").all():
        expect(golfer).to_be_in_viewport(ratio=0.9)
    assert table.slot(0).bounding_box()["width"] >= 1.5 * table.slot("1.0").bounding_box()["width"]


def test_flipping_before_the_starter_and_then_a_turn_by_keyboard(sit):
    table = sit("golf-6", 2, seat=1)

    def type_move(move, *keys):
        for key in keys:
            table.page.keyboard.press(key)
        table.expect_move(move)

    table.slot(0).focus()
    type_move("flip 0", "Enter")
    assert table.faces() == {"1.0": table.deal.face_up()["hands"][1][0]}
    expect(table.status).to_contain_text("Turn up 1 of your cards")
    type_move("flip 3", "ArrowDown", "Enter")
    for move in ("flip 0", "flip 1", "draw", "discard"):
        table.make(move)
    table.catch_up()
    type_move("draw", "d")
    type_move("swap 4", "ArrowRight", "Space")
