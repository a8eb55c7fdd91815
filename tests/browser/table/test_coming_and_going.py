"""Seats that outlive a browser's storage, and an evening that goes on whoever comes or goes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import stage
from tests.browser.table.positions import winning_move


@pytest.fixture
def visitor(new_phone):
    return lambda **options: RummyPage(new_phone(**options))


def confirm(table):
    table.sheet.locator("footer .danger").tap()


def test_a_seat_outlives_the_browsers_storage(table, server):
    staged = stage(server)
    with table.page.expect_response("**/api/my-seats/*"):
        hand = table.open(staged.link(0)).cards()
    table.page.evaluate("localStorage.clear()")
    assert sorted(table.reload().cards()) == sorted(hand)

    table.page.evaluate("localStorage.clear()")
    table.page.goto("/")
    expect(table.page.locator("#my-tables .when")).to_have_text(re.compile(r"\d+ \w+ · 0 : 0"))


def test_anothers_personal_link_asks_before_it_replaces_ones_seat(table, server):
    staged = stage(server)
    table.open(staged.link(0)).page.goto(staged.link(1))
    expect(table.sheet).to_contain_text("This is the personal link of Bo")
    table.sheet.get_by_role("button", name="Cancel").tap()
    assert table.settle().state()["seat"] == 0

    table.page.goto(staged.link(1))
    confirm(table)
    expect(table.status).to_have_text("Waiting for Eva (away)")


def test_other_browsers_are_shown_and_can_be_signed_out(visitor, server):
    staged = stage(server)
    eva, thief = visitor().open(staged.link(0)), visitor(may_fail_requests=True)
    link = eva.open_menu("players").locator(".personal-link input")
    stolen = link.input_value()
    thief.open(stolen)
    expect(eva.sheet.locator(".seat-list small").first).to_contain_text("Open in 3 browsers")

    eva.press("sign-out")
    expect(thief.root).to_have_attribute("data-screen", "door")
    expect(link).not_to_have_value(stolen)
    expect(eva.sheet.locator(".seat-list small").first).not_to_contain_text("browsers")
    thief.page.goto(stolen)
    expect(thief.page.locator(".toast")).to_contain_text("no longer opens a seat")
    expect(eva.reload().hand).to_have_count(7)


def test_only_a_connected_owner_is_asked_and_claims_wait_side_by_side(
    visitor, server, check_accessibility
):
    staged = stage(server)
    eva, bo = (visitor().open(staged.link(seat)) for seat in (0, 1))
    eva.open_menu("log")
    first, second = (visitor().open(staged.link()).press("claim-0") for _ in range(2))
    asked = eva.sheet.locator(".banner")
    expect(asked).to_have_count(2)
    expect(asked.first).to_contain_text(first.page.locator(".claim-code").inner_text())
    expect(bo.action("approve")).to_have_count(0)
    check_accessibility(eva.page)

    first.press("cancel-claim")
    expect(first.action("claim-0")).to_be_visible()
    expect(first.page.locator(".toast")).to_have_count(0)
    expect(asked).to_have_count(1)
    eva.press("approve")
    expect(second.hand).to_have_count(7)


def test_a_lone_player_who_lost_the_seat_is_told_when_it_comes_back(table, server):
    table.open(stage(server, seats=("Eva", "beginner")).link()).press("claim-0")
    expect(table.root).to_contain_text("Nobody else can allow it")
    expect(table.page.get_by_role("timer")).to_be_visible()


def test_a_seat_that_is_left_goes_to_a_latecomer_who_can_rename(visitor, server):
    staged = stage(server)
    eva, bo = (visitor().open(staged.link(seat)) for seat in (0, 1))
    hand = sorted(bo.cards())
    bo.open_menu("leave")
    confirm(bo)
    expect(bo.page.locator(".hero")).to_be_visible()
    expect(eva.page.locator(".toast")).to_contain_text("Bo")

    cy = visitor().open(staged.link())
    cy.page.get_by_label("Your name", exact=True).fill("Cy")
    cy.press("join")
    expect(eva.root).to_contain_text("Cy asks to join")
    expect(eva.root.locator(".banner")).to_contain_text(cy.page.locator(".claim-code").inner_text())
    eva.press("approve")
    expect(cy.hand).to_have_count(7)
    assert sorted(cy.cards()) == hand

    cy.open_menu("me").get_by_role("textbox").fill("Cecilia")
    cy.press("save")
    expect(eva.page.locator(".seat-badge[data-seat='1']")).to_contain_text("Cecilia")


def test_the_host_ends_the_table_and_everyone_is_told(visitor, server):
    staged = stage(server)
    eva, bo = (visitor().open(staged.link(seat)) for seat in (0, 1))
    expect(bo.press("menu").action("end")).to_have_count(0)
    bo.close_sheet()
    eva.open_menu("end")
    confirm(eva)
    for table in (eva, bo):
        expect(table.root).to_contain_text("This table has been ended")
        expect(table.action("rematch")).to_have_count(0)


def test_a_break_outlasts_a_reload(visitor, server):
    staged = stage(server)
    visitor().open(staged.link(0))
    bo = visitor().open(staged.link(1))
    bo.open_menu("players").get_by_role("button", name="Take a break").tap()
    expect(bo.sheet).to_contain_text("On a break")
    expect(bo.reload().root).to_contain_text("A bot is playing for you.")
    expect(bo.press("back").page.locator(".banner")).to_have_count(0)


def test_whoever_missed_a_rematch_sees_how_the_match_ended(visitor, server):
    staged = stage(server, until=winning_move, target=50)
    eva = visitor().open(staged.link(0))
    eva.play(winning_move(staged.deal))
    eva.press("rematch")
    expect(eva.root).to_have_attribute("data-phase", "playing")

    bo = visitor().open(staged.link(1))
    expect(bo.page.locator(".banner")).to_contain_text("Eva won")
    bo.press("last-match").close_sheet()
    expect(bo.page.locator(".banner")).to_have_count(0)
    bo.open_menu("matches")
    bo.sheet.locator("[data-action=match-0]").tap()
    expect(bo.sheet.get_by_role("link")).to_have_count(0)
    bo.press("more")
    expect(bo.sheet.get_by_role("link")).to_have_attribute("href", re.compile(r"record\?match=0"))
    bo.action("deal-0").tap()
    bo.page.locator("[data-action=replay]").tap()
    expect(bo.page.locator(".face-up playing-card[card]")).to_have_count(52)


def test_guests_are_told_of_the_clock_at_the_door(table, visitor):
    table.create("femhundra", ["human", "human"], settings={"turn_seconds": 30})
    expect(visitor().open(table.link).root).to_contain_text("30 seconds a move")
