import pytest

from tests.scorepad.sheets.files import SAMPLES
from tests.web.pads.calls import create, write


def test_every_change_reaches_the_socket(client):
    path = create(client, target=100)
    with client.websocket_connect(f"{path}/live") as socket:
        assert socket.receive_json()["rows"] == []
        write(client, path, "a", [40, -25])
        assert socket.receive_json()["totals"] == [40, -25]
        write(client, path, "b", [60, 5], version=2)
        state = socket.receive_json()
        assert [row["totals"] for row in state["rows"]] == [[40, -25], [100, -20]]
        assert state["winners"] == [0]
        client.delete(f"{path}/rows/b?version=3")
        assert socket.receive_json()["winners"] == []
        client.post(f"{path}/undo", json={"version": 4})
        assert socket.receive_json()["winners"] == [0]
        client.patch(path, json={"names": ["Åsa", "Bo"], "first_dealer": 0})
        state = socket.receive_json()
        assert state["dealers"][state["dealer"]]["name"] == "Åsa"


def test_a_clash_says_which_version_to_insist_with(client):
    path = create(client)
    write(client, path, "a", [40, 25])
    clash = write(client, path, "b", [40, 25])
    assert (clash.status_code, clash.json()["code"]) == (409, "already_written")
    assert write(client, path, "b", [40, 25], clash.json()["version"]).json()["totals"] == [80, 50]


def test_all_who_ask_for_a_rematch_get_the_same_one(client):
    path = create(client, going_out_bonus=50)
    first = client.post(f"{path}/rematch").json()
    write(client, f"/api/pads/{first['pad']}", "a", [5, 5])
    second = client.post(f"{path}/rematch").json()
    assert second["pad"] == first["pad"] == client.get(path).json()["rematch"]
    assert (second["rules"]["options"], second["totals"]) == ({"going_out_bonus": 50}, [5, 5])


@pytest.mark.parametrize(
    "entry",
    [
        {},
        {"sides": [{"score": 5}]},
        {"sides": [{"score": 5}, {"score": 2.5}]},
        {"sides": [{"score": 5}, {"score": 10**400}]},
        {"sides": [{"score": 5}, {"table": "ZZ"}]},
        {"sides": [{"score": 5}, {"table": " " * 5000}]},
        {"sides": [{"score": 5}, {"score": 5}], "ender": 7},
        {"contract": {"side": 0, "bid": "7H", "tricks": [7, 3]}},
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(client, entry):
    path = create(client)
    answer = client.put(f"{path}/rows/a", json={"entry": entry, "version": 1, "is_confirmed": True})
    assert (answer.status_code, sorted(answer.json())) == (422, ["code", "message"])
    assert client.get(path).json()["version"] == 1


def test_an_entry_is_counted_as_far_as_it_goes(client):
    entry = {"sides": [{"table": "QS QH QD", "hand": "4C"}, {"score": 42}, {}]}
    path = create(client, names=["Ann", "Bo", "Cy"])
    sides = client.post(f"{path}/count", json=entry).json()["sides"]
    assert [side["score"] for side in sides] == [25, 42, None]
    assert [bool(side["remark"]) for side in sides] == [False, True, False]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_imports_under_its_own_rules(client, extension):
    path = create(client, "golf-9", ["=1+1", "Total"], holes=2)
    write(client, path, "1", [-3, 12])
    export = client.get(f"{path}/sheet.{extension}", headers={"Accept-Language": "da"})
    assert export.headers["content-disposition"].endswith(f'.{extension}"')
    copy = client.post("/api/sheets/import?rules=femhundra", content=export.content).json()
    kept = ("names", "rules", "rows", "totals", "dealer")
    assert [copy[key] for key in kept] == [client.get(path).json()[key] for key in kept]


def test_an_import_takes_house_rules_and_running_totals(client):
    url = "/api/sheets/preview?rules=500-rum&target=150&running_totals=true"
    sheet = b"Ann,Bo\n73,-40\n150,12"
    state = client.post(url, content=sheet).json()["state"]
    assert (state["totals"], state["winners"], state["last_change"]) == ([150, 12], [0], None)


def test_a_wrong_sheet_is_refused_in_the_readers_language(client):
    sheet = (SAMPLES / "wrong-sum.csv").read_bytes()
    answer = client.post("/api/sheets/import?rules=femhundra&lang=sv", content=sheet)
    assert answer.status_code == 422
    assert answer.json()["message"].startswith("Rad 4, kolumn C (Bo)")


def test_the_referee_follows_house_rules(client):
    def ruling(**options):
        body = {"rules": "femhundra", "options": options, "cards": "KS AS 2S"}
        return client.post("/api/referee", json=body).json()["verdict"]["ruling"]

    assert (ruling(), ruling(wrap_runs=True)) == ("Not a meld", "A run, worth 30")


def test_a_wrong_link_gets_a_page_and_names_stay_text(client):
    lost = client.get("/pads/nothing", headers={"Accept": "text/html"})
    assert (lost.status_code, "no score pad" in lost.text) == (404, True)
    page = create(client, names=["</script><b>", "Bo"]).removeprefix("/api")
    assert "<b>" not in client.get(page).text + client.get(f"{page}/print").text


def test_people_come_and_go(client):
    path = create(client, "golf-6", holes=2)
    write(client, path, "a", [4, 20])
    assert client.put(f"{path}/joins/j", json={"name": "Flo"}).json()["totals"] == [4, 20, 20]
    client.put(f"{path}/joins/j", json={"name": "Flo", "total": 10, "version": 3})
    client.put(f"{path}/leaves/l", json={"side": 0})
    state = write(client, path, "b", [None, 3, 6], 5).json()
    assert (state["totals"], state["winners"]) == ([4, 23, 16], [2])
    client.post(f"{path}/undo", json={"version": 6})
    assert client.post(f"{path}/redo", json={"version": 7}).json()["winners"] == [2]


def test_a_preview_offers_its_choices_also_when_it_refuses(client):
    sheet, url = (
        b"Deal,Ann,Bo,Cy\n1,5,5,0\n2,10,0,0\n1,40,25,5",
        "/api/sheets/preview?rules=femhundra",
    )
    refusal = client.post(url, content=sheet).json()
    assert "--" not in refusal["message"]
    assert refusal["choices"]["matches"] == ["Match 1, rows 2–3", "Match 2, rows 4–4"]
    preview = client.post(f"{url}&match=2&leave_out=Cy", content=sheet).json()
    assert preview["state"]["totals"] == [40, 25]
    assert [each["is_player"] for each in preview["choices"]["columns"]] == [True, True, False]


def test_a_long_sheet_that_previews_also_imports(client):
    sheet = b"Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal\n" + b"0,0,0,0,0,0,0,0\n" * 800
    assert client.post("/api/sheets/import?rules=femhundra", content=sheet).status_code == 201
