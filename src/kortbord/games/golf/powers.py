"""What a discarded card lets its player do in Cambio and Cabo."""

from typing import Final

from kortbord.core.cards import EIGHT, JACK, KING, NINE, QUEEN, SEVEN, TEN, Card, is_red, rank_of
from kortbord.core.errors import IllegalMove
from kortbord.core.text import Text
from kortbord.games.golf.rules import GolfRules

PEEK_OWN: Final = "peek_own"
PEEK_OTHER: Final = "peek_other"
TRADE: Final = "trade"
PEEK_AND_TRADE: Final = "peek_and_trade"
TRADE_PEEKED: Final = "trade_peeked"
"""The second half of a black king's power."""

_WHAT_IT_ALLOWS: Final = {
    PEEK_OWN: Text("This power lets you peek at one of your own cards, or skip."),
    PEEK_OTHER: Text("This power lets you peek at another player's card, or skip."),
    TRADE: Text("This power lets you trade a card with another player, or skip."),
    PEEK_AND_TRADE: Text("This power begins with a peek at another player's card; or you skip."),
    TRADE_PEEKED: Text("You may now trade for the card you looked at, or skip."),
}


def power_of(rules: GolfRules, card: Card) -> str | None:
    """The power of a card that is drawn from the stock and discarded at once."""
    rank = rank_of(card)
    if rules.powers == "off":
        return None
    if rank in (SEVEN, EIGHT):
        return PEEK_OWN
    if rank in (NINE, TEN):
        return PEEK_OTHER
    if rank in (JACK, QUEEN):
        return TRADE
    if rank == KING and not is_red(card) and rules.powers == "cambio":
        return PEEK_AND_TRADE
    return None


def wrong_use(power: str) -> IllegalMove:
    return IllegalMove("wrong_power", _WHAT_IT_ALLOWS[power])
