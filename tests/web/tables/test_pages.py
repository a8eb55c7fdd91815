import json
import re

from tests.web.tables.calls import create

HTML = {"Accept": "text/html"}


def embedded(page):
    return json.loads(re.search(r'id="table-data">(.*?)</script>', page.text, re.DOTALL)[1])


def test_the_page_carries_the_rules_and_loads_its_own_family(client):
    host = create(client, "golf-6", options={"holes": 3})
    page = client.get(f"/t/{host.table}")
    assert embedded(page) == {"table": host.table, "rules": host.call("GET", "/rules").json()}
    assert "games/golf" in page.text
    assert "games/rummy" not in page.text


def test_a_title_stays_text(client):
    title = "</script><h1>Ours"
    page = client.get(f"/t/{create(client, title=title).table}")
    assert title not in page.text
    assert embedded(page)["rules"]["title"] == title


def test_a_wrong_link_gets_a_page_that_says_so(client):
    page = client.get("/t/nosuchtable", headers=HTML)
    assert page.status_code == 404
    assert "There is no table at this link" in page.text
