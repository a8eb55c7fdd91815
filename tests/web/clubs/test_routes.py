"""Tables and pads that count for a club, through the API."""

import csv
import io
import time

import openpyxl
import pytest

from kortbord.core.text import Text
from kortbord.storage.engines import parse_address
from kortbord.storage.upkeep import remove_old
from kortbord.tables.errors import Busy
from tests.web.pads.calls import create as create_pad
from tests.web.pads.calls import write
from tests.web.tables.calls import create, finish_deal, refusal, seat_all

ONE_HOLE = {"rules": "golf-6", "options": {"holes": 1}}


@pytest.fixture
def club(client) -> str:
    answer = client.post("/api/clubs", json={"title": "Bergs", "names": ["Host", "Ann", "Bo"]})
    assert answer.status_code == 201
    return answer.json()["club"]


def state(client, club, **query):
    return client.get(f"/api/clubs/{club}", params=query).raise_for_status().json()


def standings(client, club, **query):
    rows = state(client, club, **query)["standings"]
    return {row["name"]: (row["played"], row["won"]) for row in rows if row["played"]}


def finished_pad(client, club, names=("Ann", "Bo")):
    body = {"rules": "femhundra", "names": names, "club": club}
    path = f"/api/pads/{client.post('/api/pads', json=body).json()['pad']}"
    write(client, path, "a", [260, 20])
    write(client, path, "b", [250, 20], 2).raise_for_status()
    return path


def test_a_corrected_pad_corrects_the_standings(client, club):
    path = finished_pad(client, club)
    assert standings(client, club) == {"Ann": (1, 1), "Bo": (1, 0)}
    write(client, path, "a", [20, 260], 3)
    assert (standings(client, club), len(state(client, club)["playing"])) == ({}, 1)
    write(client, path, "b", [20, 250], 4)
    rematch = client.post(f"{path}/rematch").json()["pad"]
    assert standings(client, club) == {"Bo": (1, 1), "Ann": (1, 0)}
    assert [match["pad"] for match in state(client, club)["playing"]] == [rematch]


def test_a_table_counts_for_its_people_and_outlives_pruning(client, club, settings):
    (host,) = seat_all(client, seats=["human", "random"], club=club, **ONE_HOLE)
    expected = {"Host": (1, int(0 in finish_deal([host])["winners"]))}
    assert standings(client, club) == expected
    assert remove_old(parse_address(settings.database), "table", time.time() + 1) == 1
    assert standings(client, club) == expected
    assert state(client, club)["matches"][0]["sides"][1]["bots"]


def test_a_club_s_link_leads_to_no_table(client, club):
    host, guest = seat_all(client, club=club)
    assert len(state(client, club)["playing"]) == 1
    for path in (
        f"/api/clubs/{club}",
        f"/api/clubs/{club}/matches",
        f"/api/clubs/{club}/sheet.csv",
    ):
        text = client.get(path).raise_for_status().text
        assert [secret for secret in (host.table, host.token, guest.token) if secret in text] == []
    assert host.spectator().state()["club"] is None
    host.call("DELETE")
    assert state(client, club)["playing"] == []


def test_a_lost_report_is_made_again_when_the_club_is_opened(client, club):
    people = seat_all(client, club=club, **ONE_HOLE)
    state(client, club)
    client.app.state.tables.on_progress = lambda club, table: None
    finish_deal(people)
    assert state(client, club)["match_count"] == 1


def test_a_table_that_cannot_answer_does_not_shut_its_club(client, club, monkeypatch):
    async def busy(table):
        raise Busy("table_busy", Text("Too much is happening at this table. Try again."))

    seat_all(client, club=club)
    before = state(client, club)
    monkeypatch.setattr(client.app.state.tables, "reports", busy)
    assert state(client, club) == before


def test_what_was_played_elsewhere_can_be_added_once(client, club):
    people, pad = seat_all(client, **ONE_HOLE), finished_pad(client, None).removeprefix("/api")
    finish_deal(people)
    table, headers = f"/tables/{people[0].table}", people[1].headers
    assert client.put(f"/api/clubs/{club}{table}").status_code == 401
    other = client.post("/api/clubs", json={"title": "Others"}).json()["club"]
    for added in (pad, table):
        for _ in range(2):
            client.put(f"/api/clubs/{club}{added}", headers=headers).raise_for_status()
        assert refusal(client.put(f"/api/clubs/{other}{added}", headers=headers)) == (
            409,
            "other_club",
        )
    assert (state(client, club)["match_count"], state(client, other)["match_count"]) == (2, 0)


def test_a_guest_is_offered_the_names_that_have_no_seat(client, club):
    door = create(client, club=club).spectator()
    assert door.call("GET", "/club-names").json() == {"names": ["Ann", "Bo"]}


def test_a_club_that_does_not_exist_is_refused(client):
    lost = {"rules": "femhundra", "club": "nowhere"}
    answers = [
        client.get("/api/clubs/nowhere"),
        client.post("/api/pads", json={**lost, "names": ["Ann", "Bo"]}),
        client.post("/api/tables", json={**lost, "name": "Ann", "seats": ["human", "human"]}),
        client.post("/api/sheets/import", params=lost, content=b"Ann,Bo\n5,10\n"),
        client.put(f"/api/clubs/nowhere{create_pad(client).removeprefix('/api')}"),
    ]
    assert {refusal(answer) for answer in answers} == {(404, "no_such_club")}


def test_a_match_is_moved_to_its_year_left_out_and_brought_back(client, club):
    finished_pad(client, club)
    finished_pad(client, club, ("Bo", "Ann"))
    path = f"/api/clubs/{club}/matches/{state(client, club)['matches'][0]['match']}"
    assert 2019 in client.patch(path, json={"day": "2019-07-01"}).json()["years"]
    assert standings(client, club, year=2019) == {"Bo": (1, 1), "Ann": (1, 0)}
    assert standings(client, club, game="golf-6") == {}
    change = client.patch(path, json={"is_left_out": True}).json()["last_change"]
    assert standings(client, club) == {"Ann": (1, 1), "Bo": (1, 0)}
    page = client.get(f"/api/clubs/{club}/matches", params={"skip": 1}).json()
    assert ([match["is_left_out"] for match in page["matches"]], page["match_count"]) == ([True], 2)
    client.post(f"/api/clubs/{club}/undo", json={"version": change["version"]})
    assert standings(client, club) == {"Ann": (2, 1), "Bo": (2, 1)}
    assert refusal(client.patch(f"{path}0", json={})) == (404, "no_such_match")


@pytest.mark.parametrize("language", ["sv", "da"])
def test_no_two_columns_of_an_export_have_the_same_heading(client, club, language):
    text = client.get(f"/api/clubs/{club}/sheet.csv?lang={language}").content.decode("utf-8-sig")
    headings = text.strip().split(";")
    assert len(set(headings)) == len(headings) > 1


def test_exports_hold_each_result_and_no_formula(client, club):
    finished_pad(client, club, ("=1+1", "Bo"))
    text = client.get(f"/api/clubs/{club}/sheet.csv").content.decode("utf-8-sig")
    rows = [(row["Name"], row["Total"], row["Won"]) for row in csv.DictReader(io.StringIO(text))]
    assert rows == [("'=1+1", "510", "1"), ("Bo", "40", "0")]
    book = openpyxl.load_workbook(io.BytesIO(client.get(f"/api/clubs/{club}/sheet.xlsx").content))
    assert [(cell.value, cell.data_type) for cell in book["Standings"][2]] == [
        ("=1+1", "s"),
        (1, "n"),
        (1, "n"),
    ]
    assert book["Matches"].max_row == 3
