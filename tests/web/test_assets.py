import pytest

from tests.web.probe import probe

MODULE = "/static/js/dom.js"


@pytest.fixture(scope="module")
def client():
    return probe()


def test_a_file_is_sent_again_only_if_it_differs(client):
    first = client.get(MODULE)
    assert first.headers["content-type"] == "text/javascript; charset=utf-8"
    assert first.headers["cache-control"] == "no-cache"
    same = client.get(MODULE, headers={"If-None-Match": first.headers["etag"]})
    assert (same.status_code, same.content) == (304, b"")
    assert client.get(MODULE, headers={"If-None-Match": 'W/"older"'}).content == first.content


@pytest.mark.parametrize("path", [MODULE, "/"])
def test_files_and_pages_are_compressed_for_those_who_ask(client, path):
    small = client.get(path, headers={"Accept-Encoding": "gzip"})
    plain = client.get(path, headers={"Accept-Encoding": "identity"})
    assert small.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert small.content == plain.content
    assert all("Accept-Encoding" in answer.headers["vary"] for answer in (small, plain))


@pytest.mark.parametrize("path", ["/static/%2e%2e/app.py", "/static/js", "/static/%00"])
def test_nothing_but_the_static_files_is_served(client, path):
    assert client.get(path).status_code == 404
