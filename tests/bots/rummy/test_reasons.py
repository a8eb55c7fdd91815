"""Hints say what is so."""

import re

import pytest

import kortbord
from kortbord.bots.rummy.strategy import STRATEGY
from kortbord.language import translations
from tests.bots.rummy.positions import PRESETS, arranged, wander

RIVAL = "3S 6D 8C KH 4C"
RUN_LAID = ["draw", "meld 5H 6H 7H"]


def said(deal, move, seat=None):
    seat = deal.to_act[0] if seat is None else seat
    assert deal.is_legal(seat, move)
    return str(STRATEGY.explain(deal.view(seat), deal.parse(move)))


def test_taking_names_the_meld_that_pays():
    deal = arranged("femhundra", ["9H TH 4S", RIVAL], pile="JH 7C")
    assert said(deal, "take 2") == (
        "Take the pile: you can then meld the nine, ten and jack of hearts, for 25 points."
    )
    assert said(deal, "draw").endswith("looks worth less than a new card.")


def test_digging_names_the_deepest_card_and_counts_a_low_ace_low():
    deal = arranged("500-rum", ["2H 3H KS 9D", RIVAL], pile="9C AH KC")
    assert said(deal, "take 2") == (
        "Take the pile down to the ace of hearts: "
        "you can then meld the ace, two and three of hearts, for 6 points."
    )


def test_the_top_card_is_not_praised_for_a_meld_that_will_not_be_made():
    deal = arranged("danish-500", ["AS 2S 4H 5H 7H X X", RIVAL], pile="2C")
    assert said(deal, "take 1").endswith("the rest of your hand is ready to be laid.")


def test_no_card_inside_a_squared_pile_is_named():
    deal = arranged("femhundra", ["9H TH 4S", RIVAL], pile="JH 7C", pile_visible="top")
    assert said(deal, "take 2") == "Take the pile: you can then lay 25 points at once."


@pytest.mark.parametrize("preset", PRESETS)
def test_the_step_after_a_take_is_the_one_that_was_promised(preset):
    promises = 0
    for seed in range(6):
        deal, promised = kortbord.Deal(kortbord.rules(preset), 2, seed=seed), None
        while not deal.is_over and len(deal.events) < 80:
            seat = deal.to_act[0]
            advice = kortbord.hint(
                deal.view(seat), think=0, iterations=promised and 5, seed=len(deal.events)
            )
            why = advice.why
            if promised and not why.startswith("Swap"):
                assert why.lower().startswith(promised[1])
                promises, promised = promises + 1, None
            promised = promised or re.search(r"you can then (.*?)(, for \d+ points?)?\.$", why)
            deal.play(seat, advice.move)
    assert promises


@pytest.mark.parametrize(
    ("preset", "reason"),
    [
        ("femhundra", "you cannot take from the pile now"),
        ("500-rum", "the two of clubs makes no meld for you, and fits none"),
    ],
)
def test_drawing(preset, reason):
    assert said(arranged(preset, ["9H KS 5D", RIVAL]), "draw") == f"Draw from the stock: {reason}."


@pytest.mark.parametrize(
    ("move", "action"),
    [
        ("meld 9D X=TD JD", "Meld the nine and jack of diamonds with a joker as the ten of"),
        ("meld KS KH X=K", "Meld the king of spades and hearts with a joker as another king"),
        ("add X=8H 0", "Lay off a joker as the eight of hearts on the run in hearts"),
    ],
)
def test_a_joker_is_said_to_be_what_it_stands_for(move, action):
    deal = arranged("danish-500", ["5H 6H 7H 9D JD KS KH X", "3S 8C"], RUN_LAID)
    assert said(deal, move).startswith(action)


def test_a_call_is_for_a_lay_off():
    deal = arranged("danish-500", ["5H 6H 7H 8H 2S", "8S 8D 9C"], [*RUN_LAID, "discard 8H"])
    assert said(deal, "call 1").endswith("you can then lay off the eight of hearts.")


def test_no_lay_off_is_promised_where_it_is_forbidden():
    hands = ["5H 6H 7H 8H 2S", "KS 3D"]
    deal = arranged("500-rum", hands, [*RUN_LAID, "discard 8H"], lay_off="own_only")
    assert "fits" not in said(deal, "take 1")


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
        ("KS 4D 9C", "of your cards with no partner, none would cost more in the hand"),
        ("KS 7D 7C 4C 5C", "it is your only card with no partner"),
        ("KS AD 7C", "it has no partner, and is worth less in a meld than the ace of diamonds"),
        ("KS 3C 7S", "the three of clubs would give the next player a meld, so this is safer"),
        (
            "KS KD 6H",
            "all your cards are of some use, but none is less likely to make a meld",
        ),
        ("KS KD KC", "it melds with cards you keep, so it can win you the pile next turn"),
    ],
)
def test_a_discard_is_set_apart_from_the_others(hand, reason):
    deal = arranged("femhundra", [hand, "3S 8C"], ["draw"], pile="AC 2C", stock="7H")
    assert said(deal, "discard KS").startswith(f"Discard the king of spades: {reason}.")


def test_a_meld_that_is_held_back_is_explained_too():
    deal = arranged("femhundra", ["KS 4D 5D 6D 7D", "3S 8C"], ["draw"], stock="7H")
    assert "Keep the four, five, six and seven of diamonds for now" in said(deal, "discard KS")


@pytest.mark.parametrize("seed", range(16))
def test_every_move_has_a_sentence_and_keeps_its_promise(seed):
    for deal in wander(seed, 40):
        view = deal.view(deal.to_act[-1])
        move = view.legal_moves[len(deal.events) % len(view.legal_moves)]
        why = STRATEGY.explain(view, move)
        later = deal.copy()
        later.play(view.seat, move)
        assert ("go out" in str(why)) == (later.view(None).went_out == view.seat)
        assert len({why.render(translations(language)) for language in ("en", "sv", "da")}) == 3
