"""What the result, the score sheet, the list of moves and a replay say about a deal."""

import re

from playwright.sync_api import expect

from tests.browser.games.conftest import NAMES
from tests.browser.games.test_five_hundred import auction, leads_with, seen
from tests.browser.staging import prefer

CAPTIONS = """(slider) => Array.from({length: slider.max}, (_unused, step) => {
    slider.value = step + 1;
    slider.dispatchEvent(new Event("input"));
    return document.querySelector(".replay-caption").textContent;
})"""


def finish_unseen(table, policy):
    """Finish the deal through the API while the page is closed, which is quick."""
    link = table.link
    table.page.goto("/healthz")
    while not table.deal.is_over:
        for seat in table.seats[0].state()["looking"]:
            table.seats[seat].play("ready")
        seat = table.deal.to_act[0]
        move = policy(table.deal, seat)
        table.seats[seat].play(move)
        table.deal.play(seat, move)
    table.open(link)
    expect(table.action("replay")).to_be_visible()
    return table


def captions(table):
    """One for each move of the finished deal."""
    return table.press("replay").sheet.locator("[type=range]").evaluate(CAPTIONS)[1:]


def test_the_result_says_that_all_passed(sit):
    table = sit("five-hundred", 3)
    table.play_out(auction())
    expect(table.sheet).to_contain_text("All passed, so nobody scores.")
    expect(table.sheet.locator("tbody").last).to_contain_text("No contract")


def test_the_result_says_that_a_side_fell_and_the_sheet_what_it_bid(sit):
    policy = auction("pass", "bid 10NT")
    table = finish_unseen(sit("five-hundred", 4, policy=policy), policy)
    expect(table.sheet).to_contain_text("A side fell to minus 500")
    contract = table.sheet.locator(".deal-contract")
    expect(contract).to_contain_text("Bo")
    expect(contract.get_by_role("img")).to_have_accessible_name("10 no trumps")


def test_the_list_of_moves_can_be_limited_to_the_last_trick(sit):
    table = sit(
        "five-hundred",
        3,
        policy=auction("bid 7S"),
        until=lambda deal: len(deal.view().trick_winners) == 3,
    )
    table.seats[0].call("PATCH", "/settings", last_trick_only=True).raise_for_status()
    moves = table.catch_up().open_menu("log").locator("li")
    expect(moves.filter(has_text="plays the")).to_have_count(3)
    expect(moves.filter(has_text="plays a card")).to_have_count(6)


def test_a_replay_names_each_tricks_winner_and_the_jokers_suit(sit):
    plainly = auction("bid 7NT")

    def policy(deal, seat):
        return prefer("play X=C", plainly(deal, seat))(deal, seat)

    table = finish_unseen(sit("five-hundred", 3, policy=policy, until=leads_with("X")), policy)
    told = " ".join(captions(table))
    assert "Eva plays the joker as clubs" in told
    winners = [NAMES[seat] for seat in seen(table.deal)["trick_winners"]]
    assert re.findall(r"(\w+) takes the trick", told) == winners


def test_a_replay_names_the_cards_drawn_and_swapped(sit):
    def policy(deal, seat):
        return prefer("knock" if deal.events else "draw", "draw", "swap")(deal, seat)

    drew, swapped, *_ = captions(finish_unseen(sit("golf-4", 2), policy))
    card = re.fullmatch(r"Eva draws the (.+)", drew)[1]
    assert re.fullmatch(rf"Eva swaps in the {card} for the \w+ of \w+, top left", swapped)


def test_a_replay_names_the_card_drawn_in_rummy(sit):
    table = finish_unseen(sit("femhundra", 4, hand_size=11), prefer("draw", "discard", "stop"))
    assert re.fullmatch(r"Bo draws the \w+ of \w+", captions(table)[2])
