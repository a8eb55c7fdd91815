"""What a discarded card lets its player do in Cambio and Cabo."""

from typing import Final

from kortbord.core.cards import EIGHT, JACK, KING, NINE, QUEEN, SEVEN, TEN, Card, is_red, rank_of
from kortbord.core.errors import IllegalMove
from kortbord.core.text import Text
from kortbord.games.golf.phases import Power
from kortbord.games.golf.rules import GolfRules

_WHAT_IT_ALLOWS: Final = {
    Power.PEEK_OWN: Text("This power lets you peek at one of your own cards, or skip."),
    Power.PEEK_OTHER: Text("This power lets you peek at another player's card, or skip."),
    Power.TRADE: Text("This power lets you trade a card with another player, or skip."),
    Power.PEEK_AND_TRADE: Text(
        "This power begins with a peek at another player's card; or you skip."
    ),
    Power.TRADE_PEEKED: Text("You may now trade for the card you looked at, or skip."),
}


def power_of(rules: GolfRules, card: Card) -> Power | None:
    """The power of a card that is drawn from the stock and discarded at once."""
    rank = rank_of(card)
    if rules.powers == "off":
        return None
    if rank in (SEVEN, EIGHT):
        return Power.PEEK_OWN
    if rank in (NINE, TEN):
        return Power.PEEK_OTHER
    if rank in (JACK, QUEEN):
        return Power.TRADE
    if rank == KING and not is_red(card) and rules.powers == "cambio":
        return Power.PEEK_AND_TRADE
    return None


def wrong_use(power: Power) -> IllegalMove:
    return IllegalMove("wrong_power", _WHAT_IT_ALLOWS[power])
