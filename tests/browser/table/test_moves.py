"""One move at a time, whatever the network does."""

from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import offered, stage
from tests.browser.table.positions import offers, others_meld


def hold_moves(table):
    """Keeps the page's moves from reaching the server, and returns them as they come."""
    held = []
    table.page.route("**/moves", lambda route: held.append(route))
    return held


def wait_until_held(table, held):
    while not held:
        table.page.wait_for_timeout(10)


def test_a_double_tap_is_one_move_and_pending_until_it_is_answered(table, server):
    table.open(stage(server).link(0))
    held = hold_moves(table)
    table.action("draw").tap()
    table.action("draw").tap()
    table.page.locator(".stock button").tap()
    wait_until_held(table, held)
    expect(table.action("draw")).to_have_attribute("aria-busy", "true")
    expect(table.hand).to_have_count(7)

    held[0].continue_()
    expect(table.settle().hand).to_have_count(8)
    assert len(held) == 1


def test_a_move_whose_answer_is_lost_is_resent_and_counts_once(new_phone, server):
    table = RummyPage(new_phone(may_fail_requests=True)).open(stage(server).link(0))
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        if len(sent) == 1:
            route.fetch()
            route.abort()
        else:
            route.continue_()

    table.page.route("**/moves", lose_the_first_answer)
    table.press("draw")
    assert sent == [sent[0]] * 2
    assert [entry["move"] for entry in table.state()["view"]["log"]] == ["draw"]
    expect(table.note).to_have_count(0)


def test_a_race_for_rummy_has_one_winner(new_phone, server):
    def two_can_call(deal):
        return all("call 1" in offered(deal, seat) for seat in (0, 1))

    seats = ("Eva", "Bo", "Cy")
    staged = stage(server, "danish-500", seats, until=two_can_call, policy=others_meld)
    rivals = [RummyPage(new_phone(may_fail_requests=True)).open(staged.link(n)) for n in (0, 1)]
    calls = [hold_moves(rival) for rival in rivals]
    for rival, held in zip(rivals, calls, strict=True):
        rival.action("call").tap()
        wait_until_held(rival, held)
    for held in calls:
        held[0].continue_()
    for rival in rivals:
        expect(rival.settle().hand.first).to_be_visible()

    new_moves = rivals[0].state()["view"]["log"][len(staged.deal.events) :]
    assert [entry["move"] for entry in new_moves] == ["call 1"]
    winner = rivals.pop(new_moves[0]["seat"])
    expect(winner.status).to_contain_text("which you called")
    expect(rivals[0].status).to_contain_text(f"Waiting for {seats[new_moves[0]['seat']]}")


def test_a_wrong_call_looks_like_a_right_one_until_it_is_made(table, server):
    def wrong(deal):
        return deal.calls_open and offers("draw")(deal) and not offers("call")(deal)

    staged = stage(server, "500-rum", until=wrong)
    table.open(staged.link(0))
    expect(table.action("call")).to_contain_class("call")
    expect(table.press("call").note).to_have_text(staged.refusal(0, "call 1"))


def test_moves_are_announced_and_a_hint_lasts_until_the_next(table, server):
    table.open(stage(server, seats=("Eva", "beginner"), until=offers("discard")).link(0))
    table.page.keyboard.press("h")
    expect(table.note).to_contain_class("hint")
    expect(table.page.locator(".hand .is-hinted").first).to_be_visible()

    table.play(f"discard {table.cards()[0]}")
    expect(table.note).to_have_count(0)
    spoken = table.page.locator("body > [aria-live].visually-hidden")
    expect(spoken).to_contain_text("Bot 1 discards the")
    expect(table.page).to_have_title("● Your turn · Femhundra · Kortbord")
