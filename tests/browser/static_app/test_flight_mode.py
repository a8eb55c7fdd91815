"""Everything is played and kept with the host gone."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.pad.kitchen import expect_totals, tap, write
from tests.browser.rummy_page import MOST_MOVES
from tests.browser.table.test_shared_device import ON_PAGE, TAKE_SEEN, WATCH_CARDS
from tests.browser.table_page import SETTLED
from tests.browser.tapping import (
    REQUEST,
    SHORT_DEALS,
    make_move,
    plainest,
    play_deal,
    play_move,
    sit_down,
    state_of,
)
from tests.scorepad.sheets.files import SAMPLES


@pytest.fixture(autouse=True)
def flight_mode(host, installed):
    host.stop()


def test_deals_and_a_pad_are_resumed_after_the_browser_restarts(device):
    results = {}
    for table in SHORT_DEALS.values():
        made = sit_down(device.screen, **table, pace="fast")
        results[made] = play_deal(device.screen)["result"]
    device.screen.tap("dialog [data-action=ready]")
    device.screen.wait_for_selector("#table[data-phase=playing]")
    play_move(device.screen)
    begun, address = state_of(device.screen)["view"]["log"], device.page.url

    pad = device.visit("/pads?rules=femhundra")
    for field, name in enumerate(["Åsa", "Bo"]):
        pad.locator("#names input").nth(field).fill(name)
    tap(pad, "Start the pad")
    expect_totals(pad, 0, 0)
    write(pad, 85, -20)
    expect_totals(pad, 85, -20)

    device.restart()
    device.page.goto(address)
    assert play_move(device.screen)["view"]["log"][: len(begun)] == begun
    for table in list(results)[:-1]:
        device.visit(f"/t/{table}").wait_for_selector(SETTLED)
        assert state_of(device.screen)["result"] == results[table]
    pad = device.visit("/pads")
    pad.get_by_role("link", name="Åsa 85, Bo −20").tap()
    expect_totals(pad, 85, -20)
    write(pad, 15, 50)
    expect_totals(pad, 100, 30)


def test_two_people_play_a_deal_and_neither_sees_the_others_hand(device):
    page, screen = device.frame, device.screen
    seats = ["human", {"name": "Bo"}, "beginner", "beginner"]
    sit_down(screen, **SHORT_DEALS["rummy"] | {"seats": seats}, pace="fast")
    page.evaluate(WATCH_CARDS)
    uncovered = set()
    for _ in range(MOST_MOVES):
        page.locator(".cover .primary, .result").first.wait_for()
        page.wait_for_selector(SETTLED)
        if (state := state_of(screen))["phase"] != "playing":
            break
        seat = state["waiting_for"][0]
        hands = [set(own["view"]["hand"]) for own in state["device"]["seats"]]
        expect(page.locator(".status")).to_have_text(f"Hand the device to {('Eva', 'Bo')[seat]}")
        page.evaluate(TAKE_SEEN)
        assert not set.union(*hands) & set(page.evaluate(ON_PAGE))

        screen.tap(f"[data-action=uncover-{seat}]")
        uncovered.add(seat)
        move = ""
        while not move.startswith(("discard", "stop")) and state["phase"] == "playing":
            page.wait_for_selector(SETTLED)
            assert hands[seat] & set(page.evaluate(ON_PAGE))
            assert not hands[1 - seat] & set(page.evaluate(TAKE_SEEN))
            offered = state["device"]["seats"][seat]["legal_moves"]
            make_move(screen, state, move := plainest(offered))
            state = state_of(screen)
    assert uncovered == {0, 1}
    assert state["result"]


def test_an_expert_a_hint_an_undo_and_a_review(device):
    page, screen = device.frame, device.screen
    sit_down(screen, "golf-4", ["human", "expert"], pace="fast")
    play_move(screen)
    page.wait_for_selector(f"{SETTLED}[data-turn=mine]")
    log = state_of(screen)["view"]["log"]
    screen.tap(".golf [data-place=pile]")
    screen.tap(f"{SETTLED} [data-action=undo]:not([aria-disabled=true])")
    page.wait_for_selector(f"{SETTLED} [data-action=undo][aria-disabled=true]")
    assert state_of(screen)["view"]["log"] == log
    screen.tap("[data-action=hint]")
    expect(page.locator(".note")).to_contain_class("hint")
    play_deal(screen)
    screen.tap("[data-action=review]")
    verdict = page.locator(".review [role=status]:not(.is-working)").inner_text()
    assert verdict.strip().startswith(("No decision was found", "Judged only"))


def test_a_sheet_comes_in_and_goes_out(device, tmp_path):
    page = device.visit("/pads?rules=500-rum")
    expect(page.get_by_role("button", name="Start the pad")).to_be_visible()
    sheet = (SAMPLES / "running-totals.tsv").read_text("utf-8").replace("Ann", "Åsa Lööf")
    (tmp_path / "kväll.tsv").write_text(sheet, "cp1252")
    page.locator("#sheet-file").set_input_files(tmp_path / "kväll.tsv")
    page.get_by_role("switch").tap()
    expect_totals(page, 147, 101)
    tap(page, "Make it a pad")
    page.wait_for_url("**/pads/*")

    saved = []
    for link in ("Save as CSV", "Save for Excel"):
        tap(page, "Menu")
        with device.page.expect_download() as download:
            page.get_by_role("link", name=link).tap()
        saved.append(tmp_path / download.value.suggested_filename)
        download.value.save_as(saved[-1])
    assert "Total,147,101" in saved[0].read_text("utf-8-sig")
    assert any("Åsa Lööf" in row for row in load_workbook(saved[1]).active.values)

    page = device.visit("/pads")
    expect(page.get_by_role("button", name="Start the pad")).to_be_visible()
    page.locator("#sheet-file").set_input_files(saved[1])
    expect_totals(page, 147, 101)


def test_a_club_counts_a_pad(device):
    page = device.visit("/clubs")
    page.get_by_label("Name of the club").fill("The Bergs")
    # Nobody from an earlier pad on this phone, who would be seated already.
    page.get_by_label("Members").fill("Ida\nNils")
    tap(page, "Start the club")
    page.get_by_role("link", name="New pad").tap()
    tap(page, "Ida", "Nils", "Start the pad")
    expect_totals(page, 0, 0)
    write(page, 10, 260)
    write(page, 10, 260)
    tap(page, "Menu")
    page.get_by_role("link", name="Go to the club").tap()
    cells = page.locator(".standings tr", has_text="Nils").locator("td:not(:last-child)")
    expect(cells).to_have_text(["1", "1"])


def test_the_referee_the_rule_book_and_the_lessons(device):
    page = device.visit("/referee?rules=femhundra")
    tap(page, "king", "ace", "two")
    expect(page.locator("#verdict")).to_contain_text("not a run in Femhundra")

    for preset in page.evaluate(REQUEST, ["GET", "/api/presets", {}])["presets"]:
        device.visit(f"/rules/{preset['name']}")
        expect(page.locator("h1")).to_contain_text(preset["title"])
    for preset in ("femhundra", "five-hundred", "cambio"):
        device.visit(f"/learn/{preset}").locator(".coach button").tap()
        expect(page.locator(".lesson-arrow, .coach button").first).to_be_visible()


def test_the_language_and_the_settings_are_kept(device):
    page = device.frame
    for choice, word in (("Svenska", "Poängblock"), ("Dansk", "Pointblok"), ("English", "Score")):
        page.locator("[data-open-settings]").tap()
        with page.expect_navigation():
            page.get_by_role("radio", name=choice).tap()
        device.visit("/pads?rules=golf-6")
        expect(page.locator("h1")).to_contain_text(word)


def test_nothing_that_needs_a_server_is_offered(device):
    page = device.visit("/new")
    expect(page.get_by_role("option", name="Someone on this device").first).to_be_attached()
    expect(page.get_by_role("option", name="A friend, by link")).to_have_count(0)
    sit_down(device.screen, "golf-6", ["human", {"name": "Bo"}])
    expect(page.locator("[data-action=talk]")).to_have_count(0)
    device.screen.tap("[data-action=menu]")
    page.get_by_role("button", name="Players", exact=True).tap()
    expect(page.get_by_role("dialog", name="Players")).to_be_visible()
    expect(page.locator(".link-field, img[src*=qr]")).to_have_count(0)


def test_the_address_bar_and_the_back_button_follow_the_pages(device):
    page = device.frame
    page.get_by_role("link", name="Rule book").first.tap()
    expect(device.page).to_have_url(f"{device.url}#/rules")
    expect(device.page).to_have_title("Rule book · Kortbord")
    device.page.evaluate("history.back()")
    expect(device.page).to_have_url(device.url)
    device.open("/referee")
    expect(page.locator("#verdict")).to_be_attached()
