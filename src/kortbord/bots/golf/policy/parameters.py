"""The numbers in the rules of thumb. Unless a comment says otherwise, they are points."""

from dataclasses import dataclass
from typing import final


@final
@dataclass(frozen=True)
class Weights:
    """The defaults are sound, but not fitted. A layout's slack is how far it should still fall."""

    # How a layout improves with time.
    turns: float = 1.0  # turns left, before counting face-down cards
    turns_per_card: float = 1.0
    repair_rate: float = 0.2  # how often a turn goes to any one slot
    repair_price: float = 1.0  # what a turn would have gained elsewhere
    match_tries: float = 0.9  # chances per turn at a wanted rank
    high_match_tries: float = 0.3  # more of them for high cards, which others throw away
    match_price: float = 1.0
    open_match: float = 1.0  # how much likelier a match is in a line with a face-down card
    open_match_price: float = 1.0
    long_shot: float = 0.5  # the share that counts of a match that is two cards away

    # Taking from the pile, and leaving cards on it.
    draw_worth: float = 1.5
    draw_per_slack: float = 0.2
    draw_per_blind: float = 0.5  # the share of a blind swap's bonus that a draw also earns
    last_draw_worth: float = 2.0
    last_draw_per_slack: float = 0.5
    caution: float = 0.5  # the share of the next player's gain that counts as a loss
    gift_margin: float = 2.0  # how much a discard must help a rival before it counts

    # Replacing an unknown card, which in the face-up game brings the end nearer.
    blind: float = 0.7
    blind_per_card: float = 0.0  # for each face-down card more than the fastest rival has
    blind_per_lead: float = 0.0
    blind_per_slack: float = 0.0
    blind_per_rival_slack: float = 0.0
    blind_under_threat: float = 0.0  # when a rival has one face-down card left

    # Ending the hole with a last swap. Those per lead and per slack also apply to a knock.
    end: float = 0.0
    end_per_lead: float = 0.3
    end_per_slack: float = -0.15
    end_per_rival_slack: float = 0.0
    end_under_threat: float = 0.0

    # Knocking.
    knock: float = -2.3
    knock_per_round: float = 0.15
    knock_per_rival_point: float = 0.0  # above four fair cards
    knock_per_unknown: float = -0.7  # beyond the first
    knock_per_rival_unknown: float = 0.0
    knock_per_take: float = -1.0  # for each point by which the pile's card beats a draw
    knock_per_gift: float = 0.0  # for each point that it would give the next player

    # Powers.
    peek_own: float = 0.7
    peek_other: float = 0.2
    trade_share: float = 0.8  # of the points that a trade moves
    trade_price: float = 0.5
    trade_secrecy: float = 0.2  # for taking a card that its owner knows
    trade_certainty: float = 0.3  # for knowing the card that one gets

    snap_share: float = 0.7  # of the worth of a snap that one's own discard sets up
