import re
from pathlib import Path

import pytest

import kortbord.web
from kortbord import presets

HTML = {"Accept": "text/html"}
PAGES = ["/", "/new", "/house-rules", "/rules", "/rules/femhundra"]


def test_the_front_page_offers_every_game(client):
    assert sorted(re.findall(r'data-preset="([^"]+)"', client.get("/").text)) == sorted(presets())


@pytest.mark.parametrize(
    ("asked", "language", "word"),
    [
        ({"headers": {"Accept-Language": "sv-SE,en;q=0.5"}}, "sv", "Regelbok"),
        ({"headers": {"Accept-Language": "sv", "Cookie": "language=da"}}, "da", "Regelbog"),
        ({"headers": {"Cookie": "language=da"}, "params": {"lang": "en"}}, "en", "Rule book"),
        ({"headers": {"Accept-Language": "fi"}}, "en", "Rule book"),
    ],
)
def test_pages_speak_the_readers_language(client, asked, language, word):
    for path in PAGES:
        page = client.get(path, **asked)
        assert f'<html lang="{language}">' in page.text
        assert word in page.text


def test_every_file_that_a_page_loads_exists(client):
    loaded = {
        path for page in PAGES for path in re.findall(r'"(/static/[^"#]+)', client.get(page).text)
    }
    icons = [icon["src"] for icon in client.get("/manifest.webmanifest").json()["icons"]]
    assert loaded and icons
    for path in [*loaded, *icons, "/favicon.ico"]:
        assert client.get(path).status_code == 200, path


def test_every_icon_that_is_named_is_in_the_page(client):
    web = Path(kortbord.web.__file__).parent
    code = "".join(p.read_text("utf-8") for kind in ("*.js", "*.html") for p in web.rglob(kind))
    named = set(re.findall(r'\bicon(?:\(|: )"([\w-]+)"', code))
    assert "close" in named
    assert named <= set(re.findall(r'<symbol id="icon-([\w-]+)"', client.get("/").text))


def test_every_option_of_every_preset_is_declared(client):
    games = client.get("/api/presets").json()
    declared = {f["name"]: [option["name"] for option in f["options"]] for f in games["families"]}
    assert len(games["presets"]) == len(presets())
    for preset in games["presets"]:
        assert list(preset["options"]) == declared[preset["family"]]


def test_scripts_get_only_their_own_messages_and_may_cache_them(client):
    answer = client.get("/messages/sv.json")
    assert answer.json()["Close"] == "Stäng"
    assert "Kortbord's ruling:" not in answer.json()
    again = client.get("/messages/sv.json", headers={"If-None-Match": answer.headers["ETag"]})
    assert again.status_code == 304
    assert client.get("/messages/fi.json").status_code == 404


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("/nowhere", 404, "cut a link short"),
        ("/t/cut-short", 404, "cut a link short"),
        ("/rules/500", 404, "several games"),
        ("/rules/femhundra?jokers=9", 422, "jokers cannot be “9”"),
        ("/new?rules=golf-6&cards=4", 422, "no opening flips"),
        ("/house-rules?rules=<script>", 422, "“&lt;script&gt;”"),
        ("/house-rules?title=" + "x" * 61, 422, "at most 60 characters"),
    ],
)
def test_a_wrong_link_gets_a_page_that_says_why(client, path, status, says):
    page = client.get(path, headers=HTML)
    assert page.status_code == status
    assert says in page.text
    assert "Go to the front page" in page.text
