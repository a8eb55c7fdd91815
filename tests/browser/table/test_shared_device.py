"""Several people on one device."""

from playwright.sync_api import expect

from tests.browser.rummy_page import MOST_MOVES, simple_move
from tests.browser.table_page import LIFT_SHIELD

BO = {"name": "Bo"}
# Notes every card that is ever put on the page, however briefly.
WATCH_CARDS = """() => {
    window.seen = new Set();
    const note = () => document.querySelectorAll("[card]").forEach((card) => {
        seen.add(card.getAttribute("card"));
    });
    const everything = {subtree: true, childList: true, attributes: true};
    new MutationObserver(note).observe(document, everything);
    note();
}"""
ON_PAGE = "[...document.querySelectorAll('[card]')].map((card) => card.getAttribute('card'))"
TAKE_SEEN = "() => { const cards = [...seen]; seen.clear(); return cards; }"


def share(table, seat):
    return next(own for own in table.state()["device"]["seats"] if own["seat"] == seat)


def expect_cover(table, name):
    expect(table.status).to_have_text(f"Hand the device to {name}")
    expect(table.hand).to_have_count(0)


def test_two_people_play_a_deal_and_neither_sees_the_others_hand(table, check_accessibility):
    table.page.goto("/new?rules=femhundra&hand_size=11")
    table.page.get_by_label("Your name", exact=True).fill("Eva")
    table.page.get_by_role("spinbutton", name="Players").fill("4")
    table.page.get_by_label("Your name", exact=True).focus()
    for seat, occupant in ((2, "device"), (3, "beginner"), (4, "beginner")):
        table.page.get_by_label(f"Seat {seat}").select_option(occupant)
    table.page.get_by_label("Name of player 2").fill("Bo")
    table.page.get_by_role("button", name="Open the table").tap()
    table.settle().page.evaluate(WATCH_CARDS)
    table.page.evaluate(LIFT_SHIELD)
    check_accessibility(table.page)

    def in_hand(seat):
        return set(share(table, seat)["view"]["hand"])

    turns = 0
    for turns in range(MOST_MOVES):  # noqa: B007
        table.page.locator(".cover .primary, .result").first.wait_for()
        if table.settle().phase != "playing":
            break
        seat = table.state()["waiting_for"][0]
        expect_cover(table, ("Eva", "Bo")[seat])
        table.page.evaluate(TAKE_SEEN)
        others = in_hand(1 - seat)
        assert not (others | in_hand(seat)) & set(table.page.evaluate(ON_PAGE))

        table.press(f"uncover-{seat}")
        assert set(table.cards()) == in_hand(seat)
        move = ""
        while not move.startswith(("discard", "stop")) and table.phase == "playing":
            assert not others & set(table.page.evaluate(TAKE_SEEN))
            table.play(move := simple_move(share(table, seat)["legal_moves"]))
    assert turns >= 2
    expect(table.page.locator(".cover")).to_have_count(0)


def test_a_reload_and_a_new_deal_start_covered(table):
    table.create("five-hundred", ["human", BO, {"name": "Cy"}])
    for seat, name in enumerate(("Eva", "Bo", "Cy")):
        expect_cover(table, name)
        expect(table.press(f"uncover-{seat}").hand).to_have_count(10)
        expect_cover(table.reload(), name)
        table.press(f"uncover-{seat}").press("pass")
    table.press("ready")
    expect_cover(table, "Bo")


def test_looks_in_four_card_golf_are_covered(table):
    table.create("golf-4", ["human", BO])
    faces = table.page.locator(".golf-layout [card]")
    for seat, name in enumerate(("Eva", "Bo")):
        expect_cover(table, name)
        expect(faces).to_have_count(0)
        table.press(f"uncover-{seat}")
        expect(faces).to_have_count(2)
        table.press("ready")
    expect_cover(table, "Eva")


def test_six_card_golf_needs_no_cover(table):
    table.create("golf-6", ["human", BO])
    for seat, name in enumerate(("Eva", "Bo")):
        for slot in (0, 1):
            expect(table.status.locator(".badge")).to_have_text(name)
            table.page.locator(f".golf [data-place='{seat}.{slot}']").tap()
            table.settle()
    expect(table.action("draw")).to_be_visible()


def test_each_person_has_a_button_to_snap_with(table):
    table.create("cambio-snap", ["human", BO])
    for seat in (0, 1):
        table.press(f"uncover-{seat}").press("ready")
    table.press("uncover-0").press("draw").page.locator(".golf [data-place='0.0']").tap()
    expect_cover(table, "Bo")

    table.press("call-1")
    expect(table.status).to_contain_text("Bo, tap the card to snap.")
    table.page.locator(".golf [data-place='1.2']").tap()
    last = table.settle().state()["view"]["log"][-1]
    assert (last["seat"], last["move"]) == (1, "snap 1.2")


def test_the_lobby_seats_someone_on_this_device(table):
    table.create("500-rum", ["human", "human"], manual_start=True)
    expect(table.action("other-devices")).to_be_visible()
    expect(table.page.get_by_text("--host")).to_be_hidden()
    table.press("add-companion").sheet.get_by_role("textbox").fill("Bo")
    table.press("save")
    expect(table.page.locator(".seat-list small").last).to_contain_text("On this device")
    expect(table.page.locator("dialog")).to_have_count(0)
    table.press("start")
    expect(table.page.locator(".own-calls small")).to_have_text(["Eva", "Bo"])
    expect(table.press("call-1").note).to_be_visible()
