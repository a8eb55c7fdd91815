import re

import pytest

from kortbord.bots.dice import Dice
from kortbord.bots.golf.strategy import STRATEGY
from kortbord.bots.hints import hint
from kortbord.core.names import card_text
from kortbord.language import translations
from tests.bots.golf.positions import OPENING, arranged, view_on_turn, wander

SIX = ["QS 3H 4S 5S 6S 7S", "8D 8C 9D 6C 6D 7C"]
FOUR = ["5S 5H QS AS", "6C 6D 7C 7D"]
THREE_MORE_UP = (
    f"{OPENING}, draw, swap 2, draw, discard, draw, swap 3, draw, discard, draw, swap 4, "
    "draw, discard, draw"
)
CARD_NAME = re.compile(r"the \w+ of (?:spades|hearts|diamonds|clubs)|the joker")

SENTENCES = [
    (
        arranged("golf-6", SIX, OPENING, pile="QH"),
        "take",
        "Take the queen of hearts for your bottom left card: "
        "it makes a match, and matched cards score nothing.",
    ),
    (
        arranged("golf-6", SIX, f"{OPENING}, draw", stock="AD"),
        "swap 0",
        "Swap the ace of diamonds for your top left card: that saves you 9 points.",
    ),
    (
        arranged("golf-6", SIX, OPENING, pile="JH"),
        "draw",
        "Draw: the jack of hearts on the pile is 10 points, and an unseen card averages about 5.",
    ),
    (
        arranged("golf-6", SIX, THREE_MORE_UP, stock="AD TD QD TC 3D TH KD"),
        "swap 5",
        "Swap the king of diamonds for your bottom right card: "
        "that ends the hole, with 1 point for you.",
    ),
    (
        arranged("golf-6", SIX, f"{OPENING}, draw", stock="8H"),
        "swap 1",
        "Swap the eight of hearts for your top centre card: "
        "on the pile it would give the next player a match.",
    ),
    (
        arranged("golf-4", FOUR, "draw", stock="2D"),
        "swap 2",
        "Swap the two of diamonds for your bottom left card: "
        "it scores less than the card you saw there.",
    ),
    (
        arranged("cambio", FOUR, "draw", stock="8D"),
        "discard",
        "Discard the eight of diamonds: you may then peek at one of your own cards.",
    ),
    (
        arranged("cambio", FOUR[::-1], "take, swap 1, draw, discard", pile="KH", stock="JD"),
        "trade 2 0.1",
        "Trade your bottom left card for the top right card of your opponent: "
        "you have seen that theirs is lower.",
    ),
    (
        arranged("cambio", FOUR, "knock, draw, discard", stock="JD"),
        "skip",
        "Skip: no card is within reach of this power.",
    ),
    (
        arranged("cambio", FOUR, "knock, draw, discard", stock="8D"),
        "peek 1.0",
        "Peek at your top left card: it costs nothing, though you have no more turns.",
    ),
    (
        arranged("golf-6", SIX, f"{OPENING}, draw", stock="9H"),
        "discard",
        "Discard the nine of hearts: a swap would save only 1 point for now.",
    ),
    (
        arranged("golf-6", ["8S 3H 4S 5S 6S 7S", SIX[1]], f"{OPENING}, draw", stock="7H"),
        "discard",
        "Discard the seven of hearts: "
        "the card that it would replace is of more use to the next player.",
    ),
    (
        arranged(
            "golf-6",
            SIX,
            THREE_MORE_UP,
            stock="AD TD QD TC 3D TH KD",
            ender_knocks=True,
            knock_penalty=10,
        ),
        "swap 5",
        "Swap the king of diamonds for your bottom right card: "
        "you are then first with every card face up, at a count of 1.",
    ),
    (
        arranged("golf-4", ["5S 5H QS AS", FOUR[1]], "draw", stock="QD", matches="anywhere"),
        "swap 3",
        "Swap the queen of diamonds for your bottom right card: "
        "with the cards that you have seen, it lowers your count.",
    ),
]


@pytest.mark.parametrize(("deal", "move", "sentence"), SENTENCES, ids=[s[1] for s in SENTENCES])
def test_the_sentence_fits_the_position(deal, move, sentence):
    assert str(STRATEGY.explain(view_on_turn(deal), deal.parse(move))) == sentence


def after_two_rounds(preset, hand):
    moves = "draw, swap 0, draw, discard, draw, swap 1, draw, discard"
    return arranged(preset, [hand, FOUR[1]], moves, stock="2C 6H AD 6S")


def test_a_hint_goes_by_the_cards_that_the_seat_has_seen():
    good, bad = (after_two_rounds("cambio", f"5S 5H {seen}") for seen in ("AS 2S", "9S JS"))
    advice = hint(view_on_turn(good), iterations=30)
    assert (advice.move, advice.why) == (
        "knock",
        "Call Cambio: you will probably have the lowest score, even after the last lap.",
    )
    assert hint(view_on_turn(bad), iterations=30).move != "knock"
    assert "probably" not in str(STRATEGY.explain(view_on_turn(bad), bad.parse("knock")))


def test_a_hint_out_of_turn_may_be_to_let_the_card_go():
    deal = arranged("cambio-snap", FOUR, "draw, discard", stock="3D")
    assert hint(deal.view(0)).move is None


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_to_take_names_the_card_that_the_next_hint_replaces(seed):
    for deal in wander(seed, moves=60, every=5):
        view = view_on_turn(deal)
        if "take" in view.legal_moves:
            why, taken = str(STRATEGY.explain(view, deal.parse("take"))), deal.copy()
            taken.play(view.seat, "take")
            swaps = STRATEGY.simulation(taken.view(view.seat), Dice(1)).candidates
            places = [f" for your {view.place_text(view.seat, swap.slot)} card" for swap in swaps]
            assert " for your " not in why or all(place in why for place in places)


@pytest.mark.parametrize("seed", range(14))
def test_any_move_gets_one_sentence_that_names_only_the_card_in_hand_or_on_the_pile(seed):
    for deal in wander(seed, moves=70, every=7):
        view = view_on_turn(deal)
        in_sight = {str(card_text(c)) for c in (*view.pile[-1:], view.drawn) if c is not None}
        for move in view.legal_moves[-3:]:
            why = STRATEGY.explain(view, move)
            assert set(CARD_NAME.findall(str(why))) <= in_sight
            assert str(why).endswith(".")
            assert why.render(translations("sv")) != str(why)
