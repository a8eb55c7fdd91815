"""Why a move in Five Hundred makes sense, in one sentence that the view bears out."""

from kortbord.core.cards import ACE, EIGHT, JOKER, KING, Card, rank_of
from kortbord.core.moves import Move
from kortbord.core.names import card_text, cards_text, suit_text
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import bid_text
from kortbord.games.five_hundred.moves import Bid, Bury, Name, Play
from kortbord.games.five_hundred.seating import side_count
from kortbord.games.five_hundred.tricks import (
    NO_SUIT,
    effective_suit,
    height,
    pack_for,
    winning_position,
)
from kortbord.games.five_hundred.view import FiveHundredView


def explain(view: FiveHundredView, move: Move) -> Text:
    if isinstance(move, Bid):
        return _bid(view, move)
    if isinstance(move, Bury):
        return _bury(view, move)
    if isinstance(move, Name):
        return Text(
            "Name {suit}: the joker then follows that suit as its top card.",
            suit=suit_text(move.suit),
        )
    if not isinstance(move, Play):
        return _pass(view)
    if len(view.legal_moves) == 1:
        return Text("Play {card}: it is the only card you may play.", card=card_text(move.card))
    if view.contract is not None and view.contract.is_misere:
        return _misere(view, move.card)
    return _follow(view, move.card) if view.trick else _lead(view, move)


def _is_ours(view: FiveHundredView, seat: int) -> bool:
    return view.seat is not None and (seat - view.seat) % side_count(view.rules, view.players) == 0


def _pass(view: FiveHundredView) -> Text:
    bids = [(seat, bid) for seat, bid in view.auction if bid is not None]
    if not bids:
        return Text("Pass: a bid on this hand is likely to cost more than it earns.")
    seat, bid = bids[-1]
    if _is_ours(view, seat):
        return Text(
            "Pass: your side already holds the bid, at {bid}.", bid=bid_text(view.rules, bid)
        )
    return Text(
        "Pass: outbidding {bid} is likely to cost more than it earns.",
        bid=bid_text(view.rules, bid),
    )


def _bid(view: FiveHundredView, bid: Bid) -> Text:
    name = bid_text(view.rules, bid)
    if bid.is_misere:
        low = sum(ACE < rank_of(card) <= EIGHT for card in view.hand)
        return Text("Bid {bid}: {n} of your ten cards are eights or lower.", bid=name, n=low)
    if bid.trumps == NO_SUIT:
        high = sum(card == JOKER or rank_of(card) in (ACE, KING) for card in view.hand)
        return Text("Bid {bid}: you hold {n} of the nine highest cards.", bid=name, n=high)
    trumps = sum(effective_suit(card, bid.trumps, bid.trumps) == bid.trumps for card in view.hand)
    if any(
        said is not None
        and said.trumps == bid.trumps
        and seat != view.seat
        and _is_ours(view, seat)
        for seat, said in view.auction
    ):
        return Text.plural(
            "Bid {bid}: your partner bid that suit, and you add {n} trump.",
            "Bid {bid}: your partner bid that suit, and you add {n} trumps.",
            trumps,
            bid=name,
        )
    return Text.plural(
        "Bid {bid}: you would hold {n} trump before the kitty.",
        "Bid {bid}: you would hold {n} trumps before the kitty.",
        trumps,
        bid=name,
    )


def _bury(view: FiveHundredView, move: Bury) -> Text:
    cards = cards_text(move.cards)
    kept = {view.suit(card) for card in view.hand if card not in move.cards}
    emptied = sorted({view.suit(card) for card in move.cards} - kept - {NO_SUIT})
    if view.contract is not None and view.contract.is_misere:
        return Text("Bury {cards}: the rest are the least likely to take a trick.", cards=cards)
    if emptied and view.trumps != NO_SUIT and view.trumps in kept:
        return Text(
            "Bury {cards}: with no {suit} left, you can trump that suit.",
            cards=cards,
            suit=suit_text(emptied[0]),
        )
    return Text("Bury {cards}: they are the ones you will miss least.", cards=cards)


def _is_highest_left(view: FiveHundredView, card: Card) -> bool:
    played = [event.move.card for event in view.log if isinstance(event.move, Play)]
    seen = {*played, *view.hand, *view.buried}
    return all(
        height(other, view.trumps) < height(card, view.trumps)
        for other in pack_for(view.players, False)
        if other not in seen and view.suit(other) == view.suit(card)
    )


def _lead(view: FiveHundredView, move: Play) -> Text:
    card, suit = card_text(move.card), view.suit(move.card)
    if move.suit != NO_SUIT:
        return Text(
            "Lead the joker and name {suit}: it takes the trick, and you keep the lead.",
            suit=suit_text(move.suit),
        )
    if _is_highest_left(view, move.card):
        if suit == view.trumps:
            return Text("Lead {card}: no one else can have a higher trump.", card=card)
        return Text("Lead {card}: no one else can have a higher card in that suit.", card=card)
    if suit == view.trumps:
        return Text("Lead {card}: whoever has trumps must part with one.", card=card)
    length = sum(view.suit(other) == suit for other in view.hand)
    if length == 1:
        return Text("Lead {card}: it is your last card in that suit.", card=card)
    return Text(
        "Lead {card}: it may draw a higher card from a suit in which you hold {n}.",
        card=card,
        n=length,
    )


def _seat_ahead(view: FiveHundredView, card: Card) -> int:
    """Who leads the trick once the seat has added this card."""
    assert view.seat is not None
    seats, cards = zip(*view.trick, (view.seat, card), strict=True)
    return int(seats[winning_position(list(cards), view.led, view.trumps, view.joker_suit)])


def _follow(view: FiveHundredView, played: Card) -> Text:
    card = card_text(played)
    ahead = _seat_ahead(view, played)
    if ahead == view.seat and len(view.trick) == view.players - 1:
        return Text("Play {card}: it takes the trick.", card=card)
    if ahead == view.seat:
        return Text("Play {card}: it beats everything played to this trick so far.", card=card)
    if _is_ours(view, ahead):
        return Text("Play {card}: your partner is winning the trick so far.", card=card)
    cards = [move.card for move in view.legal_moves if isinstance(move, Play)]
    if all(_seat_ahead(view, other) != view.seat for other in cards):
        return Text("Play {card}: you cannot win this trick, and can spare it.", card=card)
    return Text("Play {card}: it keeps your better cards for a later trick.", card=card)


def _misere(view: FiveHundredView, played: Card) -> Text:
    card = card_text(played)
    if view.seat == view.contractor:
        if view.trick and _seat_ahead(view, played) != view.seat:
            return Text("Play {card}: it cannot take this trick, so it goes safely.", card=card)
        return Text("Play {card}: it is your best chance of not taking a trick.", card=card)
    if not view.trick:
        return Text("Lead {card}: it is your best chance of forcing a trick on them.", card=card)
    if _seat_ahead(view, played) == view.contractor:
        return Text("Play {card}: it leaves the contractor winning the trick.", card=card)
    if any(seat == view.contractor for seat, _ in view.trick):
        return Text(
            "Play {card}: the contractor escapes this trick, and you can spare it.", card=card
        )
    return Text("Play {card}: it is your best chance of forcing a trick on them.", card=card)
