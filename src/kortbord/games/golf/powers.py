"""What a discarded card lets its player do in Cambio and Cabo."""

from kortbord.core.cards import EIGHT, JACK, KING, NINE, QUEEN, SEVEN, TEN, Card, is_red, rank_of
from kortbord.games.golf.phases import Power
from kortbord.games.golf.rules import GolfRules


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
