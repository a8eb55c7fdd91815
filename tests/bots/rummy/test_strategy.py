"""The three levels: always legal, and right where the right move is plain."""

import random

import pytest

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.rummy.simulation import chance_to_win
from kortbord.bots.rummy.strategy import STRATEGY
from tests.bots.rummy.positions import PRESETS, arranged, wander

LEVELS = ["beginner", "casual", "expert"]
SOUND = ["casual", "expert"]
RIVAL = "3S 6D 8C KH 4C"


def choice(level, deal, seat=0, seed=1, iterations=8):
    return kortbord.bot(level, seed, iterations=iterations).choose(deal.view(seat))


def finish_turn(level, deal):
    while deal.to_act[:1] == [0]:
        deal.play(0, choice(level, deal))
    return deal


def play(deal, bots):
    while not deal.is_over:
        seat = deal.to_act[0]
        deal.play(seat, bots[seat].choose(deal.view(seat)))
    return deal


@pytest.mark.parametrize("seed", range(24))
def test_every_choice_is_legal_under_any_house_rules(seed):
    rng = random.Random(seed)
    for deal in wander(seed, 60):
        seat = rng.choice(deal.to_act)
        bot = kortbord.bot(rng.choice(LEVELS), seed, think=0)
        move = bot.choose(deal.view(seat))
        assert move in deal.legal_moves(seat) or (move is None and seat != deal.to_act[0])


@pytest.mark.parametrize("seed", range(24))
def test_any_legal_move_can_be_played_out(seed):
    rng = random.Random(seed)
    for deal in wander(seed, 40):
        if rng.random() < 0.04:
            view = deal.view(rng.choice(deal.to_act))
            simulation = STRATEGY.simulation(view, Dice(seed))
            simulation.resample()
            move = rng.choice(view.legal_moves)
            assert simulation.value(move) == simulation.value(move)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 5])
def test_deals_come_to_an_end(preset, players):
    bots = [kortbord.bot(LEVELS[seat % 2], seat) for seat in range(players)]
    deal = play(kortbord.Deal(kortbord.rules(preset), players, seed=1), bots)
    assert deal.view(0).turns_left > 0
    assert deal.view(0).melds


@pytest.mark.parametrize("level", SOUND)
def test_takes_a_rich_pile(level):
    deal = arranged("femhundra", ["9H TH AS AD 4S", RIVAL], pile="JH 7C QH KS AC KD 2D KC")
    assert choice(level, deal) == "take 8"


@pytest.mark.parametrize("level", SOUND)
def test_digs_for_three_aces(level):
    deal = arranged("500-rum", ["AS AD 4S 9H 7D", RIVAL], pile="AC 2D")
    assert choice(level, deal) == "take 2"


@pytest.mark.parametrize("level", SOUND)
def test_pays_no_fine_for_a_useless_pile(level):
    deal = arranged("danish-500", ["AS 4D 9H 7S", RIVAL], pile="QC 2H")
    assert choice(level, deal) != "take 2"


@pytest.mark.parametrize("level", SOUND)
def test_swaps_a_joker(level):
    moves = ["draw", "meld 5H X=6H 7H", "discard KC", "draw"]
    deal = arranged("danish-500", ["5H X 7H KC 2S", "6H 9S JD"], moves, stock="9D 3C")
    assert choice(level, deal, seat=1) == "swap 6H 0"


@pytest.mark.parametrize("level", SOUND)
def test_goes_out_on_a_full_hand_of_aces_and_kings(level):
    hands = ["5H 6H 7H", "AS AH KD KC QS JH TD"]
    deal = arranged("femhundra", hands, ["draw"], stock="9C", open_hands="always")
    assert finish_turn(level, deal).view(0).went_out == 0


@pytest.mark.parametrize("seed", range(6))
def test_casual_goes_out_by_a_joker_that_bridges_to_a_stranded_card(seed):
    moves = ["draw", "meld JD QD KD", "discard 2C", "draw"]
    deal = arranged("500-rum", ["JD QD KD 2C KC 4S", "X 9D"], moves, pile="7S", stock="8H 3H")
    while deal.to_act[:1] == [1]:
        deal.play(1, choice("casual", deal, seat=1, seed=seed))
    assert deal.view(1).went_out == 1


@pytest.mark.parametrize("level", SOUND)
def test_keeps_a_card_to_go_out_with(level):
    options = {"going_out": "discard", "going_out_bonus": 100}
    deal = arranged("femhundra", ["5H 6H 7H", RIVAL], ["draw"], stock="8H", **options)
    assert finish_turn(level, deal).view(0).went_out == 0


