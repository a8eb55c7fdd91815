"""Fitting the rules of thumb.

Each step nudges all the weights at random, plays the same deals with the nudge and with its
opposite against the current weights, and moves towards the better of the two.
"""

from dataclasses import asdict, replace
from random import Random
from statistics import fmean

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.position import Position
from kortbord.bots.golf.policy.adviser import Adviser, policy_for
from kortbord.bots.golf.policy.face_up import FaceUpPolicy
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.games.golf.layout import NEAR_SLOTS

DEALS_PER_TRIAL = 500
LARGEST_GAP = 0.6  # points a deal; one wild trial must not throw every weight off

# The size of each weight's nudge: about what costs a fiftieth of a point a deal.
SHARED = {
    "repair_rate": 0.04,
    "repair_price": 0.4,
    "draw_worth": 0.3,
    "draw_per_slack": 0.06,
    "last_draw_worth": 0.5,
    "caution": 0.15,
    "gift_margin": 0.6,
    "blind": 0.3,
    "end_per_lead": 0.05,
    "end_per_slack": 0.1,
    "end_per_rival_slack": 0.1,
}
FACE_UP = SHARED | {
    "turns": 0.4,
    "turns_per_card": 0.2,
    "match_tries": 0.2,
    "high_match_tries": 0.2,
    "match_price": 1.0,
    "open_match": 0.3,
    "open_match_price": 1.5,
    "long_shot": 0.3,
    "draw_per_blind": 0.15,
    "blind_per_card": 0.15,
    "blind_per_lead": 0.025,
    "blind_per_slack": 0.06,
    "blind_per_rival_slack": 0.06,
    "blind_under_threat": 0.4,
    "end": 0.6,
    "end_under_threat": 0.6,
}
FACE_DOWN = SHARED | {
    "last_draw_per_slack": 0.12,
    "knock": 0.3,
    "knock_per_round": 0.06,
    "knock_per_rival_point": 0.06,
    "knock_per_unknown": 0.3,
    "knock_per_rival_unknown": 0.3,
    "knock_per_take": 0.4,
    "knock_per_gift": 0.25,
}
POWERS = FACE_DOWN | {
    "peek_own": 0.5,
    "peek_other": 0.4,
    "trade_share": 0.12,
    "trade_price": 0.6,
    "trade_secrecy": 0.6,
    "trade_certainty": 0.6,
}


class SelfPlay:
    """Whole deals of one game, played in the bots' own position."""

    def __init__(self, preset: str, players: int) -> None:
        self.rules = kortbord.rules(preset)
        self.players = players
        view = kortbord.Deal(self.rules, players, seed=0).view(0)
        self._undealt = replace(view, known=view.layouts, pile=(), stock_size=view.stock_size + 1)

    def nudges(self) -> dict[str, float]:
        if not self.rules.is_face_down:
            return FACE_UP
        if self.rules.snap != "off":
            return POWERS | {"snap_share": 0.15}
        return FACE_DOWN if self.rules.powers == "off" else POWERS

    def leads(
        self, challengers: list[Weights], rival: Weights, seed: int, deals: int
    ) -> list[float]:
        """Each challenger's mean lead over a table of rivals, on the same deals."""
        adviser = Adviser(self._undealt, rival)
        if self.rules.is_face_down:
            for slot in NEAR_SLOTS:
                adviser.position.hands[0].show(slot, 1)
        dealt, table = (Position(self.rules, self.players, adviser.evaluator) for _ in range(2))
        others = policy_for(self.rules, table, adviser.evaluator, rival)
        odds = adviser.sampler.odds()
        policies = [
            policy_for(self.rules, table, Evaluator(self.rules, odds, weights), weights)
            for weights in challengers
        ]
        dice = Dice(seed)
        totals = [0.0] * len(policies)
        for number in range(deals):
            dealt.become(adviser.position)
            adviser.sampler.resample(dealt, dice)
            dealt.top = dealt.deck[-1]
            seat = number % self.players
            for index, policy in enumerate(policies):
                table.become(dealt)
                if isinstance(others, FaceUpPolicy):
                    others.make_opening_flips()
                while not table.is_over:
                    (policy if table.turn == seat else others).play_turn()
                totals[index] += table.lead(seat)
        return [total / deals for total in totals]


def moved(weights: Weights, nudge: dict[str, float], times: float) -> Weights:
    return replace(
        weights, **{name: getattr(weights, name) + times * nudge[name] for name in nudge}
    )


def fit(game: SelfPlay, weights: Weights, steps: int, random: Random) -> Weights:
    """The average of the second half of the steps, which is steadier than the last of them."""
    path = []
    for step in range(steps):
        nudge = {name: random.choice((-1, 1)) * size for name, size in game.nudges().items()}
        pair = [moved(weights, nudge, 1), moved(weights, nudge, -1)]
        forth, back = game.leads(pair, weights, random.getrandbits(32), DEALS_PER_TRIAL)
        gap = min(max(forth - back, -LARGEST_GAP), LARGEST_GAP)
        weights = moved(weights, nudge, gap * (0.3 - 0.15 * step / steps))
        path.append(asdict(weights))
    late = path[steps // 2 :]
    return Weights(**{name: round(fmean(each[name] for each in late), 3) for name in late[0]})


def fit_play(
    preset: str, players: int, stored: dict[str, float], steps: int, seed: int
) -> dict[str, float]:
    """The weights that matter in this game, going on from the stored ones."""
    game, before = SelfPlay(preset, players), Weights(**stored)
    after = fit(game, before, steps, Random(seed))
    new, old = game.leads([after, before], before, 0, 40 * DEALS_PER_TRIAL)
    print(f"{new - old:+.2f} points a deal against the weights that it had")
    return {weight: getattr(after, weight) for weight in sorted(game.nudges())}
