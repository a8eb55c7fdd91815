"""The pages around the table, as a person on a phone uses them."""

import re

import pytest
from playwright.sync_api import Page, expect

import kortbord
from kortbord import house_rules
from tests.browser.staging import stage
from tests.browser.table_page import TablePage
from tests.servers import wait_for


def button(page: Page, name: str):
    return page.get_by_role("button", name=name, exact=True).last


def edit_rules(page: Page):
    button(page, "House rules").tap()
    return page.get_by_role("dialog")


def test_two_taps_start_a_match_against_bots(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Danish 500").tap()
    button(phone, "Play against bots").dblclick()
    table = TablePage(phone).settle()
    table.wait_for_turn()
    state = table.state()
    assert state["preset"] == "danish-500"
    assert [seat["level"] for seat in state["seats"]] == [None, "casual", "casual"]
    phone.goto("/")
    expect(phone.locator("#my-tables li")).to_have_count(1)


def test_two_taps_start_a_match_in_webkit(new_webkit):
    webkit = new_webkit("sv")
    webkit.goto("/")
    wait_for(lambda: webkit.evaluate("document.readyState") == "complete")
    webkit.tap("[data-preset=femhundra]")
    webkit.tap("dialog [form=quick-start]")
    assert "Giv 1" in webkit.text("[data-screen=game] .top-bar")


def test_a_table_is_set_up_with_friends_bots_and_house_rules(phone):
    phone.goto("/new")
    phone.get_by_label("Game").select_option("cambio")
    expect(phone.locator(".rules-picker")).to_contain_text("peek and trade")
    editor = edit_rules(phone)
    editor.get_by_role("spinbutton", name="Holes or rounds").fill("3")
    button(phone, "Done").tap()
    expect(phone.locator(".differences")).to_have_text("Holes or rounds3Standard: 9")
    phone.get_by_label("Your name", exact=True).fill("Eva")
    phone.get_by_role("spinbutton", name="Players").fill("3")
    phone.get_by_label("Your name", exact=True).focus()
    phone.get_by_label("Seat 3").select_option("expert")
    phone.get_by_text("Table settings").tap()
    phone.get_by_role("switch", name="Memory aid").check()
    button(phone, "Open the table").tap()

    table = TablePage(phone).settle()
    state = table.state()
    seats = [(seat["kind"], seat["level"]) for seat in state["seats"]]
    assert seats == [("human", None), ("empty", None), ("bot", "expert")]
    assert state["settings"]["memory_aid"]
    assert table.ask("/rules")["options"]["holes"] == 3
    button(phone, "Rule book").tap()
    expect(phone.locator("dialog .book")).to_contain_text("The match lasts 3 rounds")


def test_the_editor_shows_common_options_first_and_hides_those_without_effect(phone):
    phone.goto("/new?rules=femhundra")
    editor = edit_rules(phone)
    jokers, swap = (editor.locator(f"[data-option={name}]") for name in ("jokers", "joker_swap"))
    expect(jokers).to_be_visible()
    expect(editor.locator("[data-option=pile_duty]")).to_be_hidden()
    editor.get_by_text("More options").tap()
    expect(editor.locator("[data-option=pile_duty]")).to_be_visible()
    expect(swap).to_be_hidden()
    jokers.get_by_label("Increase").or_(jokers.get_by_label("1", exact=True)).tap()
    expect(swap).to_be_visible()


def test_the_editor_hides_what_is_for_another_number_of_players(phone):
    phone.goto("/new?rules=five-hundred")
    editor = edit_rules(phone)
    editor.get_by_text("More options").tap()
    expect(editor.locator("[data-option=big_kitty]")).to_be_visible()
    expect(editor.locator("[data-option=six_sides]")).to_be_hidden()


def test_only_player_counts_that_fit_are_offered(phone):
    # One pack gives thirteen cards to three at most, and the second comes with the fifth player.
    phone.goto("/new?rules=femhundra&hand_size=13")
    seats = phone.locator(".seating li")
    expect(seats).to_have_count(3)
    button(phone, "Increase").tap()
    expect(seats).to_have_count(5)
    button(phone, "Decrease").tap()
    expect(seats).to_have_count(3)


def test_the_front_page_offers_every_game_and_cambio_with_snaps_first(phone):
    phone.goto("/")
    games = phone.locator("[data-preset]").evaluate_all("(all) => all.map((a) => a.dataset.preset)")
    assert sorted(games) == sorted(kortbord.presets())
    assert games.index("cambio-snap") < games.index("cambio")
    expect(phone.locator("[data-preset=five-hundred-american]")).to_contain_text("2–6 players")
    phone.get_by_role("navigation", name="Games").get_by_role("link").last.tap()
    expect(phone.locator("[data-preset=golf-6]")).to_be_in_viewport()


def test_an_app_on_the_home_screen_has_a_place_to_paste_a_link(phone, server):
    def as_installed(route):
        styles = route.fetch().text().replace("display-mode: browser", "display-mode: fullscreen")
        route.fulfill(body=styles, content_type="text/css")

    phone.route("**/front.css", as_installed)
    phone.goto("/")
    button(phone, "Open a link").tap()
    phone.get_by_label("Paste the link").fill("javascript:alert(1)")
    button(phone, "Open").tap()
    expect(phone.get_by_role("alert")).to_have_text(f"The link must begin with {server.url}")
    phone.get_by_label("Paste the link").fill(f"Your seat: {server.url}{stage(server).link(1)}.")
    phone.keyboard.press("Enter")
    assert TablePage(phone).settle().state()["seat"] == 1


def test_a_table_that_cannot_be_opened_is_listed_and_its_seat_kept(phone):
    seats = '[{"id": "damaged", "token": "secret"}]'
    phone.add_init_script(f"localStorage['kortbord.seats'] = '{seats}'")
    answer = {"tables": [], "unreadable": ["damaged"]}
    phone.route("**/api/my-tables", lambda route: route.fulfill(json=answer))
    phone.goto("/")
    row = phone.get_by_role("link", name="A table that cannot be opened")
    expect(row).to_have_attribute("href", "/t/damaged")
    assert phone.evaluate("localStorage['kortbord.seats']") == seats


def test_an_impossible_mix_is_explained_at_once_and_never_kept(phone):
    phone.goto("/new?rules=femhundra")
    editor = edit_rules(phone)
    editor.get_by_role("switch", name="Runs round the corner").check()
    editor.get_by_text("More options").tap()
    editor.get_by_label("The price of the pile").select_option("three_cards")
    expect(editor.get_by_role("alert")).to_contain_text("needs a fine")
    expect(button(phone, "Done")).to_be_disabled()
    editor.get_by_label("If the price cannot be paid").select_option("fine")
    expect(button(phone, "Done")).to_be_enabled()

    editor.get_by_label("If the price cannot be paid").select_option("refuse")
    button(phone, "Close").tap()
    expect(phone.locator(".differences dt")).to_have_text(
        ["Runs round the corner", "The price of the pile", "If the price cannot be paid"]
    )


def test_house_rules_are_kept_and_passed_on_by_link_and_by_file(new_phone, server):
    title = "<b>Mormors</b> & co"
    eva, bo = (new_phone(base_url=server.insecure_url) for _ in range(2))
    eva.goto("/house-rules?rules=500-rum")
    editor = edit_rules(eva)
    editor.get_by_label("Value of a low ace").select_option(label="Like any ace")
    editor.get_by_label("Name of these rules").fill(title)
    button(eva, "Done").tap()
    expect(eva.locator("#kept b")).to_have_text(title)

    link = eva.get_by_label("Link to these house rules").input_value()
    button(eva, "Copy link").tap()
    expect(eva.locator(".toast")).to_have_text("Copied")
    eva.locator("#title").clear()
    eva.keyboard.press("ControlOrMeta+V")
    assert eva.locator("#title").input_value() == link[: house_rules.LONGEST_TITLE]
    bo.goto(link)
    expect(bo.locator(".differences b")).to_have_text("Like any ace")
    button(bo, "Keep in this browser").tap()
    bo.goto("/new")
    bo.get_by_label("Game").select_option(label=f"{title} (500 Rum)")
    expect(bo.locator(".differences b")).to_have_text("Like any ace")

    with bo.expect_download() as saving:
        bo.goto(link)
        bo.get_by_role("link", name="Save file").tap()
    saved = house_rules.read(saving.value.path().read_bytes())
    assert (saved.title, saved.rules.differences()) == (title, {"low_ace_value": None})
    eva.goto("/house-rules")
    expect(eva.get_by_label("Game")).to_have_value("femhundra")
    eva.locator("#file").set_input_files(saving.value.path())
    expect(eva.locator(".differences b")).to_have_text("Like any ace")


def test_the_front_page_says_whose_turn_it_is(phone, server):
    for preset, seat in [("femhundra", 0), ("500-rum", 1)]:
        TablePage(phone).open(stage(server, preset).link(seat))
    phone.goto("/")
    rows = phone.locator("#my-tables li")
    expect(rows).to_contain_text(["FemhundraWith Bo", "500 RumWith Eva"])
    expect(rows.locator(".badge")).to_have_text(["Your turn", "Waiting for Eva"])
    button(phone, "Remove 500 Rum from the list").tap()
    button(phone, "Remove").tap()
    expect(rows).to_have_count(1)
    rows.get_by_role("link").tap()
    assert TablePage(phone).wait_for_turn()


def test_personal_settings_last(new_phone):
    phone = new_phone("sv-SE")
    phone.goto("/")
    root = phone.locator("html")
    expect(root).to_have_attribute("data-corners", "sv")
    button(phone, "Inställningar").tap()
    phone.get_by_label("Mörkt").check()
    phone.get_by_label("A K Q J").check()
    phone.get_by_label("Fyrfärgslek").check()
    phone.get_by_label("Ljud när det är min tur").check()
    phone.get_by_label("Dansk", exact=True).tap()

    expect(phone.get_by_role("heading", level=1)).to_have_text("Jeres spil, jeres regler")
    expect(root).to_have_attribute("data-corners", "en")
    expect(root).to_have_attribute("data-four-colour", "")
    expect(root).to_have_css("color-scheme", "dark")


def test_changing_a_kept_set_can_be_undone(phone):
    phone.goto("/house-rules?rules=femhundra&jokers=2&title=Ours")
    button(phone, "Keep in this browser").tap()
    edit_rules(phone)
    button(phone, "Reset").tap()
    button(phone, "Done").tap()
    expect(phone.locator(".differences")).to_have_count(0)
    button(phone, "Undo").tap()
    expect(phone.locator(".differences b")).to_have_text("2")


def kept_options(page: Page) -> list[dict]:
    return page.evaluate("JSON.parse(localStorage['kortbord.house-rules']).map((s) => s.options)")


def test_someone_elses_link_does_not_overwrite_kept_rules(phone):
    phone.goto("/house-rules?rules=femhundra&jokers=2&title=Ours")
    button(phone, "Keep in this browser").tap()
    phone.goto("/new?rules=femhundra&jokers=1&title=Ours")
    edit_rules(phone)
    button(phone, "Done").tap()
    edit_rules(phone).get_by_role("switch", name="Runs round the corner").check()
    button(phone, "Cancel").tap()
    expect(phone.locator(".differences b")).to_have_text("1")

    edit_rules(phone).get_by_role("switch", name="Runs round the corner").check()
    button(phone, "Done").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Replace your “Ours”?")
    button(phone, "Cancel").tap()
    expect(phone.locator(".differences b")).to_have_count(2)
    assert kept_options(phone) == [{"jokers": 2}]


def test_a_typed_name_outlasts_choosing_and_editing_the_rules(phone):
    phone.goto("/house-rules")
    phone.locator("#title").fill("Mormors")
    phone.get_by_label("Game").select_option("500-rum")
    expect(phone.locator(".rules-picker select option:checked")).to_contain_text("500 Rum")
    expect(phone.get_by_label("Link to these house rules")).to_have_value(
        re.compile("rules=500-rum&title=Mormors$")
    )
    expect(edit_rules(phone).get_by_label("Name of these rules")).to_have_value("Mormors")


def test_enter_submits_the_quick_start(phone):
    phone.goto("/")
    phone.locator("[data-preset=femhundra]").tap()
    phone.get_by_label("Your name", exact=True).fill("Eva")
    phone.keyboard.press("Enter")
    assert TablePage(phone).settle().state()["seats"][0]["name"] == "Eva"


# All pages share their colours, so the dark theme is tried on those with the most kinds of widget.
@pytest.mark.parametrize(
    ("scheme", "locale", "path", "openers"),
    [
        ("light", "sv-SE", "/", ["[data-preset=cambio]", "[data-open-settings]"]),
        ("dark", "da-DK", "/new?rules=golf-6&holes=3", [".rules-picker button >> nth=0"]),
        ("light", "en-GB", "/house-rules?jokers=2&rules=cabo", [".rules-picker button >> nth=1"]),
        ("dark", "en-GB", "/rules", []),
        ("dark", "sv-SE", "/rules/five-hundred?slam=false", []),
        ("light", "da-DK", "/rules/danish-500", []),
        ("light", "en-GB", "/nowhere", []),
    ],
)
def test_a_page_is_accessible_and_fits_a_phone(
    new_phone, check_accessibility, scheme, locale, path, openers
):
    phone = new_phone(locale, color_scheme=scheme, may_fail_requests=path == "/nowhere")
    phone.goto(path)
    expect(phone.locator("main > [hidden], playing-card:not([role])")).to_have_count(0)
    check_accessibility(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    for opener in openers:
        phone.locator(opener).tap()
        expect(phone.locator("dialog[open]:not(:has(.book-loading))")).to_be_visible()
        check_accessibility(phone)
        phone.keyboard.press("Escape")