@pytest.mark.parametrize("level", SOUND)
def test_does_not_hand_over_a_pile_that_it_cannot_take(level):
    hands = ["KS 3D 8C", "KH KD 5S 9D 2H"]
    pile = "AH 4C 6D TC JS QD 7H"
    deal = arranged("femhundra", hands, ["draw"], pile=pile, stock="4H", open_hands="always")
    assert choice(level, deal) != "discard KS"


def test_only_the_beginner_misses_calls():
    moves = ["draw", "meld 5H 6H 7H", "discard 8H"]
    deal = arranged("danish-500", ["5H 6H 7H 8H 2S", RIVAL, "9S JD"], moves)
    calls = {level: {choice(level, deal, 2, seed) for seed in range(20)} for level in LEVELS}
    assert calls == {"beginner": {"call 1", None}, "casual": {"call 1"}, "expert": {"call 1"}}


@pytest.mark.parametrize("level", LEVELS)
def test_thirty_cards_with_six_jokers(level):
    real = "AS 2S 3S 5S 7S 9S JS KS AH 4H 5H 8H TH QH 2D 5D 6D 9D JD KD 3C 7C 8C"
    deal = arranged("danish-500", [real + " X" * 6, RIVAL], ["draw"], packs=2)
    assert choice(level, deal, iterations=1) in deal.legal_moves(0)


def test_a_long_meld_is_valued_in_real_points():
    deal = arranged(
        "500-rum", ["AH 2H 3H 4H X", "KS 9D"], ["draw"], stock="6H", open_hands="always"
    )
    simulation = STRATEGY.simulation(deal.view(0), Dice(1))
    simulation.resample()
    assert simulation.value(deal.parse("meld AH 2H 3H 4H X=5H 6H")) == 31 + 19


@pytest.mark.parametrize("options", [{}, {"deals": 1, "target": 5000}])
def test_expert_gives_up_points_to_win_the_match(options):
    rules = kortbord.rules("femhundra", open_hands="always", **options)
    hands, pile = ["5H 6H 7H", "2S 3D"], "AS KD AH KC QS QH JD TC JS"
    dealt = arranged("femhundra", hands, pile=pile, stock="AD").dealt
    for totals, goes_out in [((0, 0), False), ((490, 480), True)]:
        deal = kortbord.Deal(rules, 2, seed=1, totals=totals, dealt=dealt)
        deal.play(0, "draw")
        assert finish_turn("expert", deal).is_over == goes_out


def test_a_review_does_not_blame_giving_up_points_for_the_match():
    rules = kortbord.rules("femhundra", open_hands="always")
    hands, pile = ["5H 6H 7H", "2S 3D"], "AS KD AH KC QS QH JD TC JS"
    dealt = arranged("femhundra", hands, pile=pile, stock="AD").dealt
    deal = kortbord.Deal(rules, 2, seed=1, totals=(490, 480), dealt=dealt)
    deal.play(0, "draw")
    assert kortbord.review(finish_turn("expert", deal), 0, iterations=12) == []


def test_casual_sometimes_holds_a_meld_back_and_the_beginner_never():
    hands, pile = ["5H 6H 7H KS KD 9C 2D", RIVAL + " 9S QD"], "AS JC 4D"
    deal = arranged("femhundra", hands, ["draw"], pile=pile, stock="TD")
    verbs = {
        level: {choice(level, deal, seed=seed).verb for seed in range(12)} for level in LEVELS[:2]
    }
    assert verbs == {"beginner": {"meld"}, "casual": {"meld", "discard"}}


def test_chances_to_win():
    assert chance_to_win([510, 490], 0, 0) == 1
    assert chance_to_win([510, 490], 1, 0) == 0
    assert chance_to_win([510, 510], 0, 1) == 0.5
    assert 0.5 < chance_to_win([100, 50], 0, 4) < chance_to_win([450, 400], 0, 1) < 1


def test_casual_beats_beginner():
    rules, lead = kortbord.rules("500-rum"), 0
    for seed in range(24):
        seat = seed % 2
        bots = [kortbord.bot("casual" if at == seat else "beginner", seed) for at in range(2)]
        scores = play(kortbord.Deal(rules, 2, seed=seed // 2), bots).scores
        lead += scores[seat] - scores[1 - seat]
    assert lead > 0
