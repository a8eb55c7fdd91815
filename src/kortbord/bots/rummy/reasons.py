"""Why a move is good, in words that the seat can check against its own view.

No card under the top of a squared pile is named, since the player is meant to remember those.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from kortbord.bots.rummy.belief.memory import Memory
from kortbord.core.cards import JOKER, Card, suit_of
from kortbord.core.moves import Move
from kortbord.core.names import card_text, cards_text, listed, points_text, rank_text, suit_text
from kortbord.core.text import Text
from kortbord.games.rummy.duty import is_free_take
from kortbord.games.rummy.grouping import melds_in
from kortbord.games.rummy.hand import hand_of
from kortbord.games.rummy.listing import can_meld
from kortbord.games.rummy.moves import Add, Call, Discard, NewMeld, Stop, Swap, Take, cards_played
from kortbord.games.rummy.pieces import Piece, face_of, is_joker, is_set_joker, rank_of_piece
from kortbord.games.rummy.pile import fits_any
from kortbord.games.rummy.scoring import card_points, laid_points
from kortbord.games.rummy.view import RummyView

Policy: TypeAlias = Callable[[RummyView], Move]

_NEARLY_OUT = 2


def explain(view: RummyView, move: Move, policy: Policy) -> Text:
    """`policy` gives the move that will be advised next, in the same turn."""
    action, reason = _action_and_reason(view, move, policy)
    text = Text("{action}: {reason}.", action=action, reason=reason)
    held = _held_back(view, move.card) if isinstance(move, Discard) else None
    return text if held is None else Text.join([text, held], " ")


def _action_and_reason(view: RummyView, move: Move, policy: Policy) -> tuple[Text, Text]:
    match move:
        case Take() | Call():
            return _taking(view, move), _why_take(view, move, policy)
        case NewMeld():
            return Text("Meld {cards}", cards=_named(move.pieces)), _why_lay(view, move)
        case Add():
            return _laying_off(view, move), _why_lay(view, move)
        case Swap():
            action = Text("Swap {card} for the joker", card=card_text(move.card))
            return action, Text("a joker can stand for any card")
        case Discard():
            return Text("Discard {card}", card=card_text(move.card)), _why_discard(view, move.card)
        case Stop():
            return Text("Stop the deal"), Text("there is nothing left to draw")
    if move not in view.legal_moves:
        return Text("Let it go"), Text("a call would bring more cards than you can use")
    return Text("Draw from the stock"), _why_draw(view)


def _why_draw(view: RummyView) -> Text:
    depths = [move.count for move in view.legal_moves if isinstance(move, Take | Call)]
    if not depths:
        return Text("you cannot take from the pile now")
    offered = view.pile[-max(depths) :]
    if any(_is_of_use(view, [*view.hand, *offered], card) for card in offered):
        return Text("what the pile offers now looks worth less than a new card")
    if len(offered) == 1:
        return Text("{card} makes no meld for you, and fits none", card=card_text(offered[0]))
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


def _why_take(view: RummyView, move: Take | Call, policy: Policy) -> Text:
    later = _after(view, move)
    if later.duty is None:
        return _why_take_top(view, _hand_for(view.pile[-1], later, policy))
    step = policy(later)
    while isinstance(step, Swap):
        later = _after(later, step)
        step = policy(later)
    if not isinstance(step, NewMeld | Add):
        return Text.plural(
            "{n} more card to build melds with is worth the fine",
            "{n} more cards to build melds with are worth the fine",
            move.count,
        )
    points, cards = _points(later, step), _named(step.pieces)
    buried = view.pile[:-1] if view.rules.pile_visible == "top" else ()
    if any(card in buried for card in cards_played(step)):
        return Text("you can then lay {points} at once", points=points_text(points))
    if isinstance(step, Add):
        return Text("you can then lay off {cards}", cards=cards)
    return Text("you can then meld {cards}, for {points}", cards=cards, points=points_text(points))


def _hand_for(card: Card, view: RummyView, policy: Policy) -> list[Card]:
    """The cards that are left to go with this one, once the turn's other melds are laid."""
    while view.legal_moves and isinstance(step := policy(view), NewMeld | Add | Swap):
        if card in cards_played(step):
            break
        view = _after(view, step)
    return list(view.hand)


