"""Why a move is good, in one sentence that the seat can check against its own view."""

from collections import Counter
from collections.abc import Sequence

from kortbord.core.cards import JOKER, Card
from kortbord.core.moves import Move
from kortbord.core.names import card_text, cards_text
from kortbord.core.text import Text
from kortbord.games.rummy.duty import duty_for, is_free_take
from kortbord.games.rummy.hand import hand_of
from kortbord.games.rummy.listing import can_meld, list_melds
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.moves import Add, Call, Discard, NewMeld, Stop, Swap, Take
from kortbord.games.rummy.pieces import Piece, held_as, is_joker
from kortbord.games.rummy.pile import fits_any
from kortbord.games.rummy.scoring import Part, card_points, part_points
from kortbord.games.rummy.view import RummyView


def explain(view: RummyView, move: Move) -> Text:
    action, reason = _action_and_reason(view, move)
    return Text("{action}: {reason}.", action=action, reason=reason)


def _action_and_reason(view: RummyView, move: Move) -> tuple[Text, Text]:
    match move:
        case Take() | Call():
            return _taking(view, move), _why_take(view, move)
        case NewMeld():
            return Text("Meld {cards}", cards=_named(move.pieces)), _why_lay(view, move)
        case Add():
            return Text("Lay off {cards}", cards=_named(move.pieces)), _why_lay(view, move)
        case Swap():
            action = Text("Swap {card} for the joker", card=card_text(move.card))
            return action, Text("a joker can stand for any card")
        case Discard():
            return Text("Discard {card}", card=card_text(move.card)), _why_discard(view, move.card)
        case Stop():
            return Text("Stop the deal"), Text("there is nothing left to draw")
    return Text("Draw from the stock"), _why_draw(view)


def _why_draw(view: RummyView) -> Text:
    if not any(isinstance(move, Take | Call) for move in view.legal_moves):
        return Text("you cannot take from the pile now")
    hand = hand_of([*view.hand, *view.pile])
    melds = list(view.melds)
    if any(can_meld(view.rules, hand, card) or fits_any(melds, card) for card in view.pile):
        return Text("what the pile offers now looks worth less than a new card")
    return Text("no card in the pile makes a meld with yours or fits one on the table")


def _taking(view: RummyView, move: Take | Call) -> Text:
    card = card_text(view.pile[-move.count])
    if isinstance(move, Call):
        return Text("Call “Rummy!” for {card}", card=card)
    if is_free_take(view.rules, move.count):
        return Text("Take {card}", card=card)
    if move.count == len(view.pile):
        return Text("Take the pile")
    return Text("Take the pile down to {card}", card=card)


def _why_take(view: RummyView, move: Take | Call) -> Text:
    rules, taken = view.rules, list(view.pile[-move.count :])
    wanted = taken[:1] if move.is_call else duty_for(rules, taken).cards
    fitting = [card for card in wanted if fits_any(_targets(view), card)]
    is_card_call = move.is_call and rules.rummy_call == "card"
    meld = None if is_card_call else _dearest_meld(view, [*view.hand, *taken], wanted)
    if meld is not None:
        points = _points(view, meld)
        cards = _named(meld.pieces)
        return Text.plural(
            "{cards} is {n} point now", "{cards} is {n} points now", points, cards=cards
        )
    if fitting:
        return Text("you can lay off {card} at once", card=card_text(fitting[0]))
    for card in taken:
        if rules.joker_swap and any(meld.joker_won_by(card) >= 0 for meld in view.melds):
            return Text("{card} wins a joker from the table", card=card_text(card))
    if JOKER in taken:
        return Text("a joker can stand for any card")
    if len(taken) > 1:
        return Text("it gives you {count} more cards to build melds with", count=len(taken))
    if _has_partner(view, [*view.hand, *taken], taken[0]):
        return Text("it has a partner in your hand")
    return Text("then the next player cannot have it")


