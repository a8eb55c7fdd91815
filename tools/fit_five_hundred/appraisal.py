"""Fitting the weights by which a hand is appraised.

At every turn to speak, a few strains are played out as if that seat had won the auction. Tricks are
then fitted by least squares, and misères and rivals' bids by logistic regression.
"""

import random
from collections.abc import Iterator

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules, Form
from kortbord.bots.five_hundred.model.masks import cards_in, plain_set
from kortbord.bots.five_hundred.policy.appraisal import STRAIN_COUNT, Appraiser
from kortbord.bots.five_hundred.policy.bidding import BidChoice, Prices
from kortbord.bots.five_hundred.policy.playout import play_contract
from kortbord.bots.five_hundred.policy.signals import Signals, strain_of
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.inference import KITTY, PLACES
from kortbord.games.five_hundred.moves import MISERE, Bid, trick_bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import NO_SUIT

MISERE_ROW, RIVAL_ROW = 2, 3

Example = tuple[int, list[float], int]  # the row of weights, the features, and the result


def dealt(form: Form, rng: random.Random) -> vec[i64]:
    pack = cards_in(form.pack)
    rng.shuffle(pack)
    places = vec[i64]([0] * PLACES)
    for seat in range(form.players):
        places[seat] = plain_set(pack[seat * 10 : seat * 10 + 10])
    places[KITTY] = plain_set(pack[-form.kitty_size :])
    return places


def tricks_taken(form: Form, places: vec[i64], declarer: int, bid: Bid) -> int:
    result = play_contract(CompiledRules(form, declarer, bid), places)
    return sum(result.tricks[side] for side in result.team)


def examples(choice: BidChoice, appraiser: Appraiser, rng: random.Random) -> Iterator[Example]:
    """What one auction teaches. Strains are tried at ten, where nobody among five plays alone."""
    form, worths = appraiser.form, vec[float]([0.0] * STRAIN_COUNT)
    places = dealt(form, rng)
    while not choice.is_finished:
        seat, standing = choice.seat, choice.contract
        appraiser.appraise(places[seat], worths)
        choice.consider(places[seat], worths)
        trumps = {max(range(4), key=choice.tricks), rng.randrange(4), NO_SUIT}
        for bid in [*(trick_bid(10, suit) for suit in trumps), MISERE]:
            taken, strain = tricks_taken(form, places, seat, bid), strain_of(bid)
            appraiser.hand_worth(places[seat], strain)
            choice.signals.describe(strain, appraiser.features)
            result = taken == 0 if bid.is_misere else taken
            yield max(strain - 3, 0), [float(feature) for feature in appraiser.features], result
        if standing is not None and not standing.is_misere and not choice.is_ours:
            taken = tricks_taken(form, places, choice.signals.auction.bidder, standing)
            features = [1, standing.tricks - 6, choice.tricks(standing.trumps)]
            yield RIVAL_ROW, features, taken >= standing.tricks
        choice = choice.after(choice.best())


def least_squares(features: np.ndarray, results: np.ndarray, weights: np.ndarray) -> np.ndarray:
    weighted = features.T * weights
    return np.linalg.solve(weighted @ features + np.eye(features.shape[1]), weighted @ results)


def logistic(features: np.ndarray, results: np.ndarray) -> np.ndarray:
    fit = np.zeros(features.shape[1])
    for _ in range(10):
        log_odds = features @ fit
        chance = np.clip(1 / (1 + np.exp(-log_odds)), 1e-6, 1 - 1e-6)
        variance = chance * (1 - chance)
        fit = least_squares(features, log_odds + (results - chance) / variance, variance)
    return fit


def refit(
    rules: FiveHundredRules, players: int, rows: list[list[float]], deals: int, rng: random.Random
) -> list[list[float]]:
    form = Form(rules, players)
    appraiser = Appraiser(form, rows)
    signals = Signals(form, Auction(rules, form.players), 0)
    opening = BidChoice(signals, appraiser, Prices(rules, [0] * form.players))
    found = [example for _ in range(deals) for example in examples(opening, appraiser, rng)]
    fits = []
    for row in range(len(rows)):
        features = np.array([example[1] for example in found if example[0] == row], dtype=float)
        results = np.array([example[2] for example in found if example[0] == row], dtype=float)
        if row in (MISERE_ROW, RIVAL_ROW):
            fits.append(logistic(features, results))
        else:  # hands good enough to bid on matter most
            fits.append(
                least_squares(features, results, np.where(features @ rows[row] > 5.3, 1, 0.15))
            )
    return [[round(float(weight), 3) + 0.0 for weight in fit] for fit in fits]
