"""A learner who does only what the screen shows gets to the end of each lesson."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import SETTLED

MOST_TAPS = 45


def follow(phone, at_each_step=lambda: None):
    """Taps the button beside the sentence if there is one, and otherwise under the arrow."""
    for _ in range(MOST_TAPS):
        phone.wait_for_selector(SETTLED)
        at_each_step()
        button = phone.locator(".coach button")
        if phone.locator(".coach [data-action=play]").count():
            return button.tap()
        if button.count():
            button.tap()
            continue
        expect(phone.locator(".tap-shield:visible")).to_have_count(0)
        phone.evaluate("new Promise(requestAnimationFrame)")
        arrow = phone.locator(".lesson-arrow").bounding_box()
        phone.touchscreen.tap(arrow["x"] + arrow["width"] / 2, arrow["y"] + arrow["height"] + 22)
    raise AssertionError("the lesson did not end")


@pytest.mark.parametrize(
    "preset", ["femhundra-kids", "danish-500", "five-hundred", "golf-6", "cambio-snap"]
)
def test_a_lesson_leads_to_a_match(new_phone, preset):
    phone = new_phone("sv-SE")
    phone.goto(f"/learn/{preset}")
    follow(phone)
    phone.wait_for_url("**/t/*")


def test_it_is_offered_until_it_has_been_opened_and_can_be_skipped(phone, check_accessibility):
    phone.goto("/")
    phone.get_by_text("Femhundra", exact=True).first.tap()
    phone.get_by_role("link", name="Learn in three minutes").tap()
    phone.locator("[data-key=stock]").tap()
    expect(phone.locator(".note")).to_have_text("Tap Next to go on.")
    expect(phone.locator(".hand playing-card")).to_have_count(7)
    check_accessibility(phone)

    phone.get_by_role("link", name="Skip the lesson").tap()
    phone.wait_for_url("/")
    phone.get_by_text("Femhundra", exact=True).first.tap()
    expect(phone.get_by_role("button", name="Play against bots")).to_be_visible()
    expect(phone.get_by_role("link", name="Learn in three minutes")).to_have_count(0)


def test_a_guest_comes_back_to_the_invitation(phone):
    table = {"rules": "golf-6", "name": "Ann", "seats": ["human", "human"]}
    phone.goto(f"/t/{phone.request.post('/api/tables', data=table).json()['table']}")
    phone.get_by_role("link", name="Learn in three minutes").tap()
    phone.get_by_role("link", name="Skip the lesson").tap()
    expect(phone.get_by_text("Ann invites you to play")).to_be_visible()