def _why_take_top(view: RummyView, cards: list[Card]) -> Text:
    card = view.pile[-1]
    if card == JOKER:
        return Text("a joker can stand for any card")
    if view.rules.joker_swap and any(meld.joker_won_by(card) >= 0 for meld in view.melds):
        return Text("{card} wins a joker from the table", card=card_text(card))
    if can_meld(view.rules, hand_of(cards), card):
        return Text("it makes a meld with cards in your hand")
    if _is_of_use(view, cards, card):
        return Text("it fits a meld on the table")
    if len(cards) == 1:
        return Text("the rest of your hand is ready to be laid")
    if _has_partner(view, cards, card):
        return Text("it has a partner in your hand")
    return Text("then the next player cannot have it")


def _laying_off(view: RummyView, move: Add) -> Text:
    meld, cards = view.melds[move.meld], _named(move.pieces)
    if meld.is_run:
        suit = suit_text(suit_of(meld.pieces[0]))
        return Text("Lay off {cards} on the run in {suit}", cards=cards, suit=suit)
    return Text("Lay off {cards} on the set", cards=cards)


def _why_lay(view: RummyView, move: NewMeld | Add) -> Text:
    later, points = _after(view, move), points_text(_points(view, move))
    if later.went_out is not None:
        return Text("you score {points} and go out", points=points)
    if view.duty is not None and later.duty is None and later.fines == view.fines:
        return Text("that scores {points} and pays for what you took", points=points)
    if view.duty is not None:
        return Text("that scores {points}, with the pile still to pay for", points=points)
    if min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat) <= _NEARLY_OUT:
        return Text("a rival is nearly out, so score the {points} now", points=points)
    return Text("that scores {points}, while cards in the hand count against you", points=points)


def _why_discard(view: RummyView, card: Card) -> Text:
    rules, hand = view.rules, list(view.hand)
    if len(hand) == 1:
        if rules.going_out == "unplayable_discard" and fits_any(list(view.melds), card):
            return Text("it is your only card")
        return Text("it is your last card, so you go out")
    others = [m.card for m in view.legal_moves if isinstance(m, Discard) and m.card != card]
    if not others:
        return Text("you may discard no other card")
    if can_meld(rules, hand_of(hand), card) and _may_take_pile(view):
        return Text("it melds with cards you keep, so it can win you the pile next turn")
    loners = [other for other in others if _is_loner(view, other)]
    risky = [other for other in loners if _helps_next(view, other)]
    if risky and not _helps_next(view, card):
        other = card_text(risky[0])
        return Text("{other} would give the next player a meld, so this is safer", other=other)
    if _is_loner(view, card):
        return _why_this_loner(view, card, loners)
    return _why_not_a_loner(view, card, others, loners)


def _why_this_loner(view: RummyView, card: Card, loners: list[Card]) -> Text:
    if not loners:
        return Text("it is your only card with no partner")
    dearest = max(loners, key=lambda other: card_points(view.rules, other))
    points = card_points(view.rules, card)
    if points < card_points(view.rules, dearest):
        other = card_text(dearest)
        return Text("it has no partner, and is worth less in a meld than {other}", other=other)
    if any(card_points(view.rules, other) < points for other in loners):
        return Text("of your cards with no partner, none would cost more in the hand")
    return Text(
        "it has no partner, like {other}, and one of them must go", other=card_text(dearest)
    )


