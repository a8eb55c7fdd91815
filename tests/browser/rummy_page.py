"""The rummy table as a test drives it."""

from playwright.sync_api import Locator, Page

from tests.browser.table_page import LIFT_SHIELD, TablePage

PREFERENCE = ("meld", "add", "discard", "draw", "stop")
MOST_MOVES = 600


def held_cards(move: str) -> list[str]:
    """The cards that a move takes from the hand."""
    return [word.partition("=")[0] for word in move.split()[1:] if not word.isdigit()]


def simple_move(legal_moves: list[str]) -> str:
    """Lays whatever can be laid, and never takes the pile."""
    return next(move for verb in PREFERENCE for move in legal_moves if move.startswith(verb))


class RummyPage(TablePage):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.pile = page.locator(".pile .card-button")
        self.melds = page.locator(".table-board .meld")
        self.choices = page.locator("dialog[open] .choice")

    def card(self, text: str) -> Locator:
        return self.page.locator(f".hand .card-button:has([card='{text}'])").first

    def select(self, cards: list[str]) -> None:
        """Tap until exactly these cards are chosen."""
        wanted = list(cards)
        chosen = self.hand.evaluate_all("(all) => all.map((card) => card.ariaPressed === 'true')")
        for index, card in enumerate(self.cards()):
            is_wanted = card in wanted
            if is_wanted:
                wanted.remove(card)
            if is_wanted != chosen[index]:
                self.tap_card(self.hand.nth(index))
        assert not wanted, f"{wanted} not in the hand"
        self.settle()

    def play(self, move: str) -> None:
        """Make a move by tapping. Asked where or as what, it takes the first answer."""
        verb, *_, last = move.split() * 2
        if verb in ("draw", "stop"):
            self.press("draw")
        elif verb == "take":
            self.tap_card(self.pile.nth(self.pile.count() - int(last)))
        else:
            self.select(held_cards(move))
            self.press(verb)
        self.settle()
        if self.choices.count():
            self.choices.first.tap()
        elif self.page.locator("dialog[open]:not(.result)").count():
            self.sheet.locator("footer .primary").tap()
        self.settle()

    def play_turn(self) -> None:
        """Draw, lay what can be laid, and discard."""
        move = ""
        while not move.startswith(("discard", "stop")) and self.wait_for_turn():
            move = simple_move(self.state()["legal_moves"])
            self.play(move)

    def play_deal(self) -> None:
        """Play this seat until the deal is over."""
        self.page.evaluate(LIFT_SHIELD)
        for _ in range(MOST_MOVES):
            if not self.wait_for_turn():
                return
            self.play_turn()
        raise AssertionError("the deal did not end")
