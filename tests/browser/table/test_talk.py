"""What people say at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.rummy_page import RummyPage
from tests.browser.staging import stage

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def pair(new_phone, server):
    """Eva, who is on turn and reads English, and Bo, who reads Swedish."""
    staged = stage(server)
    phones = (new_phone(), new_phone("sv-SE"))
    return [RummyPage(phone).open(staged.link(seat)) for seat, phone in enumerate(phones)]


def bubble(table, seat):
    return table.page.locator(f".bubble[data-seat='{seat}'] span")


def say(table, key):
    table.action("talk").tap()
    table.page.locator(f"[data-action='{key}']").tap()
    expect(table.page.locator("dialog")).to_have_count(0)


def test_a_phrase_is_read_in_each_language_and_text_stays_text(pair, check_accessibility):
    eva, bo = pair
    say(bo, "say-thanks")
    expect(bubble(eva, 1)).to_contain_text("Thanks")
    say(eva, "say-thanks")
    expect(bubble(bo, 0)).to_contain_text("Tack")

    eva.action("talk").tap()
    eva.page.get_by_role("textbox").fill(MARKUP)
    check_accessibility(eva.page)
    eva.page.keyboard.press("Enter")
    expect(bubble(bo, 0)).to_have_text(MARKUP)
    expect(bo.page.locator("img[src=x]")).to_have_count(0)
    expect(eva.page.locator("dialog")).to_have_count(0)
    eva.play("draw")
    expect(eva.hand).to_have_count(8)


def test_talk_can_be_muted_and_the_host_can_turn_text_off(pair):
    eva, bo = pair
    eva.open_menu("table-settings").get_by_role("switch", name="Typed messages").uncheck()
    eva.close_sheet()
    bo.action("talk").tap()
    expect(bo.page.locator("[data-action=say-hello]")).to_be_visible()
    expect(bo.sheet.get_by_role("textbox")).to_have_count(0)

    bo.sheet.get_by_role("switch").check()
    say(eva, "say-hello")
    expect(bo.root).to_have_attribute("data-version", str(eva.version))
    assert bo.page.locator(".bubble, .talk-history").count() == 0


def test_a_nudge_reaches_a_hidden_tab_that_asked_for_notifications(pair):
    eva, bo = pair
    eva.page.evaluate("""() => {
        window.shown = [];
        Object.defineProperty(Notification, "permission", {value: "granted"});
        Notification.requestPermission = async () => "granted";
        ServiceWorkerRegistration.prototype.showNotification = async (title) => shown.push(title);
    }""")
    with eva.page.context.expect_event("serviceworker"):
        eva.open_menu("settings").get_by_role("switch", name="Notify me of my turn").check()
    eva.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    say(bo, "nudge-0")
    expect(bubble(eva, 1)).to_be_visible()
    assert [title[:3] for title in eva.page.evaluate("shown")] == ["Bo:"]
