"""Holding cards: their order, their size, and dragging them."""

from playwright.sync_api import expect

from tests.browser.staging import stage
from tests.browser.table.positions import first, hoard, offers, others_meld, view

RANKS = "23456789TJQKA"

# For each card: whether the 24 px square in its corner is on screen, and is that card's own.
CORNERS_ARE_FREE = """(cards) => cards.map((card) => {
    const {x, y} = card.getBoundingClientRect();
    return [[4, 4], [23, 4], [4, 23], [23, 23]].every(
        ([dx, dy]) => card.contains(document.elementFromPoint(x + dx, y + dy)));
})"""


def drag(table, source, target):
    table.page.mouse.move(*corner(source))
    table.page.mouse.down()
    table.page.mouse.move(*corner(target), steps=3)
    table.page.mouse.up()
    table.settle()


def corner(element):
    box = element.bounding_box()
    return box["x"] + 11, box["y"] + 18


def test_thirty_cards_can_each_be_tapped_even_under_a_message(table, server):
    def holds_thirty(deal):
        return deal.to_act[0] == 0 and len(view(deal)["hand"]) == 30

    seats = ("Eva", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
    table.open(
        stage(server, "danish-500", seats, until=holds_thirty, policy=hoard, hand_size=8).link(0)
    )
    table.press("call")
    expect(table.note).to_be_visible()
    assert table.hand.evaluate_all(CORNERS_ARE_FREE) == [True] * 30

    table.select(table.cards())
    expect(table.page.locator(".hand [aria-pressed=true]")).to_have_count(30)
    assert table.page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_order_survives_draws_and_reloads(table, server):
    table.open(stage(server).link(0))
    suits = [card[1] for card in table.cards()]
    assert suits == sorted(suits, key="SHCD".index)

    table.press("sort").reload()
    by_rank = table.cards()
    assert by_rank == sorted(by_rank, key=lambda card: RANKS.index(card[0]))

    drag(table, table.hand.nth(0), table.hand.nth(3))
    table.hand.last.press("Shift+ArrowLeft")
    arranged = [by_rank[index] for index in (1, 2, 3, 0, 4, 6, 5)]
    assert table.cards() == arranged
    expect(table.hand.nth(5)).to_be_focused()

    table.play("draw")
    after_draw = table.cards()
    assert after_draw[:-1] == arranged
    expect(table.hand.last).to_contain_class("is-new")
    assert table.reload().cards() == after_draw


def test_a_turn_by_dragging(table, server):
    def can_add_after_drawing(deal):
        if not offers("draw")(deal):
            return False
        after = deal.copy()
        after.play(0, "draw")
        return offers("add")(after) and len(view(after)["hand"]) > 2

    staged = stage(server, until=can_add_after_drawing, policy=others_meld)
    staged.deal.play(0, "draw")
    add = first(staged.deal, "add")
    _, card, meld = add.split()
    table.open(staged.link(0))

    drag(table, table.page.locator(".stock button"), table.hand.first)
    drag(table, table.card(card), table.melds.nth(int(meld)))
    last = table.cards()[0]
    drag(table, table.hand.first, table.pile.last)

    moves = [entry["move"] for entry in table.state()["view"]["log"][-3:]]
    assert moves == ["draw", add, f"discard {last}"]
