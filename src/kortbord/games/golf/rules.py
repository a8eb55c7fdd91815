"""The options and presets of Golf."""

from dataclasses import dataclass, replace
from typing import Literal

from kortbord.core.options import choice, number, switch
from kortbord.core.rules import Preset, Rules, by_name
from kortbord.core.text import Text

MOST_CARDS = 8
"""Nobody can snap with this many, so no layout grows past it."""
_CALLS = {"cambio-snap": "Cambio", "cambio": "Cambio", "cabo": "Cabo"}


@dataclass(frozen=True, kw_only=True)
class GolfRules(Rules):
    """The defaults are those of the six-card game."""

    cards: int = choice(
        6,
        Text("Cards in a layout"),
        Text("With four cards they stay face down, and the game is one of memory."),
        {
            4: Text("Four, in two rows"),
            6: Text("Six, in two rows"),
            8: Text("Eight, in two rows"),
            9: Text("Nine, in three rows"),
            10: Text("Ten, in two rows"),
        },
    )
    opening_flips: int = number(
        2,
        (0, 3),
        Text("Opening flips"),
        Text("How many cards each player turns up before the first turn."),
    )
    packs: int | None = number(
        None,
        (1, 3),
        Text("Packs"),
        Text("How many packs are shuffled together. Larger layouts and more players need more."),
        none=Text("By number of players"),
    )
    jokers: int = number(
        0,
        (0, 2),
        Text("Jokers per pack"),
        Text("Jokers have a value of their own, and match only each other."),
        common=True,
    )
    joker_value: int = number(-2, (-10, 25), Text("Value of a joker"), Text("Points for a joker."))
    ace_value: int = number(
        1, (-10, 25), Text("Value of an ace"), Text("Points for an ace."), since=2
    )
    two_value: int | None = choice(
        None,
        Text("Value of a two"),
        Text("Usually −2, but 2 with jokers or with four cards."),
        {-2: Text("−2 points"), 2: Text("2 points")},
        none=Text("As usual"),
    )
    jack_value: int = number(10, (-10, 25), Text("Value of a jack"), Text("Points for a jack."))
    queen_value: int = number(10, (-10, 25), Text("Value of a queen"), Text("Points for a queen."))
    red_king_value: int = number(
        0, (-10, 25), Text("Value of a red king"), Text("Points for a king of hearts or diamonds.")
    )
    black_king_value: int = number(
        0, (-10, 25), Text("Value of a black king"), Text("Points for a king of spades or clubs.")
    )
    matches: Literal["none", "columns", "anywhere", "lines"] = choice(
        "columns",
        Text("Matching cards"),
        Text("Where cards of the same rank cancel each other and score nothing."),
        {
            "none": Text("Nowhere"),
            "columns": Text("In a column"),
            "anywhere": Text("In pairs, anywhere"),
            "lines": Text("In a row, column or diagonal"),
        },
        common=True,
    )
    double_match_bonus: int = number(
        0,
        (0, 50),
        Text("Bonus for a double match"),
        Text("Points taken off for two matched columns of the same rank."),
    )
    block_bonus: int | None = number(
        None,
        (0, 50),
        Text("Bonus for a block"),
        Text("With nine cards, four alike in a square score nothing, and this is taken off."),
        none=Text("No blocks"),
        since=2,
    )
    flip_on_discard: bool = switch(
        False,
        Text("Flip after a discard"),
        Text("Whoever discards a drawn card turns one up, unless it is their last face-down card."),
    )
    flip_is_optional: bool = switch(
        False,
        Text("The flip is optional"),
        Text("After a discard, the player may leave their cards face down."),
        since=2,
    )
    last_lap: bool = switch(
        False,
        Text("Last lap"),
        Text("When a layout is all face up, the others get one more turn each."),
        common=True,
    )
    knock_penalty: int = number(
        0,
        (0, 50),
        Text("Penalty for a bad knock"),
        Text("Points added to the knocker's score if someone scores less."),
    )
    wrong_knock: Literal["sum", "double", "highest"] = choice(
        "sum",
        Text("A beaten knocker scores"),
        Text("What the knocker scores, before any penalty, if someone scores less."),
        {
            "sum": Text("Their own count"),
            "double": Text("Twice their count"),
            "highest": Text("The highest count at the table"),
        },
        since=2,
    )
    right_knock: Literal["sum", "zero"] = choice(
        "sum",
        Text("An unbeaten knocker scores"),
        Text("What the knocker scores if nobody scores less."),
        {"sum": Text("Their own count"), "zero": Text("Zero, or their count if that is lower")},
        since=2,
    )
    ender_knocks: bool = switch(
        False,
        Text("Ending counts as a knock"),
        Text("Whoever first has all their cards face up is scored as a knocker."),
        since=2,
    )
    snap: Literal["off", "own", "any"] = choice(
        "off",
        Text("Snaps"),
        Text("Between turns, anyone may throw a card of the same rank as the pile's top card."),
        {
            "off": Text("No snaps"),
            "own": Text("From one's own cards"),
            "any": Text("From anyone's cards"),
        },
        common=True,
        since=2,
    )
    powers: Literal["off", "cabo", "cambio"] = choice(
        "off",
        Text("Powers"),
        Text("A drawn card from seven up, discarded at once, lets the player peek or trade."),
        {
            "off": Text("No powers"),
            "cabo": Text("Seven to queen"),
            "cambio": Text("Seven to queen, and black kings"),
        },
    )
    holes: int = number(
        9, (1, 36), Text("Holes or rounds"), Text("How many deals a match lasts."), common=True
    )
    score_limit: int | None = number(
        None,
        (20, 1000),
        Text("Score limit"),
        Text("Instead of counting deals, play until someone's total reaches this."),
        none=Text("No limit"),
        common=True,
    )

    def standard(self) -> Preset:
        return PRESETS[self.preset]

    def conflict(self) -> Text | None:
        if self.cards == 4 and self.opening_flips:
            why = Text("Four cards stay face down, so there can be no opening flips.")
            return self.clash("cards", "opening_flips", why)
        if self.cards == 4 and self.flip_on_discard:
            why = Text("Four cards stay face down, so there can be no flip after a discard.")
            return self.clash("cards", "flip_on_discard", why)
        if self.cards != 4 and self.powers != "off":
            return self.clash("cards", "powers", Text("Powers need the game with four cards."))
        if self.cards != 9 and self.matches == "lines":
            why = Text("Matching in rows and diagonals needs the game with nine cards.")
            return self.clash("cards", "matches", why)
        if self.cards != 9 and self.block_bonus is not None:
            return self.clash("cards", "block_bonus", Text("Blocks need the game with nine cards."))
        if self.matches == "anywhere" and self.block_bonus is not None:
            why = Text("Where pairs cancel anywhere, a block is just two pairs.")
            return self.clash("matches", "block_bonus", why)
        if self.cards != 4 and self.snap != "off":
            return self.clash("cards", "snap", Text("Snaps need the game with four cards."))
        if self.matches != "none" and self.snap != "off":
            why = Text("Snaps make layouts shrink and grow, so no cards can cancel.")
            return self.clash("matches", "snap", why)
        return None

    def without_effect(self, players: int | None = None) -> set[str]:
        is_idle = {
            "joker_value": not self.jokers,
            "double_match_bonus": self.matches not in ("columns", "lines"),
            "flip_is_optional": not self.flip_on_discard,
            "last_lap": self.is_face_down,
            "ender_knocks": self.is_face_down,
            "knock_penalty": not self.has_knocker,
            "wrong_knock": not self.has_knocker,
            "right_knock": not self.has_knocker,
            "holes": self.score_limit is not None,
        }
        return {name for name, idle in is_idle.items() if idle}

    @property
    def call(self) -> str | None:
        """What a knocker calls out, in the games that have rounds rather than holes."""
        return _CALLS.get(self.preset)

    @property
    def has_knocker(self) -> bool:
        """Whether the seat that ends a deal is scored as a knocker."""
        return self.is_face_down or self.ender_knocks

    @property
    def knock_matters(self) -> bool:
        """Whether a knocker can score anything but their count."""
        terms = (self.knock_penalty, self.wrong_knock, self.right_knock)
        return self.has_knocker and terms != (0, "sum", "sum")

    @property
    def most_cards(self) -> int:
        return self.cards if self.snap == "off" else MOST_CARDS

    @property
    def rows(self) -> int:
        return 3 if self.cards == 9 else 2

    @property
    def columns(self) -> int:
        return self.cards // self.rows

    @property
    def is_face_down(self) -> bool:
        """Whether layouts stay hidden until the end, as they do with four cards."""
        return self.cards == 4

    def packs_for(self, players: int) -> int:
        if self.packs is not None:
            return self.packs
        if self.cards == 4:
            return 2 if players >= 9 else 1
        if self.cards == 6:
            return 3 if players >= 9 else 2 if players >= 5 else 1
        return 3 if players >= 7 else 2


