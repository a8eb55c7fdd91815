"""Why a move in Five Hundred makes sense, in one sentence that the view bears out."""

from collections.abc import Iterable

from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.policy.bidding import BidChoice
from kortbord.core.cards import ACE, EIGHT, JOKER, KING, Card, Suit, rank_of
from kortbord.core.moves import Move
from kortbord.core.names import card_text, cards_text, suit_text
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import bid_text
from kortbord.games.five_hundred.inference import KITTY, HiddenCards, claim
from kortbord.games.five_hundred.moves import (
    DOUBLE_MISERE,
    Alone,
    Bid,
    Bury,
    Name,
    Partner,
    Play,
)
from kortbord.games.five_hundred.tricks import NO_SUIT, effective_suit, height, winning_position
from kortbord.games.five_hundred.view import FiveHundredView


def explain(view: FiveHundredView, move: Move) -> Text:
    match move:
        case Bid():
            return _bid(view, Memory(view).choice(), move)
        case Bury():
            return _bury(view, move)
        case Partner():
            return _call(view, move.card)
        case Alone():
            return Text("Play alone: all the points are then yours to win, or to lose.")
        case Name():
            suit = suit_text(move.suit)
            return Text("Name {suit}: the joker then follows that suit as its top card.", suit=suit)
        case Play():
            return _play(view, move)
    return _pass(view, Memory(view).choice())


# The auction


def _pass(view: FiveHundredView, choice: BidChoice) -> Text:
    if choice.contract is not None and choice.is_ours:
        name = bid_text(view.rules, choice.contract)
        if choice.has_enough():
            return Text("Pass: your partner's {bid} is enough to win the match.", bid=name)
        return Text("Pass: your side already holds the bid, at {bid}.", bid=name)
    bids = [bid for bid in choice.bids if not bid.is_misere and not choice.is_inkle(bid)]
    if not choice.bids:
        return Text("Pass: no higher bid is open to you.")
    if bids:
        bid = max(bids, key=choice.chance)
        tricks = max(round(choice.tricks(bid.trumps)), 0)
        if tricks < bid.tricks:
            return Text.plural(
                "Pass: your best try is {bid}, and that would bring only about {n} trick.",
                "Pass: your best try is {bid}, and that would bring only about {n} tricks.",
                tricks,
                bid=bid_text(view.rules, bid),
            )
    return Text("Pass: no bid on this hand is likely to do better.")


def _bid(view: FiveHundredView, choice: BidChoice, bid: Bid) -> Text:
    name, strength = bid_text(view.rules, bid), _strength(view, bid)
    if choice.is_inkle(bid):
        return Text("Inkle {bid}, as a signal: {strength}.", bid=name, strength=strength)
    if choice.wins_match(bid):
        return Text("Bid {bid}, enough to win the match: {strength}.", bid=name, strength=strength)
    if not bid.is_misere and choice.partners_strains >> bid.trumps & 1:
        return Text("Bid {bid}, raising your partner: {strength}.", bid=name, strength=strength)
    return Text("Bid {bid}: {strength}.", bid=name, strength=strength)


def _strength(view: FiveHundredView, bid: Bid) -> Text:
    if bid.is_misere:
        low = sum(ACE < rank_of(card) <= EIGHT for card in view.hand)
        return Text.plural(
            "{n} of your ten cards is an eight or lower",
            "{n} of your ten cards are eights or lower",
            low,
        )
    if bid.trumps == NO_SUIT:
        high = sum(card == JOKER or rank_of(card) in (ACE, KING) for card in view.hand)
        return Text("you hold {n} of the nine highest cards", n=high)
    return Text.plural(
        "you would hold {n} trump before the kitty",
        "you would hold {n} trumps before the kitty",
        sum(effective_suit(card, bid.trumps, bid.trumps) == bid.trumps for card in view.hand),
    )


# Before the first lead


def _bury(view: FiveHundredView, move: Bury) -> Text:
    cards = cards_text(move.buried)
    kept = {view.suit(card) for card in view.hand if card not in move.buried}
    emptied = sorted({view.suit(card) for card in move.buried} - kept - {NO_SUIT})
    if view.contract is DOUBLE_MISERE and view.seat == view.contractor:
        return Text(
            "Hand on {cards}: your partner can bury them, and you keep safer cards.", cards=cards
        )
    if view.contract is not None and view.contract.is_misere:
        return Text("Bury {cards}: the rest are the least likely to take a trick.", cards=cards)
    if emptied and view.trumps != NO_SUIT and view.trumps in kept:
        return Text(
            "Bury {cards}: with no {suit} left, you can trump that suit.",
            cards=cards,
            suit=suit_text(emptied[0]),
        )
    return Text("Bury {cards}: they are the ones you will miss least.", cards=cards)


def _call(view: FiveHundredView, called: Card) -> Text:
    card, suit = card_text(called), view.suit(called)
    if suit == view.trumps:
        return Text("Call {card}: that trump is then on your side.", card=card)
    lower = [own for own in _of_suit(view, view.hand, suit) if _beats(view, called, own)]
    if lower and _is_highest_left(view, called):
        return Text(
            "Call {card}: you can lead a low card to it, and no one else has a higher one.",
            card=card,
        )
    return Text("Call {card}: its holder's tricks then count with yours.", card=card)


# The tricks


def _of_suit(view: FiveHundredView, cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if view.suit(card) == suit]


def _beats(view: FiveHundredView, card: Card, other: Card) -> bool:
    return height(card, view.trumps) > height(other, view.trumps)


