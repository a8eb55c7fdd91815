"""What holds in every deal of every family, under any rules and for any number of players."""

import json
import pickle
import random
from collections import Counter

import pytest

import kortbord
from kortbord.core.cards import texts_of
from kortbord.games import family_of
from kortbord.games.deal import pack_for
from kortbord.match import records
from tests.games.scores_by_the_book import scores_of
from tests.random_play import (
    covering_tables,
    every_table,
    random_move,
    random_rules,
    settings_in_force,
)

MIXES = [(preset, seed) for preset in kortbord.presets() for seed in range(8)]


def cards_in_play(deal):
    hidden, view = deal.face_up(), deal.view(None).to_dict()
    cards = [card for hand in hidden["hands"] for card in hand if card is not None]
    cards += hidden.get("stock", []) + hidden.get("kitty", []) + view.get("pile", [])
    cards += [hidden["drawn"]] if hidden.get("drawn") else []
    cards += [card for meld in view.get("melds", []) for card in meld]
    cards += [entry["move"][5:] for entry in view["log"] if entry["move"].startswith("play ")]
    return Counter(card.partition("=")[0] for card in cards)


def snapshot(deal):
    return deal.face_up(), deal.view(None).to_dict()


def check_moves(deal, strays, rng):
    """Listed moves are accepted, and moves from elsewhere in the deal only if they are listed."""
    seats = range(deal.players)
    assert sorted(deal.to_act) == [seat for seat in seats if deal.legal_moves(seat)]
    before = snapshot(deal)
    for seat in {deal.to_act[0], rng.choice(seats)}:
        moves = deal.legal_moves(seat)
        assert len(set(moves)) == len(moves)
        for move in rng.sample(moves, min(len(moves), 12)):
            assert deal.parse(str(move).lower()) == move
            deal.copy().play(seat, str(move))
        for move in rng.sample(strays, min(len(strays), 25)):
            is_long_add = str(move).startswith("add") and len(str(move).split()) > 3
            if move not in moves and not is_long_add:
                with pytest.raises(kortbord.IllegalMove) as refusal:
                    deal.play(seat, move)
                assert refusal.value.code
                assert str(refusal.value).endswith(".")
    assert snapshot(deal) == before


def check_public_part(deal):
    """A table takes it from a spectator's view for every seat."""
    views = [deal.view(seat) for seat in (None, *range(deal.players))]
    shown = [view.without_old_tricks().without_memory(view.seat == 0) for view in views]
    for spectators, *seats in (views, shown):
        assert [view.public_dict() for view in seats] == [spectators.public_dict()] * deal.players


def check_deal(rules, players, seed):
    rng = random.Random(seed)
    deal = kortbord.Deal(rules, players, seed=seed)
    pack = Counter(texts_of(pack_for(rules, players).cards))
    strays = []
    while not deal.is_over:
        assert deal.scores is None
        if rng.random() < 8 / (len(deal.events) + 40):
            assert cards_in_play(deal) == pack
            check_moves(deal, strays, rng)
            check_public_part(deal)
        seat, move = random_move(rng, deal)
        strays += [move, rng.choice(deal.legal_moves(seat))]
        deal.play(seat, move)
    assert cards_in_play(deal) == pack
    check_public_part(deal)
    assert deal.to_act == []
    assert deal.scores == scores_of(deal)
    assert deal.scores == [sum(line.points for line in lines) for lines in deal.itemise()]
    record = json.loads(json.dumps(records.deal_record(deal)))
    assert snapshot(records.read_deal(rules, players, record)) == snapshot(deal)


@pytest.mark.parametrize(("preset", "players"), every_table())
def test_presets(preset, players):
    check_deal(kortbord.rules(preset), players, seed=players)


@pytest.mark.parametrize(("preset", "seed"), MIXES)
def test_house_rules(preset, seed):
    check_deal(*random_rules(random.Random(f"{preset} {seed}"), preset), seed)


@pytest.mark.parametrize("table", covering_tables(), ids=lambda table: table[0].preset)
def test_every_setting(table):
    check_deal(*table, seed=1)


@pytest.mark.parametrize("preset", kortbord.presets())
def test_the_covering_tables_leave_no_setting_out(preset):
    rules = kortbord.rules(preset)
    used = set().union(*(settings_in_force(*table) for table in covering_tables()))
    for option in rules.declared():
        wanted = option.choices if option.kind == "choice" else [True]
        assert {(family_of(rules).name, option.name, value) for value in wanted} <= used


@pytest.mark.parametrize("preset", kortbord.presets())
def test_a_copy_goes_its_own_way_with_the_same_cards_to_come(preset):
    rng = random.Random(1)
    deal = kortbord.Deal(kortbord.rules(preset), 4, seed=1)
    for _ in range(3):
        deal.play(*random_move(rng, deal))
    twins = [deal.copy(), pickle.loads(pickle.dumps(deal))]
    before = snapshot(deal)
    while not deal.is_over:
        deal.play(*random_move(rng, deal))
    for twin in twins:
        assert snapshot(twin) == before
        assert pickle.loads(pickle.dumps(twin.view(0))).to_dict() == twin.view(0).to_dict()
        for event in deal.events[3:]:
            twin.play(event.seat, event.move)
        assert snapshot(twin) == snapshot(deal)


@pytest.mark.parametrize("preset", ["danish-500", "golf-6"])
def test_a_deal_that_goes_nowhere_ends_after_a_hundred_turns_each(preset):
    deal = kortbord.Deal(kortbord.rules(preset), 3, seed=1)
    draws = 0
    while not deal.is_over:
        moves = deal.legal_moves(deal.to_act[0])
        idle = [move for move in moves if str(move).startswith(("draw", "discard", "flip"))]
        draws += idle[0] == "draw"
        deal.play(deal.to_act[0], idle[0])
    assert draws == 300
    assert deal.reshuffles
