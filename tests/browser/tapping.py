"""Plays any family's deal by tapping, in any browser, with a server or in the static app.

A `screen` is a `WebKit`, or a Playwright page or frame in a `PlaywrightScreen`.
"""

from playwright.sync_api import Frame, Page

from tests.browser.rummy_page import MOST_MOVES, held_cards
from tests.browser.table.positions import SHORT_DEAL
from tests.browser.table_page import CORNER, LIFT_SHIELD, SETTLED
from tests.servers import wait_for

SHORT_DEALS = {
    "rummy": SHORT_DEAL,
    "five_hundred": {"rules": "five-hundred", "seats": ["human", "casual", "casual", "casual"]},
    "golf": {"rules": "golf-6", "seats": ["human", "casual"]},
}
AWAITED = f"{SETTLED}:is([data-turn=mine], [data-phase=between_deals], [data-phase=over])"
# Moves that need one tap on each card at most, in the order that ends a deal soonest.
VERBS = ("ready", "knock", "flip", "pass", "play", "swap", "discard", "draw", "stop", "keep")
REQUEST = """async ([method, path, options]) => {
    const site = document.querySelector("script[src$='/site.js']").src;
    return (await import(new URL("transport/api.js", site))).request(method, path, options);
}"""
KEPT_SEAT = """JSON.parse(localStorage["kortbord.seats"])
    .find(({id}) => location.pathname.endsWith(id))"""


class PlaywrightScreen:
    def __init__(self, page: Page | Frame) -> None:
        self.evaluate = page.evaluate
        self._page = page

    def wait_for_selector(self, selector: str) -> None:
        self._page.locator(selector).first.wait_for(state="attached")

    def count(self, selector: str) -> int:
        return self._page.locator(selector).count()

    def tap(self, selector: str) -> None:
        corner = CORNER if "card" in selector else None
        self._page.locator(selector).locator("visible=true").first.click(position=corner)


def sit_down(screen, rules: str, seats: list, **details) -> str:
    """From any page, make a table and open it as its host. Returns the table's id."""
    body = {"rules": rules, "seats": seats, "name": "Eva", **details}
    made = screen.evaluate(REQUEST, ["POST", "/api/tables", {"body": body}])
    open_page(screen, "/t/{table}#{token}".format(**made))
    screen.wait_for_selector(SETTLED)
    return made["table"]


def open_page(screen, path: str) -> None:
    """Go to a path as a script of the page would, once this call has returned."""
    script = """async (path) => {
        const site = document.querySelector("script[src$='/site.js']").src;
        const {goTo} = await import(new URL("transport/host.js", site));
        document.body.replaceChildren();
        setTimeout(goTo, 50, path);
    }"""
    screen.evaluate(script, path)


def state_of(screen) -> dict:
    """The state of the table on the screen, for this browser's seat."""
    seat = screen.evaluate(KEPT_SEAT)
    return screen.evaluate(REQUEST, ["GET", f"/api/tables/{seat['id']}", {"token": seat["token"]}])


def play_deal(screen) -> dict:
    """Play until the deal is over, and return the state then."""
    for _ in range(MOST_MOVES):
        if (state := play_move(screen))["phase"] != "playing":
            return state
    raise AssertionError("the deal did not end")


def play_move(screen) -> dict:
    """Wait for the turn and make one move, unless the deal ends. Returns the state before it."""
    state = wait_for(lambda: _awaited_state(screen))
    if state["phase"] == "playing":
        make_move(screen, state, plainest(state["legal_moves"]))
    return state


def plainest(moves: list[str]) -> str:
    return next((move for verb in VERBS for move in moves if move.startswith(verb)), moves[0])


def make_move(screen, state: dict, move: str) -> None:
    screen.evaluate(LIFT_SHIELD)
    for selector in _taps(state, move):
        screen.tap(selector)
        screen.wait_for_selector(SETTLED)
    if screen.count("dialog[open] .choice"):
        screen.tap("dialog[open] .choice")
    screen.wait_for_selector(f"#table:not([data-version='{state['version']}'])")


def _awaited_state(screen) -> dict | None:
    screen.wait_for_selector(AWAITED)
    state = state_of(screen)
    return state if screen.count(f"{AWAITED}[data-version='{state['version']}']") else None


def _taps(state: dict, move: str) -> list[str]:
    verb, *words = move.split()
    button = f"#table [data-action='{'draw' if verb == 'stop' else verb}']"
    if state["view"]["family"] == "golf":
        places = [word if "." in word else f"{state['seat']}.{word}" for word in words]
        return [f".golf [data-place='{place}']" for place in places] or [button]
    cards = [card for card in held_cards(move) if card not in "SHDC"]
    picks = [f".hand .card-button:not([aria-pressed=true]):has([card='{card}'])" for card in cards]
    return picks if verb == "play" else [*picks, button]