def _why_lay(view: RummyView, move: NewMeld | Add) -> Text:
    points = _points(view, move)
    is_new = isinstance(move, NewMeld) or move.meld >= view.older_melds
    if len(move.pieces) == len(view.hand) and view.rules.going_out == "any":
        return Text.plural(
            "you score {n} point and go out", "you score {n} points and go out", points
        )
    if view.duty is not None and view.duty.is_met_by(move.pieces, is_new):
        return Text.plural(
            "that scores {n} point and pays for what you took",
            "that scores {n} points and pays for what you took",
            points,
        )
    return Text.plural(
        "that puts {n} point on the table", "that puts {n} points on the table", points
    )


def _why_discard(view: RummyView, card: Card) -> Text:
    rules, hand = view.rules, list(view.hand)
    is_playable = fits_any(list(view.melds), card)
    if len(hand) == 1:
        stays_in = is_playable and rules.going_out == "unplayable_discard"
        return (
            Text("it is your only card")
            if stays_in
            else Text("it is your last card, so you go out")
        )
    if can_meld(rules, hand_of(hand), card):
        return Text("if it is still in the pile next turn, you can take it back and meld it")
    kept = _dearest_meld(view, hand, hand)
    if kept is not None and rules.lay_off != "own_only":
        return Text("nobody can lay off on {cards} while you hold them", cards=_named(kept.pieces))
    points = card_points(rules, card)
    if not is_playable and not _has_partner(view, hand, card):
        return Text.plural(
            "it has no partner in your hand, and would cost {n} point there",
            "it has no partner in your hand, and would cost {n} points there",
            points,
        )
    if not is_playable and not can_meld(rules, hand_of([*view.pile, card]), card):
        return Text("it fits nothing on the table, and makes no meld with the pile alone")
    return Text("it looks like the card that you can best spare")


def _dearest_meld(view: RummyView, cards: list[Card], wanted: list[Card]) -> NewMeld | None:
    """A good meld with a wanted card, among those with the fewest jokers."""
    moves: list[Move] = []
    list_melds(view.rules, hand_of(cards), moves)
    melds = [
        move
        for move in moves
        if isinstance(move, NewMeld) and any(held_as(piece) in wanted for piece in move.pieces)
    ]
    if not melds:
        return None
    best = max(melds, key=lambda meld: (-sum(map(is_joker, meld.pieces)), _points(view, meld)))
    return _lengthened(view, list(best.pieces), cards)


def _lengthened(view: RummyView, pieces: list[Piece], cards: list[Card]) -> NewMeld:
    """The meld, with as many more of the real cards as will go on it."""
    spare = Counter(card for card in cards if card != JOKER) - Counter(pieces)
    meld = Meld(view.rules, pieces, [0] * len(pieces), 0)
    while fitting := [card for card in meld.fits if spare[card] > 0]:
        meld = meld.with_added(fitting[:1], 0)
        spare[fitting[0]] -= 1
    return NewMeld(meld.pieces)


def _has_partner(view: RummyView, cards: list[Card], card: Card) -> bool:
    """Whether the card and another real one lack only a third."""
    real = [other for other in cards if other != JOKER]
    return can_meld(view.rules, hand_of([*real, JOKER]), card)


def _points(view: RummyView, move: NewMeld | Add) -> int:
    pieces = list(move.pieces)
    if isinstance(move, Add):
        meld = view.melds[move.meld].with_added(pieces, 0)
    else:
        meld = Meld(view.rules, pieces, [0] * len(pieces), 0)
    first = meld.pieces[0]
    ordered = sorted(pieces, key=lambda piece: piece != first)
    return part_points(view.rules, Part(ordered, True, meld.is_run and ordered[0] == first))


def _targets(view: RummyView) -> list[Meld]:
    own = [meld for meld in view.melds if meld.owner == view.seat]
    lay_off = view.rules.lay_off
    return list(view.melds) if lay_off == "any" or (own and lay_off == "after_own_meld") else own


def _named(pieces: Sequence[Piece]) -> Text:
    return cards_text([held_as(piece) for piece in pieces])