def _is_highest_left(view: FiveHundredView, card: Card) -> bool:
    out = set().union(*HiddenCards(view).allowed[:KITTY])
    return not any(_beats(view, other, card) for other in _of_suit(view, out, view.suit(card)))


def _is_with(view: FiveHundredView, seat: int | None, other: int | None) -> bool:
    """Whether the two seats' tricks are known to count together."""
    return any(seat in team and other in team for team in view.teams)


def _seat_ahead(view: FiveHundredView, card: Card) -> int:
    """Who leads the trick once the seat has added this card."""
    assert view.seat is not None
    seats, cards = zip(*view.trick, (view.seat, card), strict=True)
    return int(seats[winning_position(list(cards), view.led, view.trumps, view.joker_suit)])


def _play(view: FiveHundredView, move: Play) -> Text:
    if len(view.legal_moves) == 1:
        return Text("Play {card}: it is the only card you may play.", card=card_text(move.card))
    if view.contract is not None and view.contract.is_misere:
        return _misere(view, move.card)
    return _follow(view, move.card) if view.trick else _lead(view, move)


def _lead(view: FiveHundredView, move: Play) -> Text:
    card, suit = card_text(move.card), view.suit(move.card)
    if move.suit != NO_SUIT:
        return Text(
            "Lead the joker and name {suit}: it takes the trick, and you keep the lead.",
            suit=suit_text(move.suit),
        )
    if claim(view)[:1] == [move]:
        return Text("Lead {card}: from the top down, all the rest are yours.", card=card)
    if _is_highest_left(view, move.card):
        if suit == view.trumps:
            return Text("Lead {card}: no one else can have a higher trump.", card=card)
        return Text("Lead {card}: no one else can have a higher card in that suit.", card=card)
    if suit == view.trumps:
        return Text("Lead {card}: whoever has trumps must part with one.", card=card)
    length = len(_of_suit(view, view.hand, suit))
    if length == 1:
        return Text("Lead {card}: it is your last card in that suit.", card=card)
    return Text(
        "Lead {card}: it may draw a higher card from a suit in which you hold {n}.",
        card=card,
        n=length,
    )


def _follow(view: FiveHundredView, played: Card) -> Text:
    legal = [move.card for move in view.legal_moves if isinstance(move, Play)]
    winners = [card for card in legal if _seat_ahead(view, card) == view.seat]
    if played in winners:
        return _win(view, played, winners)
    card, alike = card_text(played), _of_suit(view, legal, view.suit(played))
    is_lowest = not any(_beats(view, played, other) for other in alike)
    if _is_with(view, view.seat, _seat_ahead(view, played)):
        if is_lowest:
            return Text(
                "Play {card}, your lowest in that suit: your partner is winning so far.", card=card
            )
        return Text("Play {card}: your partner is winning the trick so far.", card=card)
    if winners and is_lowest:
        kept = card_text(winners[0])
        return Text("Play {card}: it keeps {kept} for a later trick.", card=card, kept=kept)
    if winners:
        return Text("Play {card}: it leaves this trick to another player.", card=card)
    if is_lowest:
        return Text("Play {card}, your lowest in that suit: you cannot win this trick.", card=card)
    return Text("Play {card}: none of your cards can win this trick.", card=card)


def _win(view: FiveHundredView, played: Card, winners: list[Card]) -> Text:
    card = card_text(played)
    is_cheapest = len(winners) > 1 and not any(_beats(view, played, other) for other in winners)
    if len(view.trick) == view.players - 1:
        if is_cheapest:
            return Text("Play {card}: it is the lowest card that takes the trick.", card=card)
        return Text("Play {card}: it takes the trick.", card=card)
    if view.suit(played) != NO_SUIT and _is_highest_left(view, played):
        if view.suit(played) == view.trumps:
            return Text("Play {card}: no one else can have a higher trump.", card=card)
        return Text("Play {card}: no one else can have a higher card in that suit.", card=card)
    if is_cheapest:
        return Text(
            "Play {card}: it is your lowest card that beats those played so far.", card=card
        )
    return Text("Play {card}: it beats everything played to this trick so far.", card=card)


def _misere(view: FiveHundredView, played: Card) -> Text:
    card = card_text(played)
    if _is_with(view, view.seat, view.contractor):
        if view.trick and _seat_ahead(view, played) != view.seat:
            alike = _of_suit(view, view.hand, view.suit(played))
            safe = [own for own in alike if _seat_ahead(view, own) != view.seat]
            if len(safe) > 1 and not any(_beats(view, own, played) for own in safe):
                return Text(
                    "Play {card}: it is your highest in that suit that loses the trick.", card=card
                )
            return Text("Play {card}: it cannot take this trick, so it goes safely.", card=card)
        return Text("Play {card}: it is your best chance of not taking a trick.", card=card)
    if not view.trick:
        return Text("Lead {card}: it is your best chance of forcing a trick on them.", card=card)
    if _is_with(view, _seat_ahead(view, played), view.contractor):
        return Text("Play {card}: it leaves the bidding side winning the trick.", card=card)
    have_played = sum(_is_with(view, seat, view.contractor) for seat, _ in view.trick)
    if have_played == (2 if view.contract is DOUBLE_MISERE else 1):
        return Text(
            "Play {card}: the contractor escapes this trick, and you can spare it.", card=card
        )
    return Text("Play {card}: it is your best chance of forcing a trick on them.", card=card)
