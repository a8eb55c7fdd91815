"""Importing, exporting and printing, the list of pads, and the referee."""

from playwright.sync_api import expect

from tests.browser.pad.kitchen import expect_totals, tap
from tests.scorepad.sheets.files import SAMPLES


def test_a_sheet_comes_in_goes_out_and_is_listed(new_phone, check_accessibility):
    phone = new_phone("sv-SE", may_fail_requests=True)
    phone.goto("/pads?rules=500-rum")
    expect(phone.get_by_role("button", name="Starta protokollet")).to_be_visible()
    phone.locator("#sheet-file").set_input_files(SAMPLES / "wrong-sum.csv")
    expect(phone.get_by_text("Rad 4, kolumn C (Bo)")).to_be_visible()
    expect(phone.get_by_role("button", name="Gör ett protokoll av det")).to_be_disabled()
    tap(phone, "Stäng")

    phone.locator("#sheet-file").set_input_files(SAMPLES / "running-totals.tsv")
    phone.get_by_role("switch").tap()
    expect_totals(phone, 147, 101)
    check_accessibility(phone)
    tap(phone, "Gör ett protokoll av det")
    phone.wait_for_url("**/pads/*")
    tap(phone, "Meny")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Spara som CSV").tap()
    assert "Summa;147;101" in download.value.path().read_text(encoding="utf-8-sig")

    tap(phone, "Meny")
    phone.get_by_role("link", name="Skriv ut").tap()
    expect(phone.locator("tbody tr")).to_have_count(12)
    check_accessibility(phone)
    phone.goto("/pads")
    expect(phone.get_by_role("link", name="Ann 147, Bo 101")).to_be_visible()
    check_accessibility(phone)


def test_the_referee(new_phone, check_accessibility):
    phone = new_phone(color_scheme="dark")
    verdict = phone.locator("#verdict")
    phone.goto("/referee?rules=femhundra")
    tap(phone, "king", "ace", "two")
    expect(verdict).to_contain_text("King, ace, two is not a run in Femhundra.")
    tap(phone, "Take away two of spades", "queen")
    expect(verdict).to_contain_text("A run, worth 35")

    phone.locator("summary").tap()
    phone.get_by_role("combobox").select_option("five-hundred")
    phone.get_by_role("group", name="Trumps").get_by_role("button", name="hearts").tap()
    tap(phone, "hearts", "ace", "diamonds", "jack")
    expect(verdict).to_contain_text("left bower")
    check_accessibility(phone)

    phone.goto("/referee?rules=golf-6")
    tap(phone, "seven", "king", "five", "seven", "four", "three")
    expect(verdict).to_contain_text("The layout scores 12")
