"""A staged deal in which one seat taps in a browser and the others use the API.

Every move is also made on a deal of the test's own, which the table must then agree with.
"""

from datetime import datetime, timedelta

import httpx2
from playwright.sync_api import Locator, Page, expect

from tests.browser.staging import Policy, Staged
from tests.browser.table_page import CORNER, LIFT_SHIELD, TablePage
from tests.servers import wait_for
from tests.web.tables.calls import Seat


class Player(TablePage):
    def __init__(self, page: Page, client: httpx2.Client, staged: Staged, seat: int | None) -> None:
        super().__init__(page)
        self.deal, self.seat = staged.deal, seat
        self._client, self._staged = client, staged
        self.seats = [Seat(client, staged.id, token) for token in staged.tokens]
        self.seats[0].call("PATCH", "/settings", pace="fast").raise_for_status()
        self.open(staged.link(seat))
        if seat is None:
            self.press("watch")

    def beside(self, page: Page, seat: int):
        """Another seat of the same deal, on a phone of its own."""
        return type(self)(page, self._client, self._staged, seat)

    def tap_move(self, move: str) -> None:
        raise NotImplementedError

    def make(self, move: str) -> None:
        """Make the next move: by tapping if it is this seat's, and otherwise through the API."""
        seat = self.deal.to_act[0]
        if seat == self.seat:
            self.catch_up().tap_move(move)
            self.expect_move(move)
        else:
            self.seats[seat].play(move)
            self.deal.play(seat, move)

    def put_down_looks(self) -> None:
        for seat in self.seats[0].state()["looking"]:
            if seat == self.seat:
                self.catch_up().press("ready")
                expect(self.action("ready")).to_have_count(0)
            else:
                self.seats[seat].play("ready")

    def expect_move(self, move: str) -> None:
        """Check that what was just done in the browser made exactly this move."""
        known = len(self.deal.events)
        made = wait_for(lambda: self.seats[self.seat].state()["view"]["log"][known:])
        self.deal.play(self.seat, move)
        assert [entry["move"] for entry in made] == [self.deal.events[-1].move.text]
        self.catch_up()

    def catch_up(self):
        """Wait until the page shows the server's latest state."""
        version = self.seats[0].state()["version"]
        expect(self.root).to_have_attribute("data-version", str(version))
        return self.settle()

    def play_out(self, policy: Policy) -> None:
        """Finish the deal, and check that it is counted as the engine counts it."""
        self.page.evaluate(LIFT_SHIELD)
        while not self.deal.is_over:
            self.make(policy(self.deal, self.deal.to_act[0]))
        self.catch_up()
        expect(self.action("replay")).to_be_visible()
        assert self.state()["result"]["scores"] == self.deal.scores

    def drag(self, card: Locator, target: Locator) -> None:
        card.drag_to(target, source_position=CORNER, force=True)
        self.settle()


class FiveHundredPlayer(Player):
    def card(self, text: str) -> Locator:
        return self.page.locator(f".hand [data-key='{text}']")

    def bid(self, name: str) -> Locator:
        return self.page.locator(f".bid-cell[data-key='{name}']")

    def tap_move(self, move: str) -> None:
        verb, *words = move.split()
        if verb == "play":
            self.tap_card(self.card(words[0]))
            return
        for word in words:
            if verb == "partner":
                self.page.locator(f".partner-grid [data-key='{word}']").tap()
            else:
                self.tap_card(self.bid(word) if verb == "bid" else self.card(word))
        self.press(verb)


class GolfPlayer(Player):
    def slot(self, name: str | int) -> Locator:
        """A slot as the moves write it: "1.3", or 3 for one's own."""
        place = name if "." in str(name) else f"{self.seat}.{name}"
        return self.page.locator(f".golf [data-place='{place}']")

    def heap(self, name: str) -> Locator:
        return self.page.locator(f".golf [data-place={name}]")

    def faces(self) -> dict[str, str]:
        """The card in each slot whose face is drawn."""
        cards = self.page.locator(".golf-layout [card]")
        pairs = "(all) => all.map((c) => [c.parentElement.dataset.place, c.getAttribute('card')])"
        return dict(cards.evaluate_all(pairs))

    def tap_move(self, move: str) -> None:
        verb, *slots = move.split()
        for slot in slots:
            self.slot(slot).tap()
        if verb in ("draw", "take"):
            self.heap("stock" if verb == "draw" else "pile").tap()
        elif not slots:
            self.press(verb)

    def make(self, move: str) -> None:
        self.put_down_looks()
        super().make(move)


def stop_the_clock(page: Page) -> None:
    page.clock.install()
    page.clock.pause_at(datetime.now() + timedelta(hours=1))


def double_tap(table: TablePage, target: Locator) -> None:
    """Tap twice on one spot, the second time as soon as the first tap's move is on the screen.

    The page's clock stands still meanwhile, so the taps are 0.4 s apart on the slowest machine.
    """
    page, version = table.page, table.version
    target.tap(trial=True, position=CORNER)
    box = target.bounding_box()
    spot = box["x"] + CORNER["x"], box["y"] + CORNER["y"]
    stop_the_clock(page)
    page.touchscreen.tap(*spot)
    expect(table.root).not_to_have_attribute("data-version", str(version))
    page.clock.run_for(400)
    page.touchscreen.tap(*spot)
    page.clock.resume()
    table.settle()


def player_for(staged: Staged) -> type[Player]:
    family = staged.deal.view().family
    return {"golf": GolfPlayer, "five_hundred": FiveHundredPlayer}.get(family, Player)
