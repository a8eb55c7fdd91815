from urllib.parse import parse_qsl, urlsplit

import pytest

from kortbord import house_rules, rules
from kortbord.house_rules import HouseRules
from kortbord.web.pages.links import house_rules_in

CHOICES = [
    {"rules": "femhundra", "options": {"wrap_runs": True, "target": 300}, "title": "Mormors"},
    {"rules": "500-rum", "options": {"low_ace_value": None}, "title": 'a&b="c"\r\n<script>'},
    {"rules": "golf-6", "options": {"two_value": -2, "matches": "none"}, "title": None},
    {"rules": "five-hundred", "options": {"misere_rank": "below_8C"}, "title": "Arvo"},
]


def check(client, **choice):
    return client.post("/api/house-rules/check", json=choice).json()


def test_differences_are_told_in_the_readers_words(client):
    choice = {"rules": "femhundra", "options": {"wrap_runs": True, "jokers": 0}}
    verdict = client.post("/api/house-rules/check?lang=sv", json=choice).json()
    assert verdict["problem"] is None
    assert verdict["differences"] == [
        {"option": "wrap_runs", "label": "Stegar runt hörnet", "value": "Ja", "standard": "Nej"}
    ]


def test_player_counts_are_those_there_are_cards_for(client):
    verdict = check(client, rules="femhundra", options={"packs": 1, "hand_size": 13})
    assert verdict["players"] == [2, 3]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"pile_duty": "three_cards"}, "needs a fine"),
        ({"jokers": [1]}, "jokers cannot be"),
        ({"jokerz": 1}, "Try: jokers"),
    ],
)
def test_what_cannot_be_played_is_explained(client, options, says):
    assert says in check(client, rules="femhundra", options=options)["problem"]


@pytest.mark.parametrize("choice", CHOICES)
def test_rules_survive_a_link_and_a_file(client, choice):
    meant = HouseRules(choice["title"] or "", rules(choice["rules"], **choice["options"]))
    query = urlsplit(check(client, **choice)["url"]).query
    assert house_rules_in(dict(parse_qsl(query + "&fbclid=added"))) == meant

    file = client.get(f"/house-rules.toml?{query}")
    assert house_rules.read(file.content) == meant
    assert client.post("/api/house-rules/read", content=file.content).json() == choice


def test_a_title_stays_text_in_the_page_and_the_file_name(client):
    query = {"title": 'Får</title>"\r\nX: 1'}
    assert "Får&lt;/title&gt;" in client.get("/house-rules", params=query).text
    name = client.get("/house-rules.toml", params=query).headers["Content-Disposition"]
    assert name == "attachment; filename*=UTF-8''F%C3%A5r-title-X-1.toml"


def test_a_file_that_is_not_house_rules_is_refused(client):
    answer = client.post("/api/house-rules/read", content=b'preset = "golf"\nholes = = 3')
    assert (answer.status_code, answer.json()["message"]) == (422, "Line 2 is not valid TOML.")
