"""The options and presets of Five Hundred."""

from dataclasses import dataclass
from typing import Literal

from kortbord.core.options import choice, number, switch
from kortbord.core.rules import Preset, Rules, by_name
from kortbord.core.text import Text
from kortbord.games.five_hundred.moves import MISERE, OPEN_MISERE, Bid
from kortbord.games.five_hundred.tricks import BIG_KITTY_SIZE, KITTY_SIZE

MINNESOTA = "five-hundred-american"


@dataclass(frozen=True, kw_only=True)
class FiveHundredRules(Rules):
    big_kitty: bool = switch(
        False,
        Text("Kitty of five"),
        Text("Four players add the black fours, so that five cards are taken and buried."),
        since=2,
    )
    six_sides: Literal["two", "three"] = choice(
        "two",
        Text("Sides among six"),
        Text("Who plays with whom when six play."),
        {"two": Text("Two sides of three"), "three": Text("Three pairs")},
        since=2,
    )
    auction: Literal["rounds", "once"] = choice(
        "rounds",
        Text("Rounds of bidding"),
        Text("How long the auction goes on."),
        {"rounds": Text("Until all but one have passed"), "once": Text("Each player speaks once")},
        common=True,
        since=2,
    )
    inkles: bool = switch(
        False,
        Text("Inkles"),
        Text("A bid of six is a signal, open to the first two who speak, and is never played."),
        since=2,
    )
    misere: Literal["after_seven", "any_time", "off"] = choice(
        "after_seven",
        Text("Misère"),
        Text("When a player may bid to lose every trick. Minnesota calls it nullo."),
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
        Text("Misère with the hand shown may be bid."),
        common=True,
    )
    double_misere: bool = switch(
        False,
        Text("Double misère"),
        Text("Among four, the partner of a misère bidder may bid that both lose every trick."),
        since=2,
    )
    misere_value: int = number(
        250,
        (100, 500),
        Text("Points for misère"),
        Text("What a misère wins or loses. Its place among the bids stays the same."),
        since=2,
    )
    open_misere_value: int = number(
        500,
        (200, 1000),
        Text("Points for open misère"),
        Text("What an open misère wins or loses. Its place among the bids stays the same."),
        since=2,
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
    defender_cap: bool = switch(
        False,
        Text("Defenders stop short"),
        Text("Defenders' tricks cannot bring a total closer than 10 points to the target."),
        since=2,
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
    deals: int | None = number(
        None,
        (1, 50),
        Text("Number of deals"),
        Text("The highest total wins after this many deals, not counting those thrown in."),
        none=Text("Play to the target"),
        since=2,
    )

    def standard(self) -> Preset:
        return PRESETS[self.preset]

    def conflict(self) -> Text | None:
        if self.inkles and self.auction != "once":
            why = Text("Inkles belong to an auction in which each player speaks once.")
            return self.clash("inkles", "auction", why)
        if self.rebid_after_pass and self.auction != "rounds":
            why = Text("A player who speaks once cannot come back after a pass.")
            return self.clash("rebid_after_pass", "auction", why)
        return None

    def without_effect(self, players: int | None = None) -> set[str]:
        misere = "misere_rank open_misere double_misere misere_value open_misere_value"
        reasons = [
            (players not in (None, 4), "big_kitty double_misere"),
            (players not in (None, 6), "six_sides"),
            (self.misere == "off", misere),
            (not self.open_misere, "open_misere_value"),
            (self.defender_points == 0, "defender_cap"),
            (self.deals is not None, "defender_cap must_bid_to_win target"),
        ]
        return {name for applies, names in reasons if applies for name in names.split()}

    @property
    def says_nullo(self) -> bool:
        """Whether misère goes by its Minnesota name."""
        return self.preset == MINNESOTA

    def kitty_size(self, players: int) -> int:
        return BIG_KITTY_SIZE if players == 4 and self.big_kitty else KITTY_SIZE

    def is_inkle(self, bid: Bid) -> bool:
        return self.inkles and bid.tricks == 6

    def value_of(self, bid: Bid) -> int:
        if bid is MISERE:
            return self.misere_value
        return self.open_misere_value if bid is OPEN_MISERE else bid.value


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
    Preset(
        Text("Minnesota 500"),
        Text("American trick-taking: one round of bids, inkles, nullo and a kitty of five."),
        FiveHundredRules(
            preset=MINNESOTA,
            big_kitty=True,
            six_sides="three",
            auction="once",
            inkles=True,
            misere="any_time",
            misere_rank="below_8C",
            open_misere=False,
            double_misere=True,
        ),
        usual_players=4,
        other_names=("minnesota-500",),
        since=2,
    ),
)
