"""The order that a reshuffle gives the stock is as secret as the first."""

import pytest

import kortbord
from kortbord.bots import LEVELS


def idle_move(deal):
    seat = deal.to_act[0]
    moves = deal.legal_moves(seat)
    return seat, next(x for x in moves if str(x).startswith(("draw", "discard", "flip", "skip")))


@pytest.mark.parametrize("preset", ["danish-500", "golf-6", "cambio-snap"])
def test_no_seat_or_bot_can_tell_how_the_undrawn_cards_lie(preset):
    deal = kortbord.Deal(kortbord.rules(preset), 3, seed=1)
    for _ in range(400):
        if not deal.reshuffles:
            deal.play(*idle_move(deal))
    for _ in range(7):
        deal.play(*idle_move(deal))

    (order,) = deal.reshuffles
    drawn = len(order) - len(deal.face_up()["stock"])
    other_order = order[:drawn] + order[drawn:][::-1]
    twin = kortbord.Deal(deal.rules, 3, seed=2, dealt=deal.dealt, reshuffles=[other_order])
    for event in deal.events:
        twin.play(event.seat, event.move)

    assert twin.face_up() != deal.face_up()
    for seat in (0, 1, 2, None):
        assert twin.view(seat).to_dict() == deal.view(seat).to_dict()
    for level in LEVELS:
        views = [each.view(deal.to_act[0]) for each in (deal, twin)]
        assert len({kortbord.bot(level, 1, iterations=2).choose(view) for view in views}) == 1
