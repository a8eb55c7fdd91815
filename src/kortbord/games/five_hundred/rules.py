"""The options and presets of Five Hundred."""

from dataclasses import dataclass
from typing import Literal

from kortbord.core.options import choice, number, switch
from kortbord.core.rules import Preset, Rules, by_name
from kortbord.core.text import Text


@dataclass(frozen=True, kw_only=True)
class FiveHundredRules(Rules):
    misere: Literal["after_seven", "any_time", "off"] = choice(
        "after_seven",
        Text("Misère"),
        Text("When a player may bid to lose every trick."),
        {
            "after_seven": Text("Only over a bid of seven"),
            "any_time": Text("At any time"),
            "off": Text("Never"),
        },
        common=True,
    )
    misere_rank: Literal["below_8S", "below_8C"] = choice(
        "below_8S",
        Text("Rank of misère"),
        Text("The lowest bid that beats misère."),
        {"below_8S": Text("Eight spades beats it"), "below_8C": Text("Eight clubs beats it")},
    )
    open_misere: bool = switch(
        True,
        Text("Open misère"),
        Text("Misère with the hand shown may be bid, for 500 points, wherever misère is played."),
        common=True,
    )
    rebid_after_pass: bool = switch(
        False,
        Text("Bidding after a pass"),
        Text("A player who has passed may come back into the auction."),
        common=True,
    )
    all_pass: Literal["redeal", "no_trumps"] = choice(
        "redeal",
        Text("If everyone passes"),
        Text("What happens when nobody bids."),
        {
            "redeal": Text("The next player deals"),
            "no_trumps": Text("No trumps, at 10 points a trick"),
        },
        common=True,
    )
    joker_rules: Literal["simple", "australian"] = choice(
        "simple",
        Text("The joker without trumps"),
        Text(
            "In Australia the contractor may give the joker a suit, and there are limits on when "
            "it is led."
        ),
        {"simple": Text("Simple"), "australian": Text("Australian")},
    )
    slam: bool = switch(
        True, Text("Slam"), Text("Taking all ten tricks scores 250 even on a smaller bid.")
    )
    defender_points: int = number(
        10,
        (0, 20),
        Text("Points per defending trick"),
        Text("What the defenders score for each trick they take."),
    )
    must_bid_to_win: bool = switch(
        False,
        Text("Win only by a contract"),
        Text("Defenders' tricks cannot win the match; only a made bid can."),
        common=True,
    )
    target: int = number(
        500,
        (100, 2000),
        Text("Points to win"),
        Text("A side wins at this many points, and loses at as many below zero."),
        common=True,
    )

    def standard(self) -> Preset:
        return PRESETS[self.preset]


PRESETS = by_name(
    Preset(
        Text("Five Hundred"),
        Text("The trick-taking game: bid for the kitty, name trumps and make your contract."),
        FiveHundredRules(preset="five-hundred"),
        usual_players=4,
    ),
    Preset(
        Text("Australian Five Hundred"),
        Text("The trick-taking game with Australian joker rules, won only by making a bid."),
        FiveHundredRules(
            preset="five-hundred-australian", joker_rules="australian", must_bid_to_win=True
        ),
        usual_players=4,
    ),
)