def _why_not_a_loner(view: RummyView, card: Card, others: list[Card], loners: list[Card]) -> Text:
    if not loners and all(_outs(view, card) <= _outs(view, other) for other in others):
        return Text("all your cards are of some use, but none is less likely to make a meld")
    if not loners:
        return Text("all your cards are of some use, and this one looks the easiest to spare")
    other = card_text(loners[0])
    return Text("it has its uses, but {other} looks the riskier discard", other=other)


def _held_back(view: RummyView, discard: Card) -> Text | None:
    """Why a meld that could be laid stays in the hand."""
    rest = list(view.hand)
    rest.remove(discard)
    melds = melds_in(view.rules, rest)
    if not melds or not any(isinstance(move, NewMeld) for move in view.legal_moves):
        return None
    cards = _named(melds[0])
    if _may_take_pile(view):
        return Text("Keep {cards} for now: more cards give more ways to use the pile.", cards=cards)
    if view.rules.lay_off != "own_only":
        return Text("Keep {cards} for now: nobody can lay off on them in your hand.", cards=cards)
    return Text("Keep {cards} for now: they can be laid later.", cards=cards)


def _after(view: RummyView, move: Move) -> RummyView:
    """The view after a move that uncovers no card."""
    deal = view.sample(0)
    deal.play(_seat(view), move)
    later = deal.view(view.seat)
    assert isinstance(later, RummyView)
    return later


def _points(view: RummyView, move: NewMeld | Add) -> int:
    seat, later = _seat(view), list(_after(view, move).melds)
    return laid_points(view.rules, seat, later) - laid_points(view.rules, seat, list(view.melds))


def _seat(view: RummyView) -> int:
    assert view.seat is not None
    return view.seat


def _may_take_pile(view: RummyView) -> bool:
    has_melded = any(meld.owner == view.seat for meld in view.melds)
    return view.rules.pile_take != "top" and (has_melded or not view.rules.pile_needs_own_meld)


def _is_of_use(view: RummyView, cards: list[Card], card: Card) -> bool:
    return can_meld(view.rules, hand_of(cards), card) or fits_any(view.targets(_seat(view)), card)


def _is_loner(view: RummyView, card: Card) -> bool:
    is_playable = fits_any(view.targets(_seat(view)), card)
    return card != JOKER and not is_playable and not _has_partner(view, list(view.hand), card)


def _has_partner(view: RummyView, cards: list[Card], card: Card) -> bool:
    """Whether the card and another real one lack only a third."""
    real = [other for other in cards if other != JOKER]
    return can_meld(view.rules, hand_of([*real, JOKER]), card)


def _helps_next(view: RummyView, card: Card) -> bool:
    """Whether it melds with what the next seat is known to hold, and with a pile in its reach."""
    known = Memory(view).records[(_seat(view) + 1) % view.players].shown
    pile = () if view.rules.pile_take == "top" else view.pile
    return can_meld(view.rules, hand_of([*known, *pile, card]), card)


def _outs(view: RummyView, card: Card) -> int:
    """How many unseen cards would make a meld with this one. One that needs none has them all."""
    memory, hand = Memory(view), [other for other in view.hand if other != JOKER]
    unseen = [other for other in memory.older + memory.recycled if other != JOKER]
    return len([other for other in unseen if _is_of_use(view, [*hand, other], card)])


def _named(pieces: Sequence[Piece]) -> Text:
    """The real cards, and then each joker with what it stands for."""
    real = [piece for piece in pieces if not is_joker(piece)]
    jokers = [_joker_text(piece) for piece in pieces if is_joker(piece)]
    if real and jokers:
        return Text("{cards} with {jokers}", cards=cards_text(real), jokers=listed(jokers))
    return listed(jokers) if jokers else cards_text(real)


def _joker_text(piece: Piece) -> Text:
    if is_set_joker(piece):
        return Text("a joker as another {rank}", rank=rank_text(rank_of_piece(piece)))
    return Text("a joker as {card}", card=card_text(face_of(piece)))
