"""Rummy's Nordic house rules, and how a seat stands in a deal."""

import re

from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import prefer, stage
from tests.browser.table.positions import offers, others_meld, view

CHANGE_SETTINGS = "async (to) => (await import('/static/js/device/settings.js')).changeSettings(to)"


def test_a_squared_pile_hides_its_older_cards_everywhere(table, server):
    policy = prefer("draw", "discard")
    staged = stage(server, "danish-500", until=offers("take 5"), policy=policy, pile_visible="top")
    *older, top = view(staged.deal)["pile"]
    table.page.clock.install()
    table.open(staged.link(0))
    expect(table.pile).to_have_count(1)
    expect(table.page.locator(".pile")).to_have_accessible_name("Discard pile, 5 cards")
    expect(table.page.locator(f".pile [card='{top}']")).to_be_visible()
    moves = table.open_menu("log").locator("li")
    expect(moves.filter(has_text="discards a card")).to_have_count(3)
    expect(moves.filter(has_text="discards the")).to_have_count(1)
    table.close_sheet()
    assert {*older, top} <= set(table.press("take-pile").cards())

    # Nor does what a screen reader was told stay in the page.
    spoken = table.page.locator("body > [aria-live].visually-hidden p")
    expect(spoken.first).to_be_attached()
    table.page.clock.fast_forward(10_000)
    expect(spoken).to_have_count(0)


def test_the_first_turn_says_that_nothing_can_be_melded_yet(table, server):
    table.open(stage(server, first_meld="second_turn", deals=3).link(0)).play("draw")
    expect(table.status).to_contain_text("No melds on your first turn")
    expect(table.page.locator(".top-bar")).to_contain_text("3 deals")


def test_each_price_for_the_pile_is_spelled_out(table, server):
    prices = {
        "any_new_meld": ("You must lay a new meld this turn.", 0),
        "three_with_taken": ("Lay 3 more cards this turn, including one of the cards marked", 3),
    }
    for duty, (sentence, marks) in prices.items():
        staged = stage(server, until=offers("take 3"), pile_duty=duty, unmet_duty="fine")
        table.open(staged.link(0)).press("take-pile")
        expect(table.status).to_contain_text(sentence)
        expect(table.page.locator(".hand .card-tag")).to_have_count(marks)


def test_points_laid_and_ones_own_fine_are_shown(table, server):
    def policy(deal, seat):
        return prefer("take 3", "draw", "discard")(deal, 0) if seat == 0 else others_meld(deal, 1)

    staged = stage(
        server,
        "danish-500",
        until=lambda deal: deal.view().fines[0] == 1 and deal.view().melds,
        policy=policy,
    )
    table.open(staged.link(0))
    laid = view(staged.deal)["laid_points"][1]
    expect(table.page.locator(".seat-strip .laid-points")).to_have_text(f"+{laid}")
    expect(table.page.locator(".dock .seat-badge")).to_contain_text("Fine: 50")


def test_the_aid_marks_the_melds_in_the_hand(table, server):
    staged = stage(server, until=offers("meld"))
    table.open(staged.link(0))
    expect(table.page.locator(".meld-ribbon")).to_have_count(0)
    table.page.evaluate(CHANGE_SETTINGS, {"markMelds": True})
    meld, *_ = melds = view(staged.deal)["hand_melds"]
    expect(table.page.locator(".meld-ribbon")).to_have_count(sum(map(len, melds)))
    expect(table.card(meld[0])).to_have_accessible_name(re.compile("in meld 1"))


def test_the_danish_call_is_500(new_phone, server):
    table = RummyPage(new_phone("da")).open(stage(server, "danish-500").link(0))
    call, draw = table.action("call"), table.action("draw")
    expect(call).to_have_text("500!")
    assert call.bounding_box()["width"] < draw.bounding_box()["width"]
    expect(call).not_to_contain_class("primary")
