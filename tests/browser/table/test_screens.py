"""The screens and sheets around the game, each also checked by axe-core."""

import json

from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import stage
from tests.browser.table.positions import offers, others_meld, winning_move

DESKTOP = {"viewport": {"width": 1366, "height": 768}, "is_mobile": False}


def names(table):
    return table.page.locator(".seat-list b")


def test_a_guest_joins_over_plain_http_and_the_host_picks_partners(
    new_phone, server, check_accessibility
):
    host = RummyPage(new_phone())
    host.create("five-hundred", ["human"] * 4, manual_start=True, options={"target": 300})
    guest = RummyPage(new_phone(base_url=server.insecure_url, color_scheme="dark")).open(host.link)
    expect(guest.page.locator(".differences")).to_contain_text("300")
    check_accessibility(guest.page)

    guest.join(host.link, "<b>Bo</b>")
    expect(names(host)).to_have_text(["Eva", "<b>Bo</b>", "Empty seat", "Empty seat"])
    host.action("up").nth(2).tap()
    expect(names(guest)).to_have_text(["Eva", "Empty seat", "<b>Bo</b>", "Empty seat"])
    expect(names(host)).to_have_text(names(guest).all_text_contents())
    host.page.get_by_label("Seat 2").select_option("beginner")
    expect(host.page.locator(".seat-list small").nth(1)).to_have_text("Team 2 · Bot: Beginner")
    expect(host.page.locator(".invitation input")).to_have_value(server.url + host.link)
    check_accessibility(host.page)

    host.press("start")
    expect(guest.hand).to_have_count(10)
    assert guest.state()["seat"] == 2


def test_the_lobby_offers_only_tables_that_the_cards_suffice_for(table):
    # One pack gives thirteen cards to three at most, and the second comes with the fifth player.
    table.create("femhundra", ["human"] * 3, manual_start=True, options={"hand_size": 13})
    expect(names(table.press("add-seat"))).to_have_count(5)
    table.action("remove").last.tap()
    expect(names(table)).to_have_count(3)


def test_a_full_table_offers_watching_and_a_way_back(table, new_phone, server, check_accessibility):
    staged = stage(server)
    table.open(staged.link(0))
    visitor = RummyPage(new_phone()).open(staged.link())
    expect(visitor.root).to_contain_text("This table is full")
    check_accessibility(visitor.page)
    visitor.press("watch")
    expect(visitor.status).to_have_text("Waiting for Eva")
    expect(visitor.hand).to_have_count(0)

    visitor.press("menu").press("sit").press("claim-1")
    expect(table.action("approve")).to_be_visible()
    check_accessibility(table.page)
    table.press("approve")
    expect(visitor.hand).to_have_count(7)


def test_no_two_seats_share_a_mark(table, server):
    table.open(stage(server, seats=("Eva", "Bot 3", "Bo", "Anna", "Ann", "Ana")).link(0))
    table.open_menu("players")
    expect(table.sheet.locator(".seat-mark")).to_have_text(["E", "Bt", "B", "A", "5", "6"])


def test_a_damaged_personal_link_does_not_cost_the_seat(new_phone, server):
    staged, table = stage(server), RummyPage(new_phone(may_fail_requests=True))
    table.open(staged.link(0))
    assert "#" not in table.page.url
    table.page.goto("/healthz")
    expect(table.open(staged.link(0)[:-3]).hand).to_have_count(7)


def test_the_game_and_its_sheets_are_accessible(new_phone, server, check_accessibility):
    seats = ("Eva", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
    staged = stage(server, "danish-500", seats, until=offers("add X", 2), policy=others_meld)
    table = RummyPage(new_phone(**DESKTOP)).open(staged.link(0))
    table.select(["X"])
    expect(table.page.locator(".side-log .move-log")).to_be_hidden()
    check_accessibility(table.page)
    table.page.emulate_media(color_scheme="dark")
    check_accessibility(table.page)

    for keys in (["add"], ["menu", "log"], ["menu", "players"], ["menu", "keyboard"]):
        for key in keys:
            table.press(key)
        check_accessibility(table.page)
        table.close_sheet()


def test_the_end_of_a_match_can_be_looked_back_on(table, server, check_accessibility):
    staged = stage(server, seats=("Eva", "beginner"), until=winning_move, target=50)
    table.open(staged.link(0)).play(winning_move(staged.deal))
    expect(table.sheet).to_contain_text("You win!")
    check_accessibility(table.page)
    expect(table.action("proof")).to_be_hidden()
    table.press("more")
    with table.page.expect_download() as download:
        table.sheet.get_by_role("link", name="Download the record").tap()
    assert len(json.loads(download.value.path().read_text())["deals"]) == 1

    table.press("replay")
    expect(table.sheet.locator(".face-up playing-card[card]")).to_have_count(52)
    table.press("next")
    expect(table.page.locator(".replay-caption")).to_have_text("Eva draws the ten of clubs")
    check_accessibility(table.page)
    table.close_sheet()

    # Whether the bots' search finds a mistake depends on the machine's speed.
    mistake = {"index": 0, "played": "draw", "better": "take 1", "points_lost": 12.34, "why": "So."}
    table.page.route("**/review", lambda route: route.fulfill(json={"mistakes": [mistake] * 2}))
    table.press("review")
    expect(table.sheet.locator(".mistake dd")).to_have_text(
        ["Draw from the stock", "Take 1 card from the pile", "about 12.3"]
    )
    check_accessibility(table.page)
    table.close_sheet()

    table.press("rematch")
    expect(table.root).to_have_attribute("data-phase", "playing")
    assert table.state()["totals"] == [0, 0]
