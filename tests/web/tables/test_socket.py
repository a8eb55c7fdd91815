import pytest

from tests.web.tables.calls import Seat, create, seat_all


def test_each_socket_gets_its_own_state_on_connecting_and_on_each_change(client):
    host, guest = seat_all(client)
    with host.socket() as own, guest.socket() as other, host.spectator().socket() as watching:
        sockets = (own, other, watching)
        assert [socket.receive_json()["seat"] for socket in sockets] == [0, 1, None]
        moved = host.play("draw")
        frames = [socket.receive_json() for socket in sockets]
        assert {frame["version"] for frame in frames} == {moved["version"]}
        assert [len(frame["view"]["hand"]) for frame in frames] == [8, 7, 0]


def test_a_browser_sends_its_token_as_a_subprotocol(client):
    host, _ = seat_all(client)
    with client.websocket_connect(
        f"{host.path}/live", ["kortbord", f"bearer.{host.token}"]
    ) as socket:
        assert socket.accepted_subprotocol == "kortbord"
        assert socket.receive_json()["seat"] == 0


def test_a_new_connection_works_while_an_old_one_lingers(client):
    host, _ = seat_all(client)
    with host.socket() as old, host.socket() as new:
        assert old.receive_json() == new.receive_json()
        assert host.play("draw") == new.receive_json()


def test_comings_and_goings_are_sent_to_those_who_ask(client):
    host, guest = seat_all(client)
    with host.socket("?presence=true") as socket:
        frames = [socket.receive_json()]
        with guest.socket() as other:
            other.receive_json()
            frames.append(socket.receive_json())
        frames.append(socket.receive_json())
    assert [frame["seats"][1]["present"] for frame in frames] == [False, True, False]
    assert len({frame["version"] for frame in frames}) == 1


def test_a_guest_left_out_of_the_seating_becomes_a_spectator(client):
    host = create(client, manual_start=True)
    with host.invite().socket() as socket:
        version = socket.receive_json()["version"]
        host.call("PUT", "/seats", version=version, seats=[0, "casual"])
        assert socket.receive_json()["seat"] is None


@pytest.mark.parametrize(("is_table_known", "code"), [(True, 4401), (False, 4404)])
def test_a_refused_socket_is_told_why(client, is_table_known, code):
    table = create(client).table if is_table_known else "nowhere"
    with Seat(client, table, "wrong").socket() as socket:
        assert socket.receive_json()["message"]
        assert socket.receive()["code"] == code
