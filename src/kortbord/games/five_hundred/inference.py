"""What a view proves about the cards that it does not show."""

from typing import TYPE_CHECKING

from kortbord.core.cards import JOKER, Card
from kortbord.games.five_hundred.moves import PLAYS, Play
from kortbord.games.five_hundred.tricks import NO_SUIT, height, pack_for

if TYPE_CHECKING:
    from kortbord.games.five_hundred.view import FiveHundredView


def possible_cards(view: "FiveHundredView") -> list[set[Card]]:
    """For each seat, the unplayed cards that its play has not shown it to lack."""
    plays = [(event.seat, event.move) for event in view.log if isinstance(event.move, Play)]
    unplayed = set(pack_for(view.players, view.rules.big_kitty)) - {move.card for _, move in plays}
    possible = [unplayed.copy() for _ in range(view.players)]
    is_misere = view.contract is not None and view.contract.is_misere
    must_play_joker = is_misere and view.rules.joker_rules == "australian"
    led = NO_SUIT
    for count, (seat, move) in enumerate(plays):
        if count % (view.players - len(view.seats_out)) == 0:
            led = view.suit(move.card) if move.suit == NO_SUIT else move.suit
        elif view.suit(move.card) != led:
            possible[seat] -= {card for card in unplayed if view.suit(card) == led}
            if must_play_joker and view.joker_suit == NO_SUIT:
                possible[seat].discard(JOKER)
    return possible


def claim(view: "FiveHundredView") -> list[Play]:
    """Leads that take all the remaining tricks wherever the other cards lie, or none.

    Trumps are led first. The worst case is that one player holds all that is out in a suit, and
    keeps the best of it to the end.
    """
    is_on_lead = view.phase == "play" and view.to_act == (view.seat,) and not view.trick
    if not is_on_lead or len(view.hand) < 2 or (view.contract and view.contract.is_misere):
        return []
    others = [cards for seat, cards in enumerate(possible_cards(view)) if seat != view.seat]
    out = {card for cards in others for card in cards} - {*view.hand, *view.buried}
    if JOKER in out and view.joker_suit == NO_SUIT:
        return []
    leads = [card for card in view.hand if view.suit(card) != NO_SUIT]
    for suit in {view.suit(card) for card in leads} | {view.trumps}:
        mine = [height(card, view.trumps) for card in leads if view.suit(card) == suit]
        theirs = [height(card, view.trumps) for card in out if view.suit(card) == suit]
        can_be_beaten = any(own < max(theirs) for own in mine[: len(theirs)])
        can_be_trumped = suit == view.trumps and len(mine) < min(len(theirs), len(view.hand))
        if can_be_beaten or can_be_trumped:
            return []
    # A joker without a suit may always lead to the last trick.
    return [PLAYS[card] for card in leads + [card for card in view.hand if card not in leads]]
