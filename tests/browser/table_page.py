"""The table page as a test drives it, whatever the game and the language."""

import re
from typing import Self

from playwright.sync_api import Locator, Page, expect

SETTLED = "#table[data-settled=true]"
CORNER = {"x": 11, "y": 18}
# A whole deal would spend most of its time waiting out the shield against second taps.
LIFT_SHIELD = "document.querySelector('.tap-shield').style.display = 'none'"
FETCH = """async ([url, headers, body]) => {
    const post = body && {method: "POST", body: JSON.stringify(body)};
    headers["Content-Type"] = "application/json";
    const answer = await fetch(url, {headers, ...post});
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
}"""


class TablePage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.root = page.locator("#table")
        self.status = page.locator(".status")
        self.note = page.locator(".note")
        self.hand = page.locator(".hand .card-button")
        self.sheet = page.locator("dialog[open]").last

    def open(self, link: str) -> Self:
        """Go to an invitation or a personal link, and wait for the first state."""
        self.page.goto(link)
        return self.settle()

    def create(self, rules: str, seats: list[str], name: str = "Eva", **details) -> Self:
        """Make a table through the API, and sit down at it as its host."""
        body = {"rules": rules, "seats": seats, "name": name, "contributes": True, **details}
        self.page.goto("/healthz")
        return self.open("/t/{table}#{token}".format(**self._fetch("/api/tables", {}, body)))

    def join(self, link: str, name: str) -> Self:
        self.open(link)
        self.page.locator("form input:not([type=radio])").fill(name)
        self.press("join")
        expect(self.root).not_to_have_attribute("data-screen", "door")
        return self.settle()

    def reload(self) -> Self:
        self.page.reload()
        return self.settle()

    @property
    def link(self) -> str:
        """The invitation, as a path."""
        return re.sub(r"^\w+://[^/]+", "", self.page.url)

    @property
    def version(self) -> int:
        return int(self.root.get_attribute("data-version"))

    @property
    def phase(self) -> str:
        return self.root.get_attribute("data-phase")

    def state(self) -> dict:
        """The state that the server now gives this browser's seat."""
        return self.ask("")

    def ask(self, route: str) -> dict:
        """GET one of the table's routes with this browser's token."""
        table = self.link.rpartition("/")[2]
        kept = self.page.evaluate("JSON.parse(localStorage['kortbord.seats'] ?? '[]')")
        token = next((seat["token"] for seat in kept if seat["id"] == table), None)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self._fetch(f"/api/tables/{table}{route}", headers)

    def settle(self) -> Self:
        """Wait until nothing is pending, queued or in motion."""
        self.page.locator(SETTLED).wait_for()
        return self

    def wait_for_turn(self) -> bool:
        """Wait for this seat's turn (True) or the end of the deal (False)."""
        awaited = "[data-turn=mine], [data-phase=between_deals], [data-phase=over]"
        self.page.locator(f"{SETTLED}:is({awaited})").wait_for()
        return self.phase == "playing"

    def action(self, key: str) -> Locator:
        """A button by its key: in the topmost sheet if one is open, or else on the table."""
        scope = self.sheet if self.sheet.count() else self.root
        return scope.locator(f"[data-action='{key}']")

    def press(self, key: str) -> Self:
        self.action(key).tap()
        return self.settle()

    def open_menu(self, key: str) -> Locator:
        """Open a sheet from the menu."""
        self.press("menu")
        self.press(key)
        return self.sheet

    def close_sheet(self) -> None:
        sheets = self.page.locator("dialog")
        before = sheets.count()
        self.page.keyboard.press("Escape")
        expect(sheets).to_have_count(before - 1)

    def cards(self) -> list[str]:
        """The hand as it is shown, in order."""
        pictures = self.hand.locator("playing-card")
        return pictures.evaluate_all("(all) => all.map((card) => card.getAttribute('card'))")

    def tap_card(self, card: Locator) -> None:
        """Tap a card on its corner, which is all that shows where cards overlap."""
        card.tap(position=CORNER)

    def _fetch(self, url: str, headers: dict[str, str], body: dict | None = None) -> dict:
        """From inside the page, since only the browser knows the plain-HTTP host name."""
        return self.page.evaluate(FETCH, [url, headers, body])
