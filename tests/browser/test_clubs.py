"""A club gathers what its members play."""

import httpx2
from playwright.sync_api import expect

from tests.browser.pad.kitchen import expect_totals, save, tap, write
from tests.web.tables.calls import Seat, finish_deal


def expect_standings(page, wins: dict[str, int], played: dict[str, int]):
    expect(page.locator(".standings tbody tr")).to_have_count(len(played))
    for name, count in played.items():
        cells = page.locator(".standings tr", has_text=name).locator("td:not(:last-child)")
        expect(cells).to_have_text([str(wins[name]), str(count)])


def seat_of(page, client) -> Seat:
    page.wait_for_function(
        "() => localStorage['kortbord.seats']?.includes(location.pathname.slice(3))"
    )
    held = page.evaluate("JSON.parse(localStorage['kortbord.seats'])[0]")
    return Seat(client, held["id"], held["token"])


def test_two_tables_and_a_pad_make_the_standings(new_phone, server, check_accessibility):
    ann, bo = new_phone(), new_phone()
    ann.goto("/")
    ann.get_by_role("link", name="Your clubs").first.tap()
    ann.get_by_label("Name of the club").fill("The Bergs")
    ann.get_by_label("Members").fill("Ann\nBo\nCy\n")
    tap(ann, "Start the club")
    ann.wait_for_url("**/clubs/*")
    club, wins = ann.url, {"Ann": 0, "Bo": 0, "Cy": 0, "Mum": 1}

    with httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        # One table is started from the club, and nobody types a name.
        address = ann.get_by_role("link", name="New table").get_attribute("href")
        ann.goto(f"{address}&rules=golf-6&holes=1")
        ann.get_by_role("group", name="Tap your name").get_by_role("button", name="Ann").tap()
        ann.get_by_role("spinbutton", name="Players").fill("2")
        check_accessibility(ann)
        tap(ann, "Open the table")
        ann.wait_for_url("**/t/*")
        first = [seat_of(ann, client)]
        bo.goto(f"/t/{first[0].table}")
        tap(bo, "Bo", "Join")
        first.append(seat_of(bo, client))
        first[0].call("POST", "/start").raise_for_status()
        ann.goto(club)
        expect(ann.locator("#playing").get_by_role("link")).to_contain_text("Bo")
        for seat in finish_deal(first)["winners"]:
            wins[["Ann", "Bo"][seat]] += 1

        # The other is added when it is over.
        body = {
            "rules": "golf-6",
            "options": {"holes": 1},
            "name": "Cy",
            "seats": ["human", "random"],
        }
        admission = client.post("/api/tables", json=body).json()
        second = Seat(client, admission["table"], admission["token"])
        wins["Cy"] += 0 in finish_deal([second])["winners"]
        ann.goto(f"/t/{second.table}#{second.token}")
        seat_of(ann, client)

    ann.goto(club)
    tap(ann, "Menu", "Add a table or a pad", "Add")
    expect(ann.get_by_role("button", name="Added")).to_be_visible()
    tap(ann, "Close")

    ann.get_by_role("link", name="New pad").tap()
    tap(ann, "Bo")
    ann.get_by_label("Player 2").fill("Mum")
    tap(ann, "Start the pad")
    expect_totals(ann, 0, 0)
    write(ann, 10, 260)
    write(ann, 10, 260)
    tap(ann, "Menu")
    ann.get_by_role("link", name="Go to the club").tap()
    played = {"Ann": 1, "Bo": 2, "Cy": 1, "Mum": 1}
    expect_standings(ann, wins, played)
    check_accessibility(ann)

    tap(ann, "Menu", "Members", "Mum Guest", "Merge with someone else")
    ann.get_by_role("dialog").get_by_role("combobox").select_option("Ann")
    save(ann)
    expect_standings(ann, wins | {"Ann": wins["Ann"] + 1}, {"Ann": 2, "Bo": 2, "Cy": 1})
    tap(ann, "Undo")
    expect_standings(ann, wins, played)

    ann.get_by_label("Game", exact=True).select_option("femhundra")
    expect_standings(
        ann, {"Ann": 0, "Bo": 0, "Cy": 0, "Mum": 1}, {"Ann": 0, "Bo": 1, "Cy": 0, "Mum": 1}
    )
    ann.get_by_role("button", name="Change Femhundra").tap()
    ann.get_by_role("switch").tap()
    check_accessibility(ann)
    save(ann)
    expect_standings(ann, dict.fromkeys(wins, 0), {"Ann": 0, "Bo": 0, "Cy": 0})
    ann.goto("/")
    expect(ann.get_by_role("link", name="The Bergs")).to_be_visible()


def test_tapped_names_fill_the_seats_and_make_partners(phone):
    names = ["Ann", "Bo", "Cy", "Di"]
    club = phone.request.post("/api/clubs", data={"title": "Bergs", "names": names}).json()["club"]
    phone.goto(f"/pads?club={club}&rules=five-hundred")
    tap(phone, *names, "Start the pad")
    expect(phone.locator("thead .name")).to_have_text(["Ann & Cy", "Bo & Di"])

    phone.goto(f"/new?club={club}&rules=femhundra")
    phone.get_by_role("group", name="Tap your name").get_by_role("button", name="Di").tap()
    tap(phone, "Ann", "Bo", "Cy", "Bo", "Bo", "Open the table")
    phone.wait_for_url("**/t/*")
    expect(phone.locator(".cover")).to_be_visible()
    match, _ = phone.request.get(f"/api/clubs/{club}").json()["playing"]
    assert [side["names"] for side in match["sides"]] == [["Di"], ["Ann"], ["Bo"], ["Cy"]]


def test_a_pad_is_kept_for_a_club_in_webkit(new_webkit, server):
    body = {"title": "Berg", "names": ["Åsa", "Björn"]}
    club = httpx2.post(f"{server.url}/api/clubs", json=body, trust_env=False).json()["club"]
    webkit = new_webkit("sv")
    webkit.goto(f"/pads?club={club}&rules=golf-6&holes=1")
    for place in (2, 1):
        webkit.tap(f"#club button:nth-child({place})")
    webkit.tap("#start")
    webkit.tap("[data-focus=main]")
    for key in ("[data-shortcuts='7']", ".next", "[data-shortcuts='4']", ".save"):
        webkit.tap(f"dialog .key{key}")
    webkit.wait_for_selector(".winner-line")
    webkit.tap(".pad-bar a")
    assert webkit.text(".standings tbody tr").split() == ["1", "Åsa", "1", "1", "100"]
