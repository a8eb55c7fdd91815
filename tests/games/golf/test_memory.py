"""In the four-card game, a view can be made to forget what a player must remember."""

import json

import kortbord


def cambio():
    hands = ["AS 2S 3S 4S", "AH 2H 3H 4H"]
    return kortbord.arrange(kortbord.rules("cambio"), hands, pile="5C", stock="9D")


def test_the_opening_look_ends():
    view = cambio().view(0)
    assert view.without_memory(True).to_dict()["known"][0] == [None, None, "3S", "4S"]
    assert "3S" not in json.dumps(view.without_memory(False).to_dict())


def test_only_the_latest_peek_is_looked_at():
    deal = cambio()
    for move in ("draw", "discard", "peek 1.0"):
        deal.play(0, move)
    assert (deal.looks(0), deal.looks(1)) == (2, 1)
    looking = deal.view(0).without_memory(True).to_dict()
    assert looking["known"] == [[None] * 4, ["AH", None, None, None]]
    assert "AH" not in json.dumps(deal.view(0).without_memory(False).to_dict())


def test_a_card_taken_from_the_pile_is_forgotten_too():
    deal = cambio()
    deal.play(0, "take")
    deal.play(0, "swap 0")
    assert deal.view(1).to_dict()["known"][0][0] == "5C"
    assert "5C" not in json.dumps(deal.view(1).without_memory(False).to_dict())
