"""The options and presets of rummy."""

from dataclasses import dataclass
from typing import Literal

from kortbord.core.options import choice, number, switch
from kortbord.core.rules import Preset, Rules, by_name
from kortbord.core.text import Text

_OUT_OF_SIGHT = Text("Nobody can pick a card from inside a squared pile.")


@dataclass(frozen=True, kw_only=True)
class RummyRules(Rules):
    """The defaults are Femhundra's."""

    hand_size: int = number(
        7, (3, 13), Text("Cards each"), Text("How many cards each player is dealt."), common=True
    )
    thirteen_for_two: bool = switch(
        False,
        Text("Thirteen cards for two players"),
        Text("When only two play, they get thirteen cards each."),
    )
    packs: int | None = number(
        None,
        (1, 3),
        Text("Packs"),
        Text("How many packs are shuffled together. Usually one, and two from five players."),
        none=Text("By number of players"),
    )
    jokers: int = number(
        0,
        (0, 3),
        Text("Jokers per pack"),
        Text("A joker can stand for any card in a meld."),
        common=True,
    )
    card_values: Literal["fives", "pips"] = choice(
        "fives",
        Text("Value of two to nine"),
        Text("Tens and court cards are always worth 10."),
        {"fives": Text("5 points each"), "pips": Text("Face value")},
        common=True,
    )
    ace_value: int = number(
        15, (1, 50), Text("Value of an ace"), Text("Points for an ace, laid or left in the hand.")
    )
    low_ace_value: int | None = number(
        None,
        (1, 50),
        Text("Value of a low ace"),
        Text("Points for an ace that begins a run, as in ace, two, three."),
        none=Text("Like any ace"),
        common=True,
    )
    set_ace_value: int | None = number(
        None,
        (1, 50),
        Text("Value of an ace in a set"),
        Text("Points for an ace that lies with other aces."),
        none=Text("Like any ace"),
        since=2,
    )
    joker_value: int = number(
        15, (0, 50), Text("Value of a joker"), Text("Points for a joker, whatever it stands for.")
    )
    wrap_runs: bool = switch(
        False,
        Text("Runs round the corner"),
        Text("King, ace, two counts as a run."),
        common=True,
    )
    distinct_suits: bool = switch(
        False,
        Text("Different suits in a set"),
        Text("With several packs, a set may not hold the same suit twice."),
    )
    first_meld: Literal["at_once", "second_turn"] = choice(
        "at_once",
        Text("First meld"),
        Text("Whether cards may be laid in the first round of a deal."),
        {"at_once": Text("From the first turn"), "second_turn": Text("From one's second turn")},
        common=True,
        since=2,
    )
    pile_visible: Literal["all", "top"] = choice(
        "all",
        Text("How the pile lies"),
        Text("In a squared pile, the players must remember what lies under the top card."),
        {"all": Text("Spread, so that all of it shows"), "top": Text("Squared, top card only")},
        since=2,
    )
    pile_needs_own_meld: bool = switch(
        False,
        Text("The pile only after a meld"),
        Text("A player needs a meld of their own first. A free top card can always be taken."),
        since=2,
    )
    pile_take: Literal["whole", "top_or_whole", "any_depth", "top"] = choice(
        "whole",
        Text("Taking from the pile"),
        Text("How much of the pile a player may take instead of drawing."),
        {
            "whole": Text("Only the whole pile"),
            "top_or_whole": Text("The top card or the whole pile"),
            "any_depth": Text("Down to any card"),
            "top": Text("Only the top card"),
        },
        common=True,
    )
    pile_duty: Literal[
        "new_meld", "any_play", "three_cards", "any_new_meld", "three_with_taken"
    ] = choice(
        "new_meld",
        Text("The price of the pile"),
        Text("What a player must lay in the turn in which they take the pile."),
        {
            "new_meld": Text("A taken card in a new meld"),
            "any_play": Text("A taken card, melded or laid off"),
            "three_cards": Text("Any three cards"),
            "any_new_meld": Text("A new meld of any cards"),
            "three_with_taken": Text("Three cards, one of them taken"),
        },
    )
    unmet_duty: Literal["refuse", "fine"] = choice(
        "refuse",
        Text("If the price cannot be paid"),
        Text("Whether a player may take the pile without laying what it asks."),
        {"refuse": Text("The pile may not be taken"), "fine": Text("The player is fined")},
    )
    pile_fine: int = number(
        50,
        (0, 200),
        Text("Fine for the pile"),
        Text("Points lost for taking the pile without paying its price, where that is fined."),
    )
    lay_off: Literal["any", "after_own_meld", "own_only"] = choice(
        "any",
        Text("Laying off"),
        Text("Which melds a player may add cards to."),
        {
            "any": Text("On any meld"),
            "after_own_meld": Text("On any meld, after a meld of one's own"),
            "own_only": Text("Only on one's own melds"),
        },
        common=True,
    )
    joker_swap: bool = switch(
        False,
        Text("Swapping jokers"),
        Text("A joker on the table can be won with the card it stands for."),
    )
    rummy_call: Literal["off", "card", "turn"] = choice(
        "off",
        Text("Calling “Rummy!”"),
        Text("What a player gets for being first to spot a playable card in the pile."),
        {
            "off": Text("No calls"),
            "card": Text("The caller lays off the card"),
            "turn": Text("The caller takes over the turn"),
        },
    )
    going_out: Literal["any", "discard", "unplayable_discard"] = choice(
        "any",
        Text("Going out"),
        Text("How a player's last card must go for the deal to end."),
        {
            "any": Text("Laid or discarded"),
            "discard": Text("Discarded"),
            "unplayable_discard": Text("Discarded, and it fits no meld"),
        },
    )
    going_out_bonus: int = number(
        0,
        (0, 200),
        Text("Bonus for going out"),
        Text("Extra points for the player who ends the deal."),
        common=True,
    )
    empty_stock: Literal["end", "reshuffle"] = choice(
        "end",
        Text("When the stock runs out"),
        Text("What happens when there is nothing left to draw."),
        {"end": Text("The deal can be stopped"), "reshuffle": Text("The pile is reshuffled")},
    )
    open_hands: Literal["never", "first_deal", "always"] = choice(
        "never",
        Text("Open hands"),
        Text("Everyone sees all the hands, which helps when teaching the game."),
        {"never": Text("Never"), "first_deal": Text("In the first deal"), "always": Text("Always")},
    )
    target: int = number(
        500,
        (50, 10000),
        Text("Points to win"),
        Text("The match ends after the deal in which someone gets this far."),
        common=True,
    )
    deals: int | None = number(
        None,
        (1, 50),
        Text("Number of deals"),
        Text("The match lasts this many deals, and then the highest total wins."),
        none=Text("Play to the points"),
        since=2,
    )

    def standard(self) -> Preset:
        return PRESETS[self.preset]

    def conflict(self) -> Text | None:
        if self.pile_duty.startswith("three") and self.unmet_duty == "refuse":
            why = Text("Three cards can take several moves, so that price needs a fine.")
            return self.clash("pile_duty", "unmet_duty", why)
        if self.pile_visible == "top" and self.pile_take == "any_depth":
            return self.clash("pile_visible", "pile_take", _OUT_OF_SIGHT)
        if self.pile_visible == "top" and self.rummy_call == "turn":
            return self.clash("pile_visible", "rummy_call", _OUT_OF_SIGHT)
        return None

    def without_effect(self, players: int | None = None) -> set[str]:
        has_no_duty = self.pile_take == "top"
        has_one_pack = self.packs == 1 or (players is not None and self.packs_for(players) == 1)
        is_idle = {
            "hand_size": self.thirteen_for_two and players == 2,
            "thirteen_for_two": self.hand_size == 13 or players not in (None, 2),
            "joker_value": self.jokers == 0,
            "joker_swap": self.jokers == 0,
            "distinct_suits": has_one_pack,
            "pile_needs_own_meld": has_no_duty,
            "pile_duty": has_no_duty,
            "unmet_duty": has_no_duty,
            "pile_fine": has_no_duty or self.unmet_duty == "refuse",
            "target": self.deals is not None,
        }
        return {name for name, idle in is_idle.items() if idle}

    def packs_for(self, players: int) -> int:
        return self.packs or (2 if players >= 5 else 1)

    def hand_size_for(self, players: int) -> int:
        return 13 if self.thirteen_for_two and players == 2 else self.hand_size


