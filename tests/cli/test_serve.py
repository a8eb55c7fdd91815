"""`kortbord serve` as an operator meets it: a real process on loopback."""

import io
import signal
import socket

import httpx2
import pytest
import segno
import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.server import ServerState
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from kortbord.cli.serve import serve
from kortbord.storage import BadDatabase
from kortbord.web.guards.bodies import MAX_SOCKET_MESSAGE_BYTES
from kortbord.web.serving import addresses, server
from kortbord.web.settings import BadSetting
from tests.servers import Server

NEW_TABLE = {"rules": "femhundra", "name": "Eva", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("serve"), log_requests=True, creations_per_hour=1
    ) as server:
        yield server


@pytest.fixture
def http(running):
    with httpx2.Client(base_url=running.url, timeout=None, trust_env=False) as http:
        yield http


@pytest.fixture
def seat(http):
    return http.post("/api/tables", json=NEW_TABLE).json()


def open_socket(running, seat, query="", **options):
    url = f"ws://127.0.0.1:{running.port}/api/tables/{seat['table']}/live{query}"
    return connect(url, proxy=None, open_timeout=None, **options)


def test_it_prints_where_to_go_and_where_games_are_kept(running):
    assert f"Kortbord is open at {running.url}\n" in running.log
    assert f"Games are kept in {running.settings['database']}." in running.log


@pytest.mark.anyio
@pytest.mark.parametrize(("sockets", "seconds"), [(4, 20), (6000, 30), (20_000, 50)])
async def test_sockets_in_a_crowd_are_pinged_less_often(sockets, seconds):
    crowd = ServerState()
    crowd.connections.update(range(sockets))
    protocol = server.LeanSocket(uvicorn.Config(print, log_config=None), crowd, {})
    protocol.schedule_ping()
    protocol.ping_timer.cancel()
    assert protocol.ping_interval == seconds


def test_no_token_reaches_the_log(running, http, seat):
    token = seat["token"]
    http.get(f"/api/tables/{seat['table']}?token={token}", headers={"Authorization": token})
    with open_socket(running, seat, f"?token={token}") as live:
        live.recv()
    assert f"GET /api/tables/{seat['table']} " in running.log
    assert f"WebSocket /api/tables/{seat['table']}/live" in running.log
    assert token not in running.log


def test_a_socket_from_another_site_gets_403(running, seat):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(running, seat, origin="https://other.example")


def test_an_oversized_message_closes_the_socket(running, seat):
    with open_socket(running, seat) as live, pytest.raises(ConnectionClosed) as closed:
        live.recv()
        live.send("x" * (MAX_SOCKET_MESSAGE_BYTES + 1))
        live.recv()
    assert closed.value.rcvd.code == 1009


def test_behind_a_proxy_links_are_https_and_limits_count_the_guest(http, seat):
    def through_proxy(guest):
        return {"Host": "club.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": guest}

    invite = http.get(f"/api/tables/{seat['table']}/invite", headers=through_proxy("203.0.113.1"))
    assert invite.json()["url"] == f"https://club.example/t/{seat['table']}"
    assert "strict-transport-security" in invite.headers

    guests = ["203.0.113.1", "203.0.113.1", "203.0.113.2"]
    answers = [http.post("/api/tables", json=NEW_TABLE, headers=through_proxy(g)) for g in guests]
    assert [answer.status_code for answer in answers] == [201, 429, 201]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_a_kill_stops_it_quietly_with_a_socket_open(start_server, stop):
    server = start_server()
    seat = httpx2.post(f"{server.url}/api/tables", json=NEW_TABLE, timeout=None).json()
    with open_socket(server, seat) as live:
        live.recv()
        assert server.stop(stop) == 0
    assert server.log.endswith("Ctrl-C stops the server.\n")


def test_on_a_network_it_shows_that_address_and_its_code(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(addresses, "network_host", lambda _: "192.168.1.20")
    monkeypatch.setattr(server, "run", lambda *_: None)
    serve(port=0, database="sqlite://")

    printed, code = capsys.readouterr().out, io.StringIO()
    url = next(word for word in printed.split() if word.startswith("http://192.168.1.20:"))
    segno.make_qr(url).terminal(code, compact=True, border=2)
    assert code.getvalue() in printed


def test_a_taken_port_and_a_bad_database_are_refused_before_it_starts(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(BadSetting, match="is using"),
    ):
        serve(port=taken.getsockname()[1], database="sqlite://")
    with pytest.raises(BadDatabase, match="unable to open"):
        serve(port=0, database=str(tmp_path))


@pytest.mark.parametrize("is_same_port", [True, False])
def test_a_second_server_on_the_same_file_is_sent_to_the_first(running, tmp_path, is_same_port):
    (tmp_path / "link.db").symlink_to(running.settings["database"])
    with pytest.raises(BadDatabase, match=f"already open at {running.url} "):
        serve(port=running.port * is_same_port, database=str(tmp_path / "link.db"))


@pytest.mark.parametrize(
    ("peer", "is_trusted"), [("127.0.0.1", True), ("10.1.2.3", True), ("11.0.0.1", False)]
)
def test_a_proxy_is_known_also_as_a_socket_on_ipv6_reports_it(peer, is_trusted):
    proxies = ProxyHeadersMiddleware(None, addresses.with_mapped("127.0.0.1, ::1, 10.0.0.0/8"))
    assert (peer in proxies.trusted_hosts) == is_trusted
    assert (f"::ffff:{peer}" in proxies.trusted_hosts) == is_trusted


def test_the_code_is_drawn_in_a_code_page_without_blocks(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr("sys.stdout", output)
    monkeypatch.setattr(addresses, "network_host", lambda _: "192.168.1.20")
    monkeypatch.setattr(server, "run", lambda *_: None)
    serve(port=0, database="sqlite://")

    output.seek(0)
    printed = output.read()
    url = next(word for word in printed.split() if word.startswith("http://192.168.1.20:"))
    drawn = [[square == " " for square in row[::2]] for row in printed.split("\n") if "##" in row]
    assert drawn == [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]