_FOUR_CARDS = GolfRules(preset="golf-4", cards=4, opening_flips=0, matches="none")
_CAMBIO = replace(
    _FOUR_CARDS,
    preset="cambio",
    jokers=2,
    joker_value=0,
    red_king_value=-1,
    black_king_value=13,
    powers="cambio",
)

PRESETS = by_name(
    Preset(
        Text("Four-card Golf"),
        Text("Remember four face-down cards, swap them for lower ones, and knock."),
        _FOUR_CARDS,
        usual_players=3,
        other_names=("turtle",),
    ),
    Preset(
        Text("Six-card Golf"),
        Text("Not the solitaire: swap for low cards and pair up columns, over nine holes."),
        GolfRules(preset="golf-6"),
        usual_players=3,
        other_names=("golf", "hara-kiri", "polish-poker", "polish-polka"),
    ),
    Preset(
        Text("Eight-card Golf"),
        Text("Golf with four columns, jokers at −5 and a bonus for a double match."),
        GolfRules(
            preset="golf-8",
            cards=8,
            jokers=2,
            joker_value=-5,
            double_match_bonus=10,
            flip_on_discard=True,
            last_lap=True,
        ),
        usual_players=3,
    ),
    Preset(
        Text("Nine-card Golf"),
        Text("Golf on a square of nine, where it takes three alike to cancel a column."),
        GolfRules(preset="golf-9", cards=9, opening_flips=3),
        usual_players=3,
        other_names=("nines", "crazy-nines"),
    ),
    Preset(
        Text("Ten-card Golf"),
        Text("The long form of Golf, with five columns to pair up."),
        GolfRules(preset="golf-10", cards=10),
        usual_players=3,
    ),
    Preset(
        Text("Cambio with snaps"),
        Text("Peek, trade, and race to throw a card that matches the pile."),
        replace(_CAMBIO, preset="cambio-snap", snap="any"),
        usual_players=3,
        since=2,
    ),
    Preset(
        Text("Cambio"),
        Text("Four hidden cards, and discards that let you peek and trade."),
        _CAMBIO,
        usual_players=3,
        other_names=("pablo", "cactus", "dacz"),
    ),
    Preset(
        Text("Cabo"),
        Text("Peek and trade as in Cambio, with a penalty for a bad knock, up to 100 points."),
        replace(
            _FOUR_CARDS,
            preset="cabo",
            joker_value=0,
            jack_value=11,
            queen_value=12,
            black_king_value=13,
            knock_penalty=5,
            powers="cabo",
            score_limit=100,
        ),
        usual_players=3,
    ),
)
