"""`view.sample` gives a whole deal that the view cannot tell from the real one."""

import pickle
import random
from collections import Counter

import pytest

import kortbord
from tests.random_play import random_move, random_rules


def deals_in_progress(rules, players, rng, moves=150):
    deal = kortbord.Deal(rules, players, seed=rng.random(), number=rng.randrange(3))
    while not deal.is_over and len(deal.events) < moves:
        if rng.random() < 5 / (len(deal.events) + 10):
            yield deal
        deal.play(*random_move(rng, deal))
    yield deal


def check(deal, seat, seed):
    view = deal.view(seat)
    twin = view.sample(seed)
    assert twin.view(seat).to_dict() == view.to_dict()
    assert Counter(twin.dealt.cards()) == Counter(deal.dealt.cards())
    return twin


@pytest.mark.parametrize("preset", kortbord.presets())
@pytest.mark.parametrize("mix", range(3))
def test_a_sample_looks_the_same_and_can_be_played_out(preset, mix):
    rng = random.Random(f"{preset} {mix}")
    standard = kortbord.rules(preset)
    rules, players = random_rules(rng, preset) if mix else (standard, 3)
    for deal in deals_in_progress(rules, players, rng):
        twin = check(deal, rng.choice([None, *range(players)]), rng.random())
    while not twin.is_over:
        twin.play(*random_move(rng, twin))
    assert pickle.loads(pickle.dumps(twin)).scores == twin.scores


@pytest.mark.parametrize("preset", kortbord.presets())
def test_a_sample_depends_on_the_view_and_the_seed_alone(preset):
    view = kortbord.Deal(kortbord.rules(preset), 3, seed=1).view(0)
    first = view.sample(1)
    assert view.sample(2).view(0).sample(1).face_up() == first.face_up()
    assert view.sample(2).face_up() != first.face_up()


@pytest.mark.parametrize(("packs", "players"), [(1, 4), (2, 6), (3, 8)])
def test_rummy_after_many_reshuffles(packs, players):
    rules = kortbord.rules("danish-500", packs=packs, hand_size=11 if packs == 1 else 13)
    deal, rng = kortbord.Deal(rules, players, seed=packs), random.Random(packs)
    while len(deal.reshuffles) < 3:
        seat = deal.to_act[0]
        moves = deal.legal_moves(seat)
        discards = [move for move in moves if str(move).startswith("discard")]
        deal.play(seat, rng.choice(discards or moves[:1]))
    for seat in (0, None):
        check(deal, seat, 1)


def test_a_rival_who_has_just_taken_the_pile_can_pay_for_it():
    deal = kortbord.arrange(kortbord.rules("femhundra"), ["9S 9H", "2C JD"], pile="9D")
    deal.play(0, "take 1")
    twins = [check(deal, 1, seed) for seed in range(20)]
    assert all(twin.legal_moves(0) for twin in twins)
    assert len({tuple(twin.face_up()["hands"][0]) for twin in twins}) > 2
