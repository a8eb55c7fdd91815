"""Crowded tables, measured on small screens: in Danish, with long names, and with large text."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.small_screens import NAMES, faults_on_every_screen
from tests.browser.staging import offered, prefer
from tests.browser.table.positions import hoard, offers

MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
ROOMY_SCREENS = [(820, 1100), (1366, 768)]
BIDS_HEARTS = prefer("bid 7H", "pass", "bury", "partner")


def big_hand(size, players):
    """Nobody lays anything, and seat 0 takes the pile once that gives it so many cards."""
    turns, options = size - 8, {"packs": 2, "pile_duty": "three_with_taken"}

    def policy(deal, seat):
        return (hoard if len(deal.events) == 2 * turns else prefer("draw", "discard"))(deal, seat)

    def until(deal):
        return len(deal.events) > 2 * turns

    return "danish-500", players, {"policy": policy, "until": until, **options}


def long_pile(deal):
    return len(deal.events) >= 44 and offers("call", 2)(deal)


def many_melds(deal):
    return offers("draw")(deal) and len(deal.view().melds) >= 8


def last_to_play(deal):
    seen = deal.view()
    return deal.to_act == [0] and seen.last_trick and len(seen.trick) == seen.players - 1


def tricks(players):
    return "five-hundred", players, {"policy": BIDS_HEARTS, "until": last_to_play}


def snaps_blindly(deal, seat):
    is_early = len(deal.events) < 8
    return prefer("snap" if is_early else "draw", "draw", "discard", "trade", "peek")(deal, seat)


def has_snapped(deal):
    return offers("draw")(deal) and len(deal.events) > 8 and deal.view().snaps


def golf(preset, players):
    policy = prefer("flip", "draw", "swap")
    return preset, players, {"policy": policy, "until": lambda deal: "swap 0" in offered(deal, 0)}


SCENES = {
    "22 cards": big_hand(22, 2),
    "26 cards": big_hand(26, 3),
    "36 cards": big_hand(36, 4),
    "long pile": ("500-rum", 3, {"policy": prefer("draw", "discard"), "until": long_pile}),
    "many melds": ("500-rum", 4, {"until": many_melds, "hand_size": 13, "packs": 2}),
    "eight children": ("femhundra-kids", 8, {}),
    "auction": ("five-hundred", 4, {}),
    "four at a trick": tricks(4),
    "two at a trick": tricks(2),
    "five at a trick": tricks(5),
    "six at a trick": tricks(6),
    "six in Minnesota": ("five-hundred-american", 6, {}),
    "calling a partner": ("five-hundred", 5, {"policy": BIDS_HEARTS, "until": offers("alone")}),
    "snaps": ("cambio-snap", 4, {"policy": snaps_blindly, "until": has_snapped}),
    "six-card golf": golf("golf-6", 4),
}


def open_scene(sit, scene, **phone):
    preset, players, position = SCENES[scene]
    table = sit(preset, players, names=NAMES, phone={"locale": "da", **phone}, **position)
    table.put_down_looks()
    return table.catch_up()


@pytest.mark.parametrize("scene", SCENES)
def test_everything_can_be_read_beside_a_hint(sit, scene):
    table = open_scene(sit, scene)
    faults = (
        faults_on_every_screen(table.page, MEASURE)
        if scene in ("26 cards", "four at a trick")
        else []
    )
    table.action("hint").dispatch_event("click")
    expect(table.note).to_be_attached()
    assert faults + faults_on_every_screen(table.settle().page, MEASURE) == []


@pytest.mark.parametrize(
    ("scene", "player", "middle"),
    [
        ("many melds", ".player", ".rummy-piles"),
        ("four at a trick", ".player", ".trick"),
        ("six-card golf", ".golf-others .golfer", ".golf-own"),
    ],
)
def test_players_sit_round_a_tablet_and_a_desktop(sit, scene, player, middle):
    page = open_scene(sit, scene).page
    for width, height in ROOMY_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MEASURE, True) == []
        left, far, right = (seat.bounding_box() for seat in page.locator(player).all())
        centre = page.locator(middle).bounding_box()
        assert left["x"] + left["width"] <= centre["x"] <= right["x"] - centre["width"]
        assert far["y"] + far["height"] <= centre["y"]


def test_melds_are_as_large_as_fits_without_scrolling(sit):
    phone = sit("femhundra", 3, names=NAMES, until=lambda deal: len(deal.view().melds) == 3).page
    card = phone.locator(".meld playing-card").first
    for (width, height), least in {(360, 640): 36, (820, 1100): 80, (1366, 768): 80}.items():
        phone.set_viewport_size({"width": width, "height": height})
        assert phone.evaluate(MEASURE, True) == []
        assert card.bounding_box()["width"] >= least
        assert phone.locator(".table-board").evaluate("(b) => b.scrollHeight <= b.clientHeight")


def test_the_width_of_melds_is_worked_out_once_and_not_for_each_card(sit):
    card = open_scene(sit, "many melds").page.locator(".meld playing-card").first
    expect(card).to_have_css("--fitted-width", re.compile(r"^[\d.]+px$"))


def test_the_others_cards_are_large_enough_to_snap_on_a_phones_side(sit):
    page = open_scene(sit, "snaps", viewport={"width": 667, "height": 331}).page
    assert page.locator(".golf-others .slot").first.bounding_box()["width"] >= 38


def test_the_calls_on_a_long_pile_can_be_read(sit):
    table = open_scene(sit, "long pile").press("call")
    expect(table.sheet.locator(".choice").first).to_be_visible()
    expect(table.page.locator(".tap-shield:visible")).to_have_count(0)
    assert faults_on_every_screen(table.page, MEASURE) == []


def test_a_swipe_that_starts_on_the_pile_scrolls_the_board(sit):
    table = open_scene(sit, "many melds", viewport={"width": 375, "height": 553})
    page, top = table.page, table.page.locator(".pile .card-button").last
    version, box = table.version, top.bounding_box()
    expect(top).to_have_css("touch-action", "pan-y")
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
        finger = {"x": box["x"] + 10, "y": box["y"] + 30 - 15 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".table-board")).not_to_have_js_property("scrollTop", 0)
    assert table.settle().version == version


def test_a_hint_marks_one_card_and_not_those_that_cover_it(sit):
    hinted = open_scene(sit, "four at a trick").press("hint").page.locator(".is-hinted")
    expect(hinted).to_have_css("outline-width", "0px")
    expect(hinted.locator("playing-card")).to_have_css("outline-offset", "-2px")
