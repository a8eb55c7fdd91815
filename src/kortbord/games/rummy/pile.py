"""When a seat may take from the pile, on its turn or by calling.

`targets` lists the melds that the seat may add to. `bar` is the option, if any, that keeps the
seat from every take that carries a duty.
"""

from kortbord.core.cards import Card
from kortbord.core.errors import IllegalMove
from kortbord.core.moves import Move
from kortbord.core.names import card_text
from kortbord.core.text import Text
from kortbord.games.rummy import refusals
from kortbord.games.rummy.duty import ANY_NEW_MELD, NEW_MELD, Duty, duty_for, is_free_take
from kortbord.games.rummy.hand import Hand
from kortbord.games.rummy.listing import can_meld, list_bridges
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.moves import CALLS, TAKES
from kortbord.games.rummy.rules import RummyRules


def list_takes(
    rules: RummyRules,
    hand: Hand,
    pile: list[Card],
    targets: list[Meld],
    bar: str,
    moves: list[Move],
) -> None:
    any_depth = rules.pile_take == "any_depth"
    joined = hand.copy()
    for count in range(1, len(pile) + 1):
        joined.add(pile[-count])
        if is_free_take(rules, count):
            if hand.cards:
                moves.append(TAKES[count])
        elif not bar and (any_depth or count == len(pile)):
            duty = duty_for(rules, pile[-count:])
            if not duty.is_forced or can_meet(rules, joined, targets, duty):
                moves.append(TAKES[count])


def can_meet(rules: RummyRules, hand: Hand, targets: list[Meld], duty: Duty) -> bool:
    """Whether a single move by this hand, which includes the taken cards, meets the duty."""
    if duty.kind == ANY_NEW_MELD:
        return any(can_meld(rules, hand, card) for card in hand.cards)
    if any(can_meld(rules, hand, card) for card in duty.cards):
        return True
    if duty.kind == NEW_MELD:
        return False
    if any(fits_any(targets, card) for card in duty.cards):
        return True
    bridges: list[Move] = []
    for meld in targets:
        list_bridges(hand, meld, 0, duty.mask, bridges)
    return len(bridges) > 0


def fits_any(melds: list[Meld], card: Card) -> bool:
    return any(meld.takes(card) for meld in melds)


def check_take(
    rules: RummyRules, hand: Hand, pile: list[Card], targets: list[Meld], bar: str, count: int
) -> None:
    _check_depth(pile, count)
    if is_free_take(rules, count):
        if not hand.cards:
            raise IllegalMove(
                "take_with_no_cards", Text("With no cards in hand you cannot take the top card.")
            )
        return
    if bar:
        raise refusals.barred_from_pile(rules, bar)
    if count < len(pile) and rules.pile_take != "any_depth":
        game = rules.source_of("pile_take")
        text = (
            Text("In {game} you take the whole pile or none of it.", game=game)
            if rules.pile_take == "whole"
            else Text("In {game} you take the top card or the whole pile.", game=game)
        )
        raise IllegalMove("take_part_of_pile", text)
    duty = duty_for(rules, pile[-count:])
    if duty.is_forced:
        joined = hand.copy()
        for card in pile[-count:]:
            joined.add(card)
        if not can_meet(rules, joined, targets, duty):
            raise IllegalMove("take_without_play", _why_not_taken(duty))


def _check_depth(pile: list[Card], count: int) -> None:
    if count < 1:
        raise IllegalMove("take_nothing", Text("You must take at least one card."))
    if count > len(pile):
        raise IllegalMove("pile_too_small", Text("The pile does not have that many cards."))


def _why_not_taken(duty: Duty) -> Text:
    card = card_text(duty.cards[0])
    if duty.kind == ANY_NEW_MELD:
        return Text("To take from the pile you must be able to lay a new meld at once.")
    if len(duty.cards) == 1 and duty.kind == NEW_MELD:
        return Text("To take {card} you must be able to lay it in a new meld at once.", card=card)
    if len(duty.cards) == 1:
        return Text("To take {card} you must be able to meld it or lay it off at once.", card=card)
    if duty.kind == NEW_MELD:
        return Text("To take the pile you must be able to lay one of its cards in a new meld.")
    return Text("To take the pile you must be able to meld or lay off one of its cards.")


def right_calls(rules: RummyRules, pile: list[Card], targets: list[Meld]) -> list[Move]:
    """The calls that would be right. They depend on no hidden card."""
    if rules.rummy_call == "card":
        return [CALLS[1]] if fits_any(targets, pile[-1]) else []
    calls: list[Move] = []
    above = Hand()
    for count in range(1, len(pile) + 1):
        card = pile[-count]
        above.add(card)
        if fits_any(targets, card) or (count >= 3 and can_meld(rules, above, card)):
            calls.append(CALLS[count])
    return calls


def check_call(rules: RummyRules, pile: list[Card], targets: list[Meld], count: int) -> None:
    _check_depth(pile, count)
    if CALLS[count] in right_calls(rules, pile, targets):
        return
    card = card_text(pile[-count])
    if count == 1:
        text = Text("{card} fits no meld that you may lay off on.", card=card)
    elif rules.rummy_call == "card":
        text = Text("Only the card just discarded can be called.")
    else:
        text = Text("{card} can neither be laid off nor melded with two cards above it.", card=card)
    raise IllegalMove("wrong_call", text)
