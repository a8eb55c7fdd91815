"""Several people at one table, each in their own browser, over plain HTTP as on a home network."""

import re

import httpx2
import pytest
from playwright.sync_api import Page, expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import offered, prefer, stage
from tests.browser.table_page import TablePage
from tests.web.tables.calls import Seat

MARKUP = "<img src=x onerror=alert(1)><script>"


@pytest.fixture
def visitor(new_phone, server):
    """Opens a browser that does not trust the server's address."""

    def open_browser(locale="en-GB", at=server, **options) -> RummyPage:
        return RummyPage(new_phone(locale, base_url=at.insecure_url, **options))

    return open_browser


def expect_connected(table: TablePage, is_connected: bool) -> None:
    expect(table.root).to_have_attribute("data-connected", str(is_connected).lower())


def test_a_family_joins_by_link_and_plays_in_three_languages(visitor):
    eva, bo, cy = visitor("sv-SE"), visitor("da-DK"), visitor("en-AU")
    eva.page.goto("/new?rules=femhundra&wrap_runs=true")
    assert eva.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    eva.page.get_by_label("Ditt namn", exact=True).fill("Eva")
    eva.page.get_by_role("button", name="Öppna bordet").tap()
    link = eva.page.locator(".invitation input").input_value()

    for guest, name, rule in [(bo, "Bo", "Serier rundt om hjørnet"), (cy, "Cy", "Runs round")]:
        guest.open(link)
        expect(guest.page.locator(".differences")).to_contain_text(rule)
        guest.join(link, name)
    expect(eva.page.locator(".list-item", has_text="Cy")).to_be_visible()
    eva.press("start")

    eva.wait_for_turn()
    expect(bo.status).to_contain_text("Venter på Eva")
    expect(cy.status).to_contain_text("Waiting for Eva")
    eva.play("draw")
    eva.play(f"discard {eva.cards()[0]}")
    expect(eva.status).to_contain_text("Väntar på Bo")
    assert bo.wait_for_turn()


def test_a_house_rule_changes_the_score(visitor, server):
    def can_go_out(deal):
        hand = deal.view(0).to_dict()["hand"]
        return len(hand) == 1 and f"discard {hand[0]}" in offered(deal, 0)

    staged = stage(server, until=can_go_out, going_out_bonus=75)
    eva, bo = (visitor().open(staged.link(seat)) for seat in (0, 1))
    last = f"discard {eva.cards()[0]}"
    eva.play(last)

    staged.deal.play(0, last)
    laid = sum(line.points for line in staged.deal.itemise()[0] if line.kind != "bonus")
    for player in (eva, bo):
        count = player.page.locator(".side-count[data-key='0']")
        expect(count.locator(".deal-score")).to_have_text(f"+{laid + 75}")
        expect(count.get_by_text("Bonus for going out")).to_be_visible()


def test_a_phone_goes_offline_and_catches_up(visitor, server):
    staged = stage(server)
    eva = visitor().open(staged.link(0))
    bo = visitor(may_fail_requests=True).open(staged.link(1))
    hand = bo.cards()
    bo.page.context.set_offline(True)
    expect_connected(bo, False)

    eva.play("draw")
    discard = eva.cards()[0]
    eva.play(f"discard {discard}")
    expect(bo.pile).to_have_count(1)
    bo.page.context.set_offline(False)

    assert bo.wait_for_turn()
    expect(bo.pile.last.locator("playing-card")).to_have_attribute("card", discard)
    assert bo.cards() == hand
    bo.play("draw")
    expect(bo.hand).to_have_count(8)


def test_killing_the_server_in_mid_turn_loses_nothing(visitor, start_server):
    server = start_server()
    staged = stage(server)
    eva, bo = (visitor(at=server, may_fail_requests=True).open(staged.link(s)) for s in (0, 1))
    eva.play("draw")
    hand, version = eva.cards(), eva.version

    server.kill()
    expect_connected(eva, False)
    server.start()
    expect_connected(eva, True)
    assert (eva.settle().cards(), eva.version) == (hand, version)
    assert eva.reload().cards() == hand

    eva.play(f"discard {hand[0]}")
    assert bo.wait_for_turn()
    assert [entry["move"] for entry in bo.state()["view"]["log"]] == ["draw", f"discard {hand[0]}"]
    assert not any(token in server.log for token in staged.tokens)


def test_a_bot_stands_in_until_the_player_is_back(visitor, server):
    staged = stage(server, until=lambda deal: deal.to_act == [1], hand_size=13)
    eva, bo = (visitor().open(staged.link(seat)) for seat in (0, 1))
    bo.page.goto("/")
    eva.open_menu("players").get_by_title("Let a bot play for Bo").tap()
    eva.close_sheet()
    assert eva.wait_for_turn()
    assert eva.state()["view"]["log"][-1]["seat"] == 1

    bo.page.locator("#my-tables").get_by_role("link").tap()
    state = bo.settle().state()
    assert (state["seat"], state["seats"][1]["stand_in"]) == (1, None)
    eva.play("draw")
    eva.play(f"discard {eva.cards()[0]}")
    assert bo.wait_for_turn()
    bo.play("draw")
    assert eva.state()["view"]["log"][-1] == {"seat": 1, "move": "draw", "cards": []}


