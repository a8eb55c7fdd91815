"""Five Hundred for two, five and six, and as it is played in Minnesota."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.conftest import NAMES
from tests.browser.games.test_five_hundred import auction, seen


def test_a_minnesota_deal_with_an_inkle_and_a_double_nullo(sit):
    table = sit("five-hundred-american", 4, seat=2)
    policy = auction("bid misere", "pass", "bid double-misere")
    expect(table.bid("6S")).to_have_accessible_name("6 spades, inkle")
    table.make("bid misere")
    expect(table.catch_up().page.locator(".last-move")).to_have_text("Eva bids nullo")
    expect(table.bid("double-misere")).to_contain_text("Double nullo")
    table.play_out(policy)
    expect(table.page.locator(".contract")).to_contain_text("Double nullo")
    assert len(seen(table.deal, 2)["buried"]) == 5


def test_a_deal_with_nothing_but_an_inkle_says_why_nobody_scores(sit):
    table = sit("five-hundred-american", 4)
    table.play_out(auction("bid 6H"))
    expect(table.sheet).to_contain_text("Only inkles were bid, so nobody scores.")


@pytest.mark.parametrize("players", [2, 6])
def test_a_whole_deal_by_tapping(sit, players):
    table = sit("five-hundred", players)
    expect(table.page.locator(".player")).to_have_count(players - 1)
    table.play_out(auction("bid 7D"))


def test_the_contractor_among_five_calls_a_partner_and_plays(sit, check_accessibility):
    policy = auction("bid 7D")
    table = sit(
        "five-hundred", 5, policy=policy, until=lambda deal: seen(deal)["phase"] == "partner"
    )
    check_accessibility(table.page)
    table.make(policy(table.deal, 0))
    expect(table.page.locator(".called-card")).to_contain_text("Not known yet")
    check_accessibility(table.page)
    table.play_out(policy)
    expect(table.page.locator(".called-card")).to_contain_text(NAMES[seen(table.deal)["partner"]])


def test_the_secret_partner_looks_like_any_defender_after_taking_a_trick(sit):
    def is_still_secret(deal):
        holder = next((s for s in range(5) if seen(deal, s)["partner"] == s), None)
        return holder and seen(deal)["partner"] is None and seen(deal)["tricks"][holder]

    def is_in_play(deal):
        return deal.view().trick_winners and is_still_secret(deal)

    table = sit("five-hundred", 5, policy=auction("bid 7D"), until=is_in_play)
    expect(table.page.locator(".tally strong")).to_have_text(
        f"{seen(table.deal)['tricks'][0]} of 7 tricks"
    )
    expect(table.page.locator(".player .seat-tag")).to_have_count(0)
    expect(table.page.locator(".table-board")).not_to_contain_text(re.compile(r"\bWe\b"))
