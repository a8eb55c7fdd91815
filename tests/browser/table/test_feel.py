"""Sounds, portraits, waiting, and the ends of deals and matches."""

import json

from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import prefer, stage
from tests.browser.table.positions import winning_move

COUNT_SIGNALS = """
    window.signals = {sounds: 0, locks: 0};
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
        signals.sounds++;
        start.apply(this, when);
    };
    if (navigator.wakeLock) {
        navigator.wakeLock.request = async () => ({released: !++signals.locks, release() {}});
    }
"""


def test_cards_sound_until_muted_and_the_screen_stays_awake(table, server):
    table.page.add_init_script(COUNT_SIGNALS)
    table.open(stage(server).link(0)).press("menu").close_sheet()
    table.play("draw")
    assert table.page.evaluate("signals") == {"sounds": 1, "locks": 1}
    table.press("mute").play(f"discard {table.cards()[0]}")
    assert table.page.evaluate("signals.sounds") == 1


def test_a_portrait_a_felt_and_a_card_back_are_kept(table):
    page = table.page
    page.goto("/")
    page.locator("[data-open-settings]").tap()
    page.get_by_role("group", name="Felt").get_by_label("Blue").check()
    page.get_by_role("group", name="Backs").get_by_label("Red").check()
    table.close_sheet()
    page.locator("[data-preset=femhundra]").tap()
    page.get_by_label("Owl").check()
    page.get_by_role("button", name="Play against bots").tap()
    assert table.settle().state()["seats"][0]["portrait"] == "owl"
    expect(page.locator(".dock .portrait")).to_be_visible()
    expect(table.root).to_have_css("background-color", "rgb(23, 73, 110)")
    expect(page.locator("html")).to_have_attribute("data-card-back", "red")


def test_large_cards_are_larger(table, server):
    card = table.open(stage(server).link(0)).hand.first
    usual = card.bounding_box()["height"]
    table.open_menu("settings").get_by_role("switch", name="Large cards").check()
    table.close_sheet()
    assert card.bounding_box()["height"] > 1.1 * usual


def test_a_phone_that_was_asked_to_buzzes_once_when_its_turn_comes(table, server):
    table.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    table.open(stage(server, seats=("Eva", "beginner"), hand_size=13).link(0))
    table.open_menu("settings").get_by_role("switch", name="Buzz on my turn").check()
    table.close_sheet()
    table.play("draw")
    assert table.page.evaluate("buzzes") == 0
    table.play(f"discard {table.cards()[0]}")
    assert table.wait_for_turn()
    assert table.page.evaluate("buzzes") == 1


def test_players_are_told_for_as_long_as_the_game_cannot_be_saved(table, server):
    sockets = []

    def relay(socket):
        socket.connect_to_server()
        sockets.append(socket)

    table.page.route_web_socket("**/live?*", relay)
    state = table.open(stage(server).link(0)).state()
    sockets[-1].send(json.dumps(state | {"trouble": "storage"}))
    expect(table.page.locator(".banner")).to_contain_text("The game cannot be saved just now.")
    sockets[-1].send(json.dumps(state))
    expect(table.page.locator(".banner")).to_have_count(0)


def test_a_waiting_hint_tells_its_place_in_the_queue(table, server):
    table.open(stage(server).link(0))
    table.page.route("**/hint", lambda route: None)
    table.page.route("**/queue", lambda route: route.fulfill(json={"hint": 2, "review": None}))
    table.action("hint").tap()
    expect(table.note).to_contain_text("2 questions are ahead of yours")


def test_a_waiting_review_tells_its_place_in_the_queue(table, server):
    staged = stage(server, seats=("Eva", "beginner"), until=winning_move)
    table.open(staged.link(0)).play(winning_move(staged.deal))
    table.page.route("**/review", lambda route: None)
    table.page.route("**/queue", lambda route: route.fulfill(json={"hint": None, "review": 1}))
    table.action("review").tap()
    expect(table.page.locator(".review")).to_contain_text("1 question is ahead of yours")


def test_a_child_counts_first_and_is_told_kindly(table, server, check_accessibility):
    staged = stage(server, "femhundra-kids", ("Eva", "beginner"), until=winning_move)
    table.open(staged.link(0)).play(winning_move(staged.deal))
    points = table.state()["result"]["scores"][0]
    expect(table.sheet).to_contain_text("How many points did you get, Eva?")
    expect(table.sheet).to_contain_text("Ace: 15")
    expect(table.page.locator(".deal-score, .seat-total").locator("visible=true")).to_have_count(0)
    check_accessibility(table.page)

    table.sheet.get_by_role("spinbutton").fill(str(points - 5))
    table.page.keyboard.press("Enter")
    expect(table.sheet).to_contain_text(f"You counted {points - 5}, and it is {points}.")
    expect(table.reload().action("ready")).to_be_visible()


def test_a_match_ends_with_the_race_and_a_result_to_share(new_phone, server):
    staged = stage(server, seats=("Eva", "beginner"), until=winning_move, target=50)
    table = RummyPage(new_phone(permissions=["clipboard-read", "clipboard-write"]))
    table.open(staged.link(0)).play(winning_move(staged.deal))
    expect(table.sheet.locator(".chart .runner")).to_have_count(2)
    assert table.page.evaluate("document.getAnimations().length") == 0, "motion is reduced"
    table.press("share")
    expect(table.page.locator(".toast")).to_have_text("Copied")
    shared = table.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert shared[:2] == ["🏆 Femhundra: Eva wins!", f"Eva: {table.state()['totals'][0]}"]


def test_a_shared_result_names_the_teams(new_phone, server):
    def last_card(deal):
        return deal.to_act == [0] and sum(map(len, deal.face_up()["hands"])) == 1

    names, policy = ("Eva", "Bo", "Cy", "Di"), prefer("bid 7H", "pass", "bury")
    staged = stage(server, "five-hundred", names, until=last_card, policy=policy, deals=1)
    table = RummyPage(new_phone(permissions=["clipboard-read", "clipboard-write"]))
    table.open(staged.link(0)).tap_card(table.hand)
    table.page.locator("[data-action=share]").tap()
    expect(table.page.locator(".toast")).to_have_text("Copied")
    _title, *sides = table.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert {line.partition(":")[0] for line in sides} == {"Eva and Cy", "Bo and Di"}
