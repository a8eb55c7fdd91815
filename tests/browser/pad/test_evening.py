"""A real evening: people come and go, phones lose their network, and screens are small."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pad.kitchen import (
    expect_totals,
    open_next,
    open_pad,
    save,
    tap,
    type_scores,
    write,
)
from tests.scorepad.sheets.files import workbook


def test_golf_with_a_latecomer_and_a_leaver(phone, check_accessibility):
    path = open_pad(phone, "golf-6", "Hanna", "Leo", options={"holes": 3})
    write(phone, 4, 20)
    tap(phone, "Menu", "Someone joins")
    phone.get_by_label("Name").fill("Flo")
    expect(phone.get_by_label("Starting total")).to_have_value("20")
    phone.get_by_label("Starting total").fill("18")
    save(phone)
    expect(phone.locator(".chart svg")).to_have_accessible_name(re.compile(r"Flo\s18$"))
    write(phone, 1, 10, 5)
    tap(phone, "Menu", "Someone leaves", "Hanna 5")
    expect(phone.locator("#scores")).to_contain_text("Hanna leaves with 5")
    write(phone, 3, 6)
    expect_totals(phone, 5, 33, 29)
    expect(phone.locator(".winner-line")).to_have_text("Flo won with 29")
    check_accessibility(phone)
    phone.goto(path.removeprefix("/api") + "/print")
    expect(phone.locator(".attendance")).to_have_text(["Flo joins on 18", "Hanna leaves with 5"])


def test_an_offline_phones_deals_come_home(new_phone, check_accessibility):
    ann, bo = (new_phone(may_fail_requests=True) for _ in range(2))
    open_pad(ann, "femhundra", "Ann", "Bo")
    bo.goto(ann.url)
    expect_totals(bo, 0, 0)

    # With nobody else writing they are simply sent, in order, even if they are alike.
    bo.context.set_offline(True)
    write(bo, 10, 5)
    write(bo, 10, 5)
    expect(bo.get_by_text("Waiting to be sent")).to_have_count(2)
    bo.context.set_offline(False)
    expect_totals(ann, 20, 10)

    # If someone has, the writer is asked, also after a reload.
    bo.context.set_offline(True)
    write(bo, 40, -5)
    write(ann, 15, 20)
    bo.context.set_offline(False)
    expect(bo.locator("#outbox")).to_contain_text("someone else has written: Ann 15, Bo 20")
    bo.reload()
    expect_totals(bo, 35, 30)
    check_accessibility(bo)
    tap(bo, "Save anyway")
    expect_totals(ann, 75, 25)
    expect(bo.locator("#outbox li")).to_have_count(0)


def test_drafts_outlast_other_rows_and_undo_takes_the_latest_change(new_phone):
    ann, bo = new_phone(), new_phone()
    open_pad(ann, "femhundra", "Ann", "Bo")
    bo.goto(ann.url)
    open_next(bo)
    tap(bo, "Close")
    write(ann, 10, 5)
    expect_totals(bo, 10, 5)
    write(bo, 10, 5)

    open_next(bo)
    type_scores(bo, 40)
    tap(bo, "Close")
    write(ann, 5, 0)
    expect_totals(bo, 25, 10)
    tap(bo, "Continue", "Next", "5")
    save(bo)
    expect_totals(ann, 65, 15)

    tap(ann, "Dealer: Bo", "Ann")
    expect(bo.get_by_text("Dealer: Ann")).to_be_visible()
    tap(ann, "Undo")
    expect(bo.get_by_text("Dealer: Bo")).to_be_visible()
    expect_totals(bo, 65, 15)
    ann.reload()
    tap(ann, "Redo")
    expect(bo.get_by_text("Dealer: Ann")).to_be_visible()

    tap(ann, "Menu", "Rematch")
    expect(ann.get_by_role("dialog")).to_contain_text("This match is not over.")


def test_five_hundred_for_five_and_a_bid_made_in_plain_scores(phone):
    open_pad(phone, "five-hundred", "Ann", "Bo", "Cy", "Di", "Ed")
    open_next(phone)
    taps = [("Bidder", "Ann"), ("Bid", "7"), ("Bid", "diamonds"), ("Partner", "Cy")]
    taps += [("Tricks: Ann", "4"), ("Tricks: Bo", "1"), ("Tricks: Cy", "3"), ("Tricks: Di", "2")]
    for group, name in taps:
        phone.get_by_role("group", name=group, exact=True).get_by_role(
            "button", name=name, exact=True
        ).tap()
    save(phone)
    expect_totals(phone, 90, 10, 90, 20, 0)

    open_pad(phone, "five-hundred-australian", "We", "They")
    open_next(phone)
    tap(phone, "Score")
    type_scores(phone, 520, 0)
    save(phone)
    expect(phone.locator("#caveat")).to_contain_text("Only a made bid wins at 500")
    tap(phone, "Correct or remove: Deal 1", "Made the bid")
    save(phone)
    expect(phone.locator(".winner-line")).to_have_text("We won with 520")


def test_six_columns_fit_a_small_phone(phone):
    open_pad(phone, "femhundra", *"ABCDEF")
    assert phone.locator("#scores").evaluate("frame => frame.scrollWidth <= frame.clientWidth")


def test_a_preview_is_corrected(new_phone, check_accessibility):
    phone = new_phone(may_fail_requests=True)
    phone.goto("/pads?rules=femhundra")
    expect(phone.get_by_role("button", name="Start the pad")).to_be_visible()
    may = [["Deal", "Ann", "Bo", "Pot"], [1, 5, 5, 5], [2, 10, 0, 5], [1, 40, 25, 20]]
    book = workbook(May=may, June=may[:2])
    phone.locator("#sheet-file").set_input_files(
        {"name": "log.xlsx", "mimeType": "application/zip", "buffer": book}
    )
    sheet = phone.get_by_role("dialog")
    sheet.get_by_label("Sheet").select_option("May")
    sheet.get_by_label("Match").select_option("2")
    expect_totals(phone, 40, 25, 20)
    sheet.get_by_role("checkbox", name="Pot").uncheck()
    expect_totals(phone, 40, 25)
    check_accessibility(phone)
    tap(phone, "Make it a pad")
    phone.wait_for_url("**/pads/*")
    expect_totals(phone, 40, 25)


@pytest.mark.parametrize("size", [(360, 640), (375, 553), (640, 360), (667, 331), (844, 390)])
def test_the_referees_answer_is_not_behind_its_keys(new_phone, size):
    phone = new_phone("da-DK", viewport=dict(zip(("width", "height"), size, strict=True)))
    phone.goto("/referee?rules=five-hundred")
    for text in ("100%", "200%"):
        phone.evaluate("size => document.documentElement.style.fontSize = size", text)
        for rank in "ak":
            phone.locator(f"#keys [data-shortcuts={rank}]").tap()
        expect(phone.locator(".verdict > b")).to_be_in_viewport(ratio=0.99)
        expect(phone.locator("#keys")).to_be_in_viewport(ratio=0.99)
        phone.locator("#keys .suit").nth(1).tap()
