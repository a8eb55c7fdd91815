import pytest
from prometheus_client.parser import text_string_to_metric_families
from starlette.testclient import TestClient

from kortbord.web.app import create_app
from tests.servers import wait_for
from tests.web.tables.calls import create


@pytest.fixture
def measured(settings):
    with TestClient(create_app(settings.model_copy(update={"metrics": True}))) as client:
        yield client


def figures(client):
    return {
        (sample.name.removeprefix("kortbord_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(client.get("/metrics").text)
        for sample in family.samples
    }


def test_there_are_no_metrics_unless_asked_for(client):
    assert client.get("/metrics").status_code == 404


def test_metrics_count_tables_moves_and_thinking_and_name_no_table(measured):
    host = create(measured, "femhundra", ["human", "beginner"])
    state = host.play("draw")
    host.call("GET", "/hint").raise_for_status()
    discard = next(move for move in state["legal_moves"] if move.startswith("discard"))
    for _ in range(2):
        host.post(discard, state["version"], "sent twice").raise_for_status()
    host.call("POST", "/say", phrase="hello").raise_for_status()
    log = wait_for(lambda: (now := host.state())["waiting_for"] == [0] and now["view"]["log"])

    with host.socket() as socket:
        socket.receive_json()
        found = figures(measured)
    assert (found["tables",], found["table_sockets",], found["bot_queue",]) == (1, 1, 0)
    assert found["moves_total", "person"] == found["move_delay_seconds_count", "person"] == 2
    assert found["moves_total", "bot"] == len(log) - 2
    assert found["bot_thinking_seconds_count", "hint"] == 1
    assert found["bot_fallbacks_total",] == 0
    assert host.table not in measured.get("/metrics").text
