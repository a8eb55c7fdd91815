import pytest
from starlette.websockets import WebSocketDisconnect

from tests.web.probe import probe


@pytest.fixture(scope="module")
def client():
    return probe()


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/api/nothing", 404, "not_found"),
        ("/static/nothing.js", 404, "not_found"),
        ("/api/probe/guests", 405, "method_not_allowed"),
        ("/probe/fail/illegal", 422, "no_run"),
        ("/probe/fail/storage", 503, "storage_unavailable"),
        ("/probe/fail/bug", 500, "server_error"),
    ],
)
def test_every_refusal_has_a_code_and_a_message(client, path, status, code):
    answer = client.get(path)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert answer.json().keys() == {"code", "message"}
    assert "hidden cards" not in answer.text
    assert "content-security-policy" in answer.headers


def test_details_and_headers_come_along(client):
    assert client.get("/probe/fail/detailed").json()["row"] == 3
    assert client.get("/probe/fail/storage").headers["retry-after"] == "2"
    assert client.get("/api/probe/guests").headers["allow"] == "POST"


@pytest.mark.parametrize(
    ("language", "message"),
    [("sv-SE", "”name” saknas."), ("da", "”name” mangler."), ("fi", "“name” is missing.")],
)
def test_the_message_is_in_the_language_of_the_request(client, language, message):
    answer = client.post("/api/probe/guests", json={}, headers={"Accept-Language": language})
    assert answer.json() == {"code": "invalid_request", "message": message}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ([], "The request must be a JSON object, sent as application/json."),
        ({"name": ""}, "“name” cannot be empty."),
        ({"name": "Margareta"}, "“name” can be at most 5 characters long."),
        ({"name": 7}, "“name” must be text."),
        ({"name": "Eva", "age": "old"}, "“age” must be a whole number."),
        ({"name": "Eva", "age": -1}, "“age” must be at least 0."),
        ({"name": "Eva", "age": 121}, "“age” can be at most 120."),
        ({"name": "Eva", "level": "god"}, "“level” must be one of 'casual', 'expert'."),
        ({"name": "Eva", "seats": 1}, "“seats” must be a list."),
        ({"name": "Eva", "seats": [1, 2, 3]}, "“seats” can have at most 2 entries."),
        ({"name": "Eva", "seats": [1, None]}, "“seats.1” must be a whole number."),
        ({"name": "Eva", "{x}": 1}, "“{x}” does not belong in this request."),
    ],
)
def test_an_invalid_body_names_the_field_and_the_fault(client, body, message):
    answer = client.post("/api/probe/guests", json=body)
    assert (answer.status_code, answer.json()["message"]) == (422, message)


def test_a_browser_gets_a_page_except_from_the_api(client):
    browser = {"Accept": "text/html,*/*"}
    page = client.get("/probe/fail/storage", headers=browser)
    assert (page.status_code, page.headers["content-type"]) == (503, "text/html; charset=utf-8")
    assert "The database is away." in page.text
    assert client.get("/api/nothing", headers=browser).json()["code"] == "not_found"


def test_a_socket_is_told_why_and_closed_with_the_status(client):
    with client.websocket_connect("/probe/live?error=storage") as socket:
        assert socket.receive_json()["code"] == "storage_unavailable"
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_text()
    assert closed.value.code == 4503
    assert client.app.state.hub.topics() == []


def test_openapi_describes_refusals_as_they_are_sent(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert schemas["RefusalBody"]["required"] == ["code", "message"]
    assert "HTTPValidationError" not in schemas
