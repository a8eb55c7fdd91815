import math
from statistics import fmean

import pytest

import kortbord
from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.golf.strategy import STRATEGY, beginner_habits
from kortbord.bots.review import review
from kortbord.bots.search import lead_of
from tests.bots.golf.positions import (
    OPENING,
    PRESETS,
    arranged,
    mixed_deal,
    passive,
    played_out,
    view_on_turn,
    wander,
)

RIVAL = "8D 8C 9D 6C 6D 7C"


def player(level, iterations=2):
    return kortbord.bot(level, seed=1, iterations=iterations).choose


def rounds(deal):
    return sum(event.move in ("draw", "take") for event in deal.events) / deal.players


@pytest.mark.parametrize("seed", range(14))
def test_the_levels_finish_a_deal_together_under_any_rules(seed):
    levels = ["expert", "casual", *["beginner", "casual"] * 5]
    deal = played_out(mixed_deal(seed), [player(level, 1) for level in levels])
    assert rounds(deal) < 25


def test_no_hint_swaps_a_card_for_its_equal():
    moves = "flip 0, flip 3, flip 0, flip 1, draw"
    deal = arranged("golf-6", ["JD 3C 4D JH 5S 6S", RIVAL], moves, stock="JC")
    assert kortbord.hint(deal.view(0), think=0).move not in ("swap 0", "swap 3")


@pytest.mark.parametrize("seed", range(21))
def test_every_legal_move_has_a_value(seed):
    for deal in wander(seed, moves=100, every=17):
        view = view_on_turn(deal)
        simulation = STRATEGY.simulation(view, Dice(seed))
        simulation.resample()
        assert set(simulation.candidates) <= set(view.legal_moves)
        for move in view.legal_moves[-4:]:
            assert math.isfinite(simulation.value(move))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_a_bot_ends_the_deal_though_its_opponent_never_will(preset, level):
    deal = kortbord.Deal(kortbord.rules(preset), 2, seed=2)
    assert rounds(played_out(deal, [player(level), passive])) <= 2 * deal.rules.cards + 4


CLEAR_MOVES = {
    "pairs a column from the pile": (
        arranged("golf-6", ["QS 3H 4S 5S 6S 7S", RIVAL], OPENING, pile="QH"),
        "take",
    ),
    "puts the pair in its column": (
        arranged("golf-6", ["QS 3H 4S 5S 6S 7S", RIVAL], f"{OPENING}, take", pile="QH"),
        "swap 3",
    ),
    "pairs anywhere": (
        arranged("golf-6", ["QS 3H 4S 5S 6S 7S", RIVAL], OPENING, pile="QH", matches="anywhere"),
        "take",
    ),
    "leaves a pair that the rules do not count": (
        arranged("golf-6", ["QS 3H 4S 5S 6S 7S", RIVAL], OPENING, pile="QH", matches="none"),
        "draw",
    ),
    "completes a row under lines": (
        arranged(
            "golf-9",
            ["QS QH 4S 5S 6S 7S 3H 3D 3C", f"{RIVAL} 2C 2D 2H"],
            f"{OPENING}, take",
            pile="QD",
            opening_flips=2,
            matches="lines",
        ),
        "swap 2",
    ),
    "takes a jack that the house makes low": (
        arranged("golf-6", ["9S 3H 4S 5S 6S 7S", RIVAL], OPENING, pile="JH", jack_value=-8),
        "take",
    ),
    "replaces the high card that it saw": (
        arranged("golf-4", ["6C 6D 7C 7D", "5S 5H QS AS"], "knock, draw", stock="2D"),
        "swap 2",
    ),
    "peeks at its unseen card": (
        arranged(
            "cambio",
            ["5S 5H 3S AS", "6C 6D 7C 7D"],
            "draw, swap 0, draw, discard, skip, draw, discard",
            stock="2D 9D 8D",
        ),
        "peek 0.1",
    ),
    "trades its king for the red one that it saw taken": (
        arranged(
            "cambio",
            ["6C 6D 7C 7D", "5S 5H KS AS"],
            "take, swap 1, draw, discard",
            pile="KH",
            stock="JD",
        ),
        "trade 2 0.1",
    ),
    "knocks with a fine hand": (
        arranged(
            "golf-4",
            ["TS TH KS AS", "6C 6D 7C 7D"],
            "draw, swap 0, draw, discard, draw, swap 1, draw, discard",
            stock="KH QD AD JD",
        ),
        "knock",
    ),
}


@pytest.mark.parametrize("name", CLEAR_MOVES)
@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_clear_move_is_found(name, level):
    deal, move = CLEAR_MOVES[name]
    assert player(level, 40)(view_on_turn(deal)) == move


