"""What a refused move of Golf is told."""

from typing import Final

from kortbord.core.errors import IllegalMove
from kortbord.core.text import Text
from kortbord.games.golf.phases import GolfPhase, Power

WAITING_FOR: Final = {
    GolfPhase.OPENING: Text("Everyone turns up their opening cards first."),
    GolfPhase.DRAW: Text("Begin your turn by drawing or taking from the pile."),
    GolfPhase.PLACE: Text("Swap in the card you hold, or discard it."),
    GolfPhase.FLIP: Text("After a discard you must turn up a card."),
    GolfPhase.GIVE: Text("The snapper first gives a card in place of the one that was snapped."),
}
_WHAT_IT_ALLOWS: Final = {
    Power.PEEK_OWN: Text("This power lets you peek at one of your own cards, or skip."),
    Power.PEEK_OTHER: Text("This power lets you peek at another player's card, or skip."),
    Power.TRADE: Text("This power lets you trade a card with another player, or skip."),
    Power.PEEK_AND_TRADE: Text(
        "This power begins with a peek at another player's card; or you skip."
    ),
    Power.TRADE_PEEKED: Text("You may now trade for the card you looked at, or skip."),
}
_AGAINST_A_SNAP: Final = {
    "no_snaps": Text("These rules have no snaps."),
    "no_snap_now": Text(
        "You can snap only between turns, and only until someone has snapped the right card."
    ),
    "already_snapped": Text("You get one try for each card on the pile."),
    "snap_own_only": Text("Under these rules you snap only your own cards."),
    "knocker_cannot_snap": Text("Whoever has called the last lap cannot snap."),
    "knocker_is_safe": Text("The cards of whoever called the last lap cannot be snapped."),
    "layout_full": Text("You cannot snap while you have eight cards."),
    "too_few_to_snap": Text("Nobody can snap while stock and pile hold fewer than three cards."),
    "no_such_slot": Text("The layout has no card in that place."),
}


def wrong_use(power: Power) -> IllegalMove:
    return IllegalMove("wrong_power", _WHAT_IT_ALLOWS[power])


def refusal_of_snap(code: str) -> IllegalMove:
    return IllegalMove(code, _AGAINST_A_SNAP[code])
