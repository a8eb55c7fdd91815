import random

import pytest

import kortbord
from kortbord.bots.search import paired_lead


def test_a_lead_is_measured_in_pairs():
    luck = [random.Random(seed).gauss(0, 100) for seed in range(30)]
    lead = paired_lead([value + 1 for value in luck], luck)
    assert lead.mean == pytest.approx(1)
    assert lead.exceeds(3)
    assert not paired_lead(luck, luck).exceeds(0)
    assert not paired_lead([5.0], [1.0]).exceeds(1)


@pytest.mark.parametrize(
    "arguments", [("wizard",), ("expert", 1, -1), ("expert", 1, float("nan")), ("expert", 1, 1, 0)]
)
def test_bad_arguments(arguments):
    with pytest.raises(kortbord.InvalidRules):
        kortbord.bot(*arguments)


@pytest.mark.parametrize("level", kortbord.bots.LEVELS)
def test_a_seat_with_no_move_chooses_none(level):
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 4, seed=1)
    assert kortbord.bot(level).choose(deal.view(1)) is None


def finished_with(first_move):
    hands = [
        "7S 8S 9S 7C 8C 7D 8D 7H QH KH",
        "X JS JC AS KS QS TS AC KC QC",
        "AD KD QD JD TD 9D AH JH TH 9H",
    ]
    deal = kortbord.arrange(kortbord.rules("five-hundred"), hands)
    deal.play(0, first_move)
    bot = kortbord.bot("casual")
    while not deal.is_over:
        deal.play(deal.to_act[0], bot.choose(deal.view(deal.to_act[0])))
    return deal


def test_a_review_finds_a_wild_bid_and_is_silent_on_a_sound_one():
    worst = kortbord.review(finished_with("bid 10NT"), 0, iterations=14)[0]
    assert (worst.index, worst.played) == (0, "bid 10NT")
    assert worst.points_lost > 200
    sound = kortbord.review(finished_with(worst.better), 0, iterations=14)
    assert all(mistake.index > 0 for mistake in sound)


def test_a_match_is_neither_a_view_to_hint_nor_a_deal_to_review():
    match = kortbord.Match(kortbord.rules("golf-4"), 2, seed=1)
    with pytest.raises(kortbord.InvalidRules, match="not a view"):
        kortbord.hint(match)
    with pytest.raises(kortbord.InvalidRules, match="not a deal"):
        kortbord.review(match, 0)


@pytest.mark.parametrize("preset", ["femhundra", "five-hundred", "golf-6"])
def test_a_hint_without_time_is_the_move_of_an_expert_without_time(preset):
    view = kortbord.Deal(kortbord.rules(preset), 4, seed=1).view(0)
    advice = kortbord.hint(view, think=0)
    assert advice.move == kortbord.bot("expert", seed=0, think=0).choose(view)
    assert advice.move in view.legal_moves
    assert advice.why.endswith(".")


@pytest.mark.parametrize(
    ("preset", "text", "verb", "cards"),
    [
        ("femhundra", "meld 4D 5D X=6D", "meld", ["4D", "5D", "X"]),
        ("femhundra", "add 7D 0", "add", ["7D"]),
        ("femhundra", "take 3", "take", []),
        ("five-hundred", "bid 7H", "bid", []),
        ("five-hundred", "play X=S", "play", ["X"]),
        ("five-hundred", "partner 7H", "partner", ["7H"]),
        ("cambio", "trade 0 1.3", "trade", []),
    ],
)
def test_a_move_has_a_verb_and_cards(preset, text, verb, cards):
    move = kortbord.Deal(kortbord.rules(preset), 4).parse(text)
    assert (move.verb, move.cards) == (verb, cards)
