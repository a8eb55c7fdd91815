"""Whole deals against a bot, by tapping and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.rummy_page import MOST_MOVES, held_cards, simple_move
from tests.browser.table.positions import SHORT_DEAL


def shown_scores(table):
    texts = table.sheet.locator(".deal-score").all_text_contents()
    return [int(text.replace("−", "-")) for text in texts]


@pytest.mark.parametrize("preset", ["femhundra", "danish-500", "500-rum"])
def test_a_deal_by_tapping_ends_in_its_count_and_leads_to_the_next(table, preset):
    table.create(preset, ["human", "casual"], options={"target": 10_000})
    table.play_deal()

    expect(table.sheet.locator(".deal-score")).to_have_count(2)
    assert shown_scores(table) == sorted(table.state()["result"]["scores"], reverse=True)
    expect(table.sheet.locator(".score-sheet tbody tr")).to_have_count(1)

    table.press("ready")
    expect(table.page.locator(".top-bar")).to_contain_text("Deal 2")
    expect(table.page.get_by_role("dialog", name="Deal 1")).to_have_count(0)


class Keys:
    """Plays with Tab, the arrows, Space and Enter, and nothing else."""

    def __init__(self, table):
        self.table = table
        self.keyboard = table.page.keyboard

    def go_to(self, selector, key):
        for _ in range(40):
            if self.table.page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            self.keyboard.press(key)
        raise AssertionError(f"{key} never reached {selector}")

    def play(self, move):
        for card in held_cards(move):
            self.go_to(".hand *", "Shift+Tab")
            self.go_to(f"[aria-pressed=false]:has([card='{card}'])", "ArrowRight")
            self.keyboard.press("Space")
            self.table.settle()
        verb = move.split()[0]
        self.go_to(f"[data-action={'draw' if verb == 'stop' else verb}]", "Tab")
        self.keyboard.press("Enter")
        self.table.settle()
        if self.table.choices.count():
            self.keyboard.press("Enter")
            self.table.settle()


def test_a_deal_by_keyboard_alone_never_drops_the_focus(table):
    table.create(**SHORT_DEAL)
    keys = Keys(table)
    for _ in range(MOST_MOVES):
        if not table.wait_for_turn():
            break
        keys.play(simple_move(table.state()["legal_moves"]))
        expect(table.page.locator(":focus")).to_have_count(1)

    expect(table.sheet).to_be_visible()
    keys.go_to("dialog [data-action=ready]", "Tab")
    keys.keyboard.press("Enter")
    expect(table.page.locator(".top-bar")).to_contain_text("Deal 2")
    expect(table.page.locator(":focus")).to_have_count(1)
