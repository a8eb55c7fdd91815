import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.conftest import NAMES
from tests.browser.games.players import stop_the_clock
from tests.browser.staging import offered, prefer

PAPER = "rgb(255, 254, 250)"


def auction(*words):
    """Says these words, passes after them, and then plays any plain card."""

    def choose(deal, seat):
        if len(deal.events) < len(words):
            return words[len(deal.events)]
        return prefer("pass", "bury", "partner", "play")(deal, seat)

    return choose


def seen(deal, seat=0):
    return deal.view(seat).to_dict()


def holds(deal, *cards):
    return set(cards) <= set(seen(deal)["hand"])


def leads_with(*cards):
    return lambda deal: seen(deal)["phase"] == "play" and deal.to_act == [0] and holds(deal, *cards)


@pytest.mark.parametrize("players", [4, 3])
def test_a_whole_deal_by_tapping(sit, check_accessibility, players):
    table, policy = sit("five-hundred", players), auction("bid 6S", "bid 6H", "bid 7D")
    for phase in ("auction", "bury", "play"):
        while seen(table.deal)["phase"] != phase:
            table.make(policy(table.deal, table.deal.to_act[0]))
        if players == 4:
            check_accessibility(table.catch_up().page)
    table.play_out(policy)
    headings = ["We", "They"] if players == 4 else ["Eva", "Bo", "Cia"]
    for heading in headings:
        expect(table.sheet).to_contain_text(heading)


def test_an_open_misere_is_shown_to_the_partner_who_sits_out(sit, check_accessibility):
    table = sit(
        "five-hundred",
        4,
        seat=2,
        policy=auction("bid open-misere"),
        until=lambda deal: seen(deal)["open_hand"],
    )
    expect(table.status).to_contain_text("You sit out")
    shown = table.page.locator(".open-hand playing-card").all()
    assert [card.get_attribute("card") for card in shown] == seen(table.deal)["hand"]
    check_accessibility(table.page)


def test_the_grid_shows_values_bidders_and_why_a_bid_is_closed(sit):
    table = sit("five-hundred", 4, seat=1, policy=auction("bid 6H"), until=lambda deal: deal.events)
    expect(table.bid("6H")).to_have_accessible_name("6 hearts, 100 points, bid by Eva")
    expect(table.bid("6NT")).to_be_enabled()
    expect(table.bid("6D")).to_be_disabled()
    table.bid("misere").tap(force=True)
    expect(table.note).to_contain_text(re.compile("misère", re.I))


def test_a_led_joker_asks_for_its_suit_and_then_shows_it(sit):
    table = sit("five-hundred", 4, policy=auction("bid 7NT"), until=leads_with("X"))
    table.tap_card(table.card("X"))
    table.sheet.get_by_role("button", name="clubs").tap()
    expect(table.page.locator(".trick [card='X=C']")).to_be_visible()
    table.expect_move("play X=C")


def test_the_australian_joker_can_be_given_a_suit(sit):
    table = sit("five-hundred-australian", 4, policy=auction("bid 7NT"), until=leads_with("X"))
    table.press("name").sheet.get_by_role("button", name="spades").tap()
    expect(table.card("X")).to_have_accessible_name("joker, counts as spades")
    table.expect_move("name S")


def test_bidding_burying_and_leading_by_keyboard(sit):
    table = sit("five-hundred", 3)
    table.bid("6S").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter", "b"):
        table.page.keyboard.press(key)
    table.expect_move("bid 7C")
    table.make("pass")
    table.make("pass")
    cards = table.catch_up().cards()
    for key in ("Home", *["Enter", "ArrowRight"] * 3, "b"):
        table.page.keyboard.press(key)
    table.expect_move("bury " + " ".join(cards[:3]))
    table.page.keyboard.press("Enter")
    table.expect_move(f"play {cards[3]}")


def test_a_whole_misere_and_stepping_through_it(sit, check_accessibility):
    table = sit("five-hundred", 4, misere="any_time")
    dealt = table.deal.face_up()["hands"]
    table.play_out(auction("bid misere"))
    expect(table.page.locator(".is-far .player")).to_contain_text("Sits out")
    expect(table.page.locator(".contract")).to_contain_text("Misère")

    hands = table.press("replay").sheet.locator(".face-up-hand")
    expect(hands).to_have_count(4)
    for hand, cards in zip(hands.all(), dealt, strict=True):
        assert [card.get_attribute("card") for card in hand.locator("[card]").all()] == cards
    check_accessibility(table.page)


def test_trumps_are_sorted_and_marked_and_can_be_dragged_to_the_table(sit):
    moving = {"reduced_motion": "no-preference"}
    table = sit("five-hundred", 3, phone=moving, until=lambda deal: holds(deal, "X", "JH", "JD"))
    expect(table.page.locator(".hand .card-tag")).to_have_count(0)
    for move in ("bid 7H", "pass", "pass"):
        table.make(move)
    assert table.catch_up().cards()[:3] == ["X", "JH", "JD"]
    expect(table.page.locator(".hand .card-tag")).to_have_count(2)
    expect(table.card("JD")).to_have_accessible_name("jack of diamonds, counts as hearts")

    table.make("bury " + " ".join(table.cards()[-3:]))
    table.drag(table.card("JD"), table.page.locator(".trick"))
    table.expect_move("play JD")
    expect(table.page.locator(".card-flier")).to_have_count(0)
    expect(table.page.locator(".trick [card=JD]")).to_have_css("opacity", "1")


def test_following_suit_to_a_trick_that_then_lingers(sit):
    def must_follow_last(deal):
        return len(seen(deal)["trick"]) == 3 and 1 < len(offered(deal, 0)) < len(seen(deal)["hand"])

    table = sit("five-hundred", 4, policy=auction("pass", "bid 7S"), until=must_follow_last)
    page, legal = table.page, offered(table.deal, 0)
    dimmed = page.locator(".hand .is-dimmed")
    expect(dimmed).to_have_count(len(table.cards()) - len(legal))
    expect(dimmed.last.locator("playing-card")).to_have_css("background-color", PAPER)
    assert dimmed.last.bounding_box()["y"] > table.card(legal[0].split()[1]).bounding_box()["y"]
    dimmed.last.tap(force=True, position={"x": 11, "y": 18})
    expect(table.note).to_contain_text("must follow")
    hinted = table.press("hint").page.locator(".hand .is-hinted")
    assert f"play {hinted.get_attribute('data-key')}" in legal

    stop_the_clock(page)
    table.tap_move(legal[0])
    expect(page.locator(".trick playing-card")).to_have_count(4)
    expect(page.locator(".trick .is-winner")).to_have_count(1)
    page.clock.resume()
    expect(page.locator(".trick playing-card")).to_have_count(0)
    expect(page.locator(".last-trick playing-card")).to_have_count(4)
    table.expect_move(legal[0])
    expect(page.locator(".last-winner")).to_have_text(NAMES[seen(table.deal)["last_winner"]])
    expect(page.locator(".last-move")).to_contain_text("takes the trick")