PRESETS = by_name(
    Preset(
        Text("Femhundra"),
        Text("Swedish rummy: lay sets and runs, and take the whole pile or none of it."),
        RummyRules(preset="femhundra"),
        usual_players=3,
    ),
    Preset(
        Text("Femhundra for children"),
        Text("A shorter Femhundra, with open hands in the first deal."),
        RummyRules(
            preset="femhundra-kids", target=250, open_hands="first_deal", lay_off="own_only"
        ),
        usual_players=3,
    ),
    Preset(
        Text("Danish 500"),
        Text("Danish rummy with three jokers, runs round the corner and a fine for the pile."),
        RummyRules(
            preset="danish-500",
            jokers=3,
            joker_value=25,
            wrap_runs=True,
            pile_take="top_or_whole",
            pile_duty="three_cards",
            unmet_duty="fine",
            joker_swap=True,
            rummy_call="card",
            going_out="unplayable_discard",
            empty_stock="reshuffle",
        ),
        usual_players=3,
    ),
    Preset(
        Text("500 Rum"),
        Text("American rummy: dig as deep into the pile as you dare, and call “Rummy!”."),
        RummyRules(
            preset="500-rum",
            thirteen_for_two=True,
            jokers=2,
            card_values="pips",
            low_ace_value=1,
            distinct_suits=True,
            pile_take="any_depth",
            pile_duty="any_play",
            rummy_call="turn",
        ),
        usual_players=3,
        other_names=("rummy-500", "500-rummy"),
    ),
)
