"""Two tables that differ only in cards a reader cannot know must tell that reader the same."""

import re
from itertools import permutations

import pytest

from tests.web.tables.calls import seat_all

HAND = "AS KS QS JS TS 9S 8S 7S AH KH"
CLUBS, DIAMONDS = "AC KC QC JC TC 9C 8C 7C QH JH", "AD KD QD JD TD 9D 8D 7D TH 9H"
LOW, SMALL = "2C 3C 4C 5C 6C 2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H 2S 3S 4S 5S 6S"
TWINS = {
    "danish-500": (
        [
            {
                "hands": ["4D 5D 6D KC 9S", "2S 9H JC 3C", "TH QC"],
                "pile": "8C",
                "stock": "QS 2H AC",
            },
            {"hands": ["4D 5D 6D KC 9S", "2S X 7D KH", "3D 4S"], "pile": "8C", "stock": "QS 5C JD"},
        ],
        [(0, "draw"), (0, "meld 4D 5D 6D"), (0, "discard KC"), (1, "draw"), (1, "discard 2S")],
    ),
    "five-hundred": (
        [
            {"hands": [HAND, CLUBS, DIAMONDS]},
            {"hands": [HAND, "AC KD QD JD TD 9C 8C 7C QH X", "AD KC QC JC TC 9D 8D 7D 8H 7H"]},
        ],
        [(0, "pass"), (1, "bid 6C"), (2, "pass"), (1, "bury QH 8C 7C"), (1, "play AC")],
    ),
    "five-hundred, a secret partner": (
        [{"hands": [HAND, CLUBS, *pair, SMALL]} for pair in permutations([DIAMONDS, LOW])],
        [
            *((0, "pass"), (1, "bid 6C"), (2, "pass"), (3, "pass"), (4, "pass")),
            *((1, "bury QH 8C 7C"), (1, "partner AD"), (1, "play AC")),
        ],
    ),
    "cambio": (
        [
            {
                "hands": ["AS 2S 3S 4S", "AH 2H 3H 4H", "AD 2D 3D 4D"],
                "pile": "5C",
                "stock": "6C 9C QD",
            },
            {
                "hands": ["KS X 3S 4S", "TH JH 7H 8H", "9D KD 5D 6D"],
                "pile": "5C",
                "stock": "6C 9C 2C",
            },
        ],
        [
            *((seat, "ready") for seat in range(3)),
            *((0, "draw"), (0, "discard")),
            *((1, "draw"), (1, "discard"), (1, "peek 0.0"), (1, "ready"), (2, "draw")),
        ],
    ),
    "golf-6": (
        [
            {"hands": ["AS 2S 3S 4S 5S 6S", "AH 2H 3H 4H 5H 6H"], "pile": "5C", "stock": "6C 9C"},
            {"hands": ["AS 2S KS QS JS TS", "AH 2H KH QH JH TH"], "pile": "5C", "stock": "6C 2D"},
        ],
        [
            (0, "flip 0"),
            (1, "flip 0"),
            (1, "flip 1"),
            (0, "flip 1"),
            (0, "draw"),
            (0, "discard"),
            (1, "draw"),
        ],
    ),
}
PROBES = ["discard 9H", "play KD", "swap 2", "call 1", "take 1"]
ROUTES = ["", "/rules", "/record", "/deals/0", "/deals/0/review", "/deals/-1"]


def all_that_is_told(client, preset, players, script, is_seated):
    people = seat_all(client, preset, ["human"] * players)
    reader = people[0] if is_seated else people[0].spectator()
    with reader.socket() as socket:
        told = [socket.receive_text()]
        for seat, move in script:
            answer = people[seat].post(move).raise_for_status()
            told += [socket.receive_text(), answer.text if people[seat] is reader else ""]
            if is_seated:
                told += [reader.call("POST", "/check", move=probe).text for probe in PROBES]
    told += [reader.call("GET", route).text for route in ROUTES]
    return [re.sub(f"{reader.table}|[0-9a-f]{{64}}", "", text) for text in told]


@pytest.mark.parametrize("is_seated", [True, False], ids=["seat", "spectator"])
@pytest.mark.parametrize("game", TWINS)
def test_hidden_cards_change_no_response_and_no_frame(client, arranged, game, is_seated):
    preset, (arrangements, script) = game.partition(",")[0], TWINS[game]
    transcripts = []
    for places in arrangements:
        arranged(**places)
        players = len(places["hands"])
        transcripts.append(all_that_is_told(client, preset, players, script, is_seated))
    assert transcripts[0] == transcripts[1]


def test_no_secret_of_a_shuffle_is_told_before_its_deal_is_over(client):
    host, _ = seat_all(client)
    state = host.state()
    told = " ".join(host.call("GET", route).text for route in ROUTES)
    commitments = {state["shuffle"]["commitment"], state["shuffle"]["next_commitment"]}
    assert set(re.findall("[0-9a-f]{32,}", told)) == commitments
