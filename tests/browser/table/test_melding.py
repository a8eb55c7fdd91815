"""Laying cards, and taking them from the pile."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage, held_cards
from tests.browser.staging import offered, stage
from tests.browser.table.positions import first, offers, others_meld, view


def last_move(table):
    return table.state()["view"]["log"][-1]["move"]


def offered_actions(table):
    buttons = table.page.locator(".action-bar button")
    return buttons.evaluate_all("(all) => all.map((button) => button.dataset.action)")


def shown_cards(meld):
    pictures = meld.locator("playing-card")
    return pictures.evaluate_all("(all) => all.map((card) => card.getAttribute('card'))")


def only_way(deal, verb, size):
    """A move of so many cards that is the only one with that verb for them."""
    if offers("discard")(deal):
        for cards in combinations(view(deal)["hand"], size):
            ways = [str(way) for way in deal.moves_with(0, cards) if str(way).startswith(verb)]
            if len(ways) == 1:
                return ways[0]
    return None


def test_a_long_meld_is_laid_at_once_and_can_be_undone(table, server):
    staged = stage(server, until=lambda deal: only_way(deal, "meld", 4), policy=others_meld)
    move = only_way(staged.deal, "meld", 4)
    hand = table.open(staged.link(0)).cards()
    assert offered_actions(table) == []

    table.select(held_cards(move))
    assert offered_actions(table) == ["meld"]
    table.press("meld")
    assert last_move(table) == move
    assert table.press("undo").cards() == hand


def test_two_cards_laid_off_show_who_scores_them(table, server):
    staged = stage(server, until=lambda deal: only_way(deal, "add", 2), policy=others_meld)
    move = only_way(staged.deal, "add", 2)
    table.open(staged.link(0)).select(held_cards(move))
    meld = table.melds.nth(int(move.split()[-1]))
    expect(meld).to_contain_class("is-target")
    meld.tap()
    table.settle()

    assert last_move(table) == move
    assert set(meld.locator(".meld-band").all_text_contents()) == {"Bo", "E"}
    assert "scored by Eva" in meld.get_attribute("aria-label")


def test_cards_that_make_no_meld_get_the_rule(table, server):
    staged = stage(server, until=lambda deal: offers("discard")(deal) and not offers("meld")(deal))
    table.open(staged.link(0))
    cards = table.cards()[::3]
    table.select(cards)
    assert offered_actions(table) == []
    expect(table.status).to_contain_text(staged.refusal(0, f"meld {' '.join(cards)}"))


def test_a_joker_is_asked_about_and_lies_in_its_place(table, server):
    def fits_both_ends_of_one_run(deal):
        return len(view(deal)["melds"]) == 1 and offers("add X", 2)(deal)

    staged = stage(server, "500-rum", until=fits_both_ends_of_one_run, policy=others_meld)
    table.open(staged.link(0)).select(["X"])
    table.press("add")
    expect(table.sheet).to_contain_text("What does the joker stand for?")
    expect(table.choices).to_have_count(2)
    joker = shown_cards(table.choices.last)[0]
    table.choices.last.tap()
    table.settle()

    assert last_move(table) == f"add {joker} 0"
    assert shown_cards(table.melds.first) == table.state()["view"]["melds"][0]


def test_a_card_that_fits_two_melds_can_be_aimed(table, server):
    def two_ways(deal):
        adds = [move for move in offered(deal, 0) if move.startswith("add")]
        return next(((a, b) for a, b in combinations(adds, 2) if a[:6] == b[:6]), None)

    staged = stage(server, seats=("Eva", "Bo", "Cy"), until=two_ways, policy=others_meld)
    second = two_ways(staged.deal)[1]
    table.open(staged.link(0)).select(held_cards(second))
    table.press("add")
    expect(table.sheet).to_contain_text("Where should it go?")
    table.choices.nth(1).tap()
    table.settle()
    assert last_move(table) == second


def test_a_joker_is_won_with_the_real_card(table, server):
    staged = stage(server, "danish-500", until=offers("swap"), policy=others_meld)
    jokers = table.open(staged.link(0)).cards().count("X")
    table.play(first(staged.deal, "swap"))
    assert table.cards().count("X") == jokers + 1


def test_digging_in_the_pile_makes_the_duty_plain(table, server):
    staged = stage(server, "500-rum", until=offers("take 3"))
    deepest = view(staged.deal)["pile"][-3]
    table.open(staged.link(0)).play("take 3")
    assert last_move(table) == "take 3"
    expect(table.status).to_contain_text("You must meld or lay off the")
    expect(table.card(deepest).locator(".card-tag")).to_have_text("!")


def test_a_pile_that_may_not_be_taken_says_why(table, server):
    staged = stage(server, until=lambda deal: offered(deal, 0) == ["draw"])
    table.open(staged.link(0)).play("take 1")
    expect(table.note).to_have_text(staged.refusal(0, "take 1"))


def test_a_discard_that_costs_a_fine_is_confirmed_first(table, server):
    table.open(stage(server, "danish-500", until=offers("take 3")).link(0)).press("take-pile")
    expect(table.status).to_contain_text("Lay 3 more cards this turn. Otherwise you are fined 50.")
    table.select(table.cards()[:1])
    table.press("discard")
    assert last_move(table) == "take 3"
    table.sheet.get_by_role("button", name="Discard anyway").tap()
    expect(table.root).to_have_attribute("data-turn", "theirs")
    assert table.state()["view"]["fines"] == [1, 0]


def test_open_hands_are_shown(table, server):
    staged = stage(server, "femhundra-kids")
    table.open(staged.link(0))
    shown = shown_cards(table.page.locator(".open-hands"))
    assert shown == view(staged.deal)["open_hands"][1]


def test_a_long_meld_chosen_offline_is_laid_once_the_network_is_back(new_phone, server):
    staged = stage(server, until=lambda deal: only_way(deal, "meld", 4), policy=others_meld)
    move = only_way(staged.deal, "meld", 4)
    table = RummyPage(new_phone(may_fail_requests=True)).open(staged.link(0))
    table.page.context.set_offline(True)
    table.select(held_cards(move))
    table.page.context.set_offline(False)
    table.page.locator("[data-action=meld], [data-action=retry]").tap()
    expect(table.melds.last.locator("playing-card")).to_have_count(4)
    assert last_move(table.settle()) == move
