"""Cards that play themselves in Five Hundred."""

from playwright.sync_api import expect

from tests.browser.games.test_five_hundred import auction, seen
from tests.browser.staging import offered
from tests.browser.table.test_house_rules import CHANGE_SETTINGS


def test_a_forced_card_plays_itself_once_that_is_switched_on(sit):
    policy = auction("pass", "bid 7S")

    def is_forced_next(deal):
        if deal.to_act != [3] or len(deal.view().trick) != 2:
            return False
        after = deal.copy()
        after.play(3, policy(after, 3))
        return len(offered(after, 0)) == 1

    table = sit("five-hundred", 4, policy=policy, until=is_forced_next)
    table.page.evaluate(CHANGE_SETTINGS, {"playForced": True})
    table.make(policy(table.deal, 3))
    table.expect_move(offered(table.deal, 0)[0])


def test_the_rest_are_claimed_only_once_that_is_proved(sit):
    policy = auction("bid 7S")
    unproved = sit(
        "five-hundred", 3, policy=policy, until=lambda deal: deal.view().trick_winners == (0,)
    )
    assert seen(unproved.deal)["claim"] is None
    expect(unproved.status).to_contain_text("Lead a card")
    expect(unproved.action("claim")).to_have_count(0)

    table = sit("five-hundred", 3, policy=policy, until=lambda deal: seen(deal)["claim"])
    deal = table.deal
    expected = seen(deal)["tricks"][0] + len(seen(deal)["hand"])
    table.press("claim")
    while not deal.is_over:
        if deal.to_act == [0]:
            table.expect_move((seen(deal)["claim"] or offered(deal, 0))[0])
        else:
            table.make(policy(deal, deal.to_act[0]))
    assert seen(deal)["tricks"][0] == expected