def test_values_are_real_points():
    """On the last turn, an ace for a queen is worth nine points more than an ace for an ace."""
    deal = arranged("golf-4", ["6C 6D 7C 7D", "5S 5H QS AS"], "knock, draw", stock="AD")
    simulation = STRATEGY.simulation(view_on_turn(deal), Dice(1))
    lead = lead_of(simulation, deal.parse("swap 2"), deal.parse("swap 3"), Budget(0.0, 5))
    assert lead.mean == pytest.approx(9)


def test_the_knock_penalty_counts_against_a_bad_knock():
    def value_of_knocking(penalty):
        deal = arranged("golf-4", ["5S 5H QS QH", "6C 6D 7C 7D"], knock_penalty=penalty)
        simulation = STRATEGY.simulation(view_on_turn(deal), Dice(1))
        values = []
        for _ in range(50):
            simulation.resample()
            values.append(simulation.value(deal.parse("knock")))
        return fmean(values)

    assert 30 < value_of_knocking(0) - value_of_knocking(40) <= 40


def test_the_beginner_forgets_a_card_after_a_few_rounds():
    deal = arranged("golf-4", ["5S 5H QS AS", "6C 6D 7C 7D"])
    habits = beginner_habits(deal.view(0))
    assert habits.remembered(deal.view(0)).known == deal.view(0).known
    for move in ["draw", "discard"] * 8 + ["draw", "swap 0"]:
        deal.play(deal.to_act[0], move)
    view = deal.view(0)
    assert habits.remembered(view).known[0] == (view.known[0][0], None, None, None)


@pytest.mark.parametrize("preset", ["golf-6", "cambio"])
def test_casual_beats_the_beginner(preset):
    def lead(seed, seat):
        players = [player("casual" if other == seat else "beginner") for other in range(2)]
        scores = played_out(kortbord.Deal(kortbord.rules(preset), 2, seed=seed), players).scores
        return scores[1 - seat] - scores[seat]

    assert fmean(lead(seed, seat) for seed in range(15) for seat in range(2)) > 0


@pytest.mark.parametrize("level", ["random", "beginner", "casual", "expert"])
def test_no_bot_knocks_on_its_first_turn(level):
    deal = arranged("golf-4", ["QS QH KS KH", "JS JH KD KC"], pile="TD", stock="QD")
    for _ in range(2):
        view = view_on_turn(deal)
        choices = {kortbord.bot(level, seed, iterations=2).choose(view) for seed in range(12)}
        assert "knock" in view.legal_moves
        assert "knock" not in choices
        for move in ("draw", "discard"):
            deal.play(view.seat, move)


def snap_choices(level, deal, seat):
    return [kortbord.bot(level, seed, iterations=2).choose(deal.view(seat)) for seed in range(60)]


FIVE_ON_THE_PILE = arranged(
    "cambio-snap", ["5S 9H 4S AS", "5D 6D 5C 7D", "2C 2D 3C 3D"], "draw, discard", stock="5H"
)


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_matching_card_is_snapped_only_by_the_seat_that_saw_it(level):
    choices = [player(level)(FIVE_ON_THE_PILE.view(seat)) for seat in range(3)]
    assert choices == [None, "snap 1.2", None]


def test_the_beginner_sometimes_misses_a_snap_and_sometimes_muddles_a_card_that_it_saw():
    assert set(snap_choices("beginner", FIVE_ON_THE_PILE, 0)) == {None, "snap 0.2"}
    assert {"snap 1.2", "draw"} <= set(snap_choices("beginner", FIVE_ON_THE_PILE, 1))
    assert set(snap_choices("beginner", FIVE_ON_THE_PILE, 2)) == {None}


def test_even_the_random_bot_snaps_only_cards_that_it_saw():
    assert set(snap_choices("random", FIVE_ON_THE_PILE, 2)) == {None, "snap 2.2", "snap 2.3"}


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_rivals_card_is_snapped_and_the_highest_given_for_it(level):
    moves = "take, swap 0, draw, discard"
    deal = arranged("cambio-snap", ["6C 6D 7C 7D", "5S 5H KS AS"], moves, pile="2H", stock="2D")
    for move in ("snap 0.0", "give 2"):
        assert player(level, 40)(deal.view(1)) == move
        deal.play(1, move)


def test_a_card_worth_less_than_nothing_is_not_snapped():
    deal = arranged("cambio-snap", ["5S 5H KH AS", "6C 6D 7C 7D"], "draw, discard", stock="KD")
    assert player("expert")(deal.view(0)) is None


def test_the_review_finds_a_wrong_snap_and_a_missed_one():
    deal = FIVE_ON_THE_PILE.copy()
    deal.play(2, "snap 2.3")
    for move in ("knock", "draw", "swap 0", "draw", "swap 1"):
        deal.play(deal.to_act[0], move)
    found = {m.played: m.better for seat in (1, 2) for m in review(deal, seat, iterations=24)}
    assert (found["snap 2.3"], found["knock"]) == ("pass", "snap 1.2")
