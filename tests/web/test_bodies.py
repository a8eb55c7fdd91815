import asyncio

import pytest
from starlette.requests import Request

from kortbord.web.guards import bodies
from kortbord.web.guards.bodies import MAX_JSON_BYTES, MAX_NESTING, MAX_UPLOAD_BYTES, read_body
from kortbord.web.refusals import Refusal
from tests.web.probe import probe

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client():
    return probe()


@pytest.mark.parametrize(("headers", "limit"), [(JSON, MAX_JSON_BYTES), ({}, MAX_UPLOAD_BYTES)])
def test_a_body_may_be_as_large_as_the_limit_and_no_larger(client, headers, limit):
    def post(size):
        return client.post("/api/probe/size", content=b"{}".ljust(size), headers=headers)

    assert post(limit).json() == limit
    refusal = post(limit + 1)
    assert (refusal.status_code, refusal.json()["code"]) == (413, "too_large")
    assert f"{limit // 1000} kB" in refusal.json()["message"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"[" * (MAX_NESTING + 1) + b"]" * (MAX_NESTING + 1), "too_deep"),
        (b'{"a":' * 5000 + b"1" + b"}" * 5000, "too_deep"),
        (b"{", "bad_json"),
        (b'"\xff"', "bad_json"),
        (b'{"name": "\\ud800"}', "bad_json"),
        (b'{"\\udc00": 1}', "bad_json"),
        (b"[NaN]", "bad_json"),
        (b"[1e999]", "bad_json"),
        (b"9" * 5000, "bad_json"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_json_that_could_not_be_stored_never_reaches_a_route(client, body, code):
    answer = client.post("/api/probe/size", content=body, headers=JSON)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_nesting_up_to_the_limit_and_whole_emoji_pass(client):
    body = b"[" * MAX_NESTING + b'"[[[\\ud83c\\udca1"' + b"]" * MAX_NESTING
    assert client.post("/api/probe/size", content=body, headers=JSON).json() == len(body)


async def refusal_for(receive, headers=()):
    with pytest.raises(Refusal) as refusal:
        await read_body(Request({"type": "http", "headers": list(headers)}, receive))
    return refusal.value.status


@pytest.mark.anyio
async def test_a_body_that_never_ends_is_cut_off():
    async def more():
        return {"type": "http.request", "body": b"x" * 100_000, "more_body": True}

    assert await refusal_for(more) == 413


@pytest.mark.anyio
async def test_a_body_that_never_comes_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(bodies, "UPLOAD_SECONDS", 0)
    assert await refusal_for(asyncio.Event().wait, [(b"content-length", b"9999999")]) == 413
    assert await refusal_for(asyncio.Event().wait) == 408
