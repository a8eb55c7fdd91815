"""Hints say what is so."""

import pytest

from kortbord.bots.rummy.strategy import STRATEGY
from kortbord.language import translations
from tests.bots.rummy.positions import arranged, wander

RIVAL = "3S 6D 8C KH 4C"
RUN_LAID = ["draw", "meld 5H 6H 7H"]


def said(deal, move, seat=None):
    seat = deal.to_act[0] if seat is None else seat
    assert deal.is_legal(seat, move)
    return str(STRATEGY.explain(deal.view(seat), deal.parse(move)))


def test_taking_names_the_whole_meld():
    deal = arranged("femhundra", ["9H TH 4S", RIVAL], pile="JH 7C QH")
    assert (
        said(deal, "take 3") == "Take the pile: nine, ten, jack, queen of hearts is 35 points now."
    )
    assert said(deal, "draw").endswith("looks worth less than a new card.")


def test_digging_names_the_deepest_card_and_counts_a_low_ace_low():
    deal = arranged("500-rum", ["2H 3H KS KD", RIVAL], pile="9C AH KC")
    assert said(deal, "take 2") == (
        "Take the pile down to the ace of hearts: ace, two, three of hearts is 6 points now."
    )


@pytest.mark.parametrize(
    ("preset", "reason"),
    [
        ("femhundra", "you cannot take from the pile now"),
        ("500-rum", "no card in the pile makes a meld with yours or fits one on the table"),
    ],
)
def test_drawing(preset, reason):
    assert said(arranged(preset, ["9H KS 5D", RIVAL]), "draw") == f"Draw from the stock: {reason}."


def test_a_call_is_for_a_lay_off():
    deal = arranged("danish-500", ["5H 6H 7H 8H 2S", "8S 8D 9C"], [*RUN_LAID, "discard 8H"])
    assert said(deal, "call 1").endswith("you can lay off the eight of hearts at once.")


def test_no_lay_off_is_promised_where_it_is_forbidden():
    hands = ["5H 6H 7H 8H 2S", "KS 3D"]
    deal = arranged("500-rum", hands, [*RUN_LAID, "discard 8H"], lay_off="own_only")
    assert "lay off" not in said(deal, "take 1")


@pytest.mark.parametrize(("going_out", "is_out"), [("any", True), ("discard", False)])
def test_going_out_is_promised_only_if_it_happens(going_out, is_out):
    deal = arranged("femhundra", ["5H 6H 7H", RIVAL], RUN_LAID, stock="8H", going_out=going_out)
    assert ("go out" in said(deal, "add 8H 0")) == is_out


def test_a_playable_last_card_does_not_go_out_in_denmark():
    deal = arranged("danish-500", ["5H 6H 7H", RIVAL], RUN_LAID, stock="8H")
    assert said(deal, "discard 8H") == "Discard the eight of hearts: it is your only card."


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("KS 4D 9C", "it has no partner in your hand, and would cost 10 points there"),
        ("KS KD 9C", "it fits nothing on the table, and makes no meld with the pile alone"),
        ("KS KD KC", "if it is still in the pile next turn, you can take it back and meld it"),
        ("KS 4D 5D 6D", "nobody can lay off on four, five, six of diamonds while you hold them"),
    ],
)
def test_discarding(hand, reason):
    deal = arranged("femhundra", [hand, "3S 8C"], ["draw"], stock="7H")
    assert said(deal, "discard KS") == f"Discard the king of spades: {reason}."


@pytest.mark.parametrize("seed", range(16))
def test_every_move_has_a_sentence_and_keeps_its_promise(seed):
    for deal in wander(seed, 50):
        view = deal.view(deal.to_act[-1])
        move = view.legal_moves[len(deal.events) % len(view.legal_moves)]
        why = STRATEGY.explain(view, move)
        later = deal.copy()
        later.play(view.seat, move)
        assert ("go out" in str(why)) == (later.view(None).went_out == view.seat)
        assert len({why.render(translations(language)) for language in ("en", "sv", "da")}) == 3