def test_a_seat_moves_to_another_browser_by_link_or_by_approval(visitor, server):
    staged = stage(server)
    bo = visitor().open(staged.link(1))
    hand = bo.cards()
    personal_link = bo.open_menu("players").locator(".personal-link input").input_value()

    tablet = visitor().open(personal_link)
    assert tablet.cards() == hand
    assert "#" not in tablet.page.url

    laptop = visitor().open(staged.link())
    laptop.press("claim-1")
    expect(bo.action("approve")).to_be_visible()
    assert laptop.cards() == []
    bo.press("approve")
    expect(laptop.hand).to_have_count(len(hand))
    assert laptop.reload().cards() == hand


class Wiretap:
    """Every socket frame that a page gets, and every answer that is not a static file."""

    def __init__(self, page: Page) -> None:
        self._page, self._texts, self._unread = page, [], []
        page.on("response", lambda response: self._unread.append(response))
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))

    def _note(self, frame: str) -> None:
        self._texts.append(frame)

    def read(self) -> str:
        """All so far, and the page as it stands."""
        while self._unread:
            response = self._unread.pop()
            if re.search("/t/|/api/", response.url):
                self._texts.append(response.text())
        return "".join([*self._texts, self._page.content()])


def cards_named(text: str) -> set[str]:
    """The cards in JSON or HTML, apart from bids and the tables of all cards' and bids' values."""
    harmless = r'"(points|left_bowers)": ?\{.*?\}|(bid |"(bid|contract)": ?")\w+'
    return set(re.findall(r'(?<=[" ])[2-9TJQKA][SHDC](?=[" ])', re.sub(harmless, "", text)))


@pytest.mark.parametrize(
    ("preset", "players", "verbs"),
    [
        ("femhundra", 2, ["draw", "discard"]),
        ("five-hundred", 3, ["bid 6S", "pass", "bury", "play"]),
        ("golf-6", 2, ["flip", "draw", "swap"]),
    ],
)
def test_no_hidden_card_reaches_a_browser(new_phone, server, preset, players, verbs):
    staged = stage(server, preset, ("Eva", "Bo", "Cy")[:players])
    deal, policy = staged.deal, prefer(*verbs)
    bo, watcher = TablePage(new_phone()), TablePage(new_phone())
    taps = {table: Wiretap(table.page) for table in (bo, watcher)}
    bo.open(staged.link(1))
    watcher.open(staged.link()).press("watch")

    with httpx2.Client(base_url=server.url, trust_env=False) as client:
        while len(deal.events) < 8 or deal.to_act[0] != 1:
            seat = deal.to_act[0]
            move = policy(deal, seat)
            deal.play(seat, move)
            version = Seat(client, staged.id, staged.tokens[seat]).play(move)["version"]
    for table in (bo, watcher):
        expect(table.root).to_have_attribute("data-version", str(version))
        table.state()
    assert bo.ask("/hint")["move"]

    places = deal.face_up()
    turned_up = {card for layout in deal.view(None).to_dict().get("layouts", ()) for card in layout}
    hands = [set(hand) - turned_up for hand in places["hands"]]
    hidden = {*places.get("stock", ()), *places.get("kitty", ())}.union(*hands)
    own = set() if preset == "golf-6" else hands[1] - {"X"}
    assert len(hidden) > 20
    assert cards_named(taps[bo].read()) & hidden == own
    assert cards_named(taps[watcher].read()) & hidden == set()


def test_names_and_titles_stay_text(visitor):
    eva, bo = visitor(), visitor()
    eva.page.goto("/house-rules")
    eva.page.locator("#title").fill(MARKUP)
    eva.page.get_by_role("button", name="Keep in this browser").tap()
    expect(eva.page.locator("#kept b")).to_have_text(MARKUP)
    eva.page.get_by_role("link", name="Set up a table").tap()
    eva.page.get_by_label("Your name", exact=True).fill(MARKUP)
    eva.page.get_by_role("button", name="Open the table").tap()

    def expect_only_text(table: TablePage, times: int) -> None:
        expect(table.page.get_by_text(MARKUP).nth(times - 1)).to_be_attached()
        expect(table.page.locator("img[src=x], body script:not([type])")).to_have_count(0)

    bo.open(eva.settle().link)
    expect_only_text(bo, 3)
    bo.join(eva.link, "{name} & 'Bo'")
    eva.press("start").wait_for_turn()
    expect(bo.status).to_contain_text(f"Waiting for {MARKUP}")
    expect_only_text(bo, 2)
    bo.page.goto("/")
    expect_only_text(bo, 3)
    eva.page.goto("/")
    expect(eva.page.locator("#my-tables small").first).to_contain_text("With {name} & 'Bo'")
