"""Why a move is worth making, in one sentence that names no face-down card."""

from collections.abc import Callable

from kortbord.bots.dice import Dice
from kortbord.bots.golf.model.kinds import kind_of
from kortbord.bots.golf.policy.adviser import Adviser
from kortbord.bots.golf.simulation import CLEAR, GolfSimulation
from kortbord.bots.search import LET_GO
from kortbord.core.cards import Card, rank_of
from kortbord.core.moves import Move
from kortbord.core.names import card_text, points_text
from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.games.golf.moves import (
    DISCARD,
    DRAW,
    KNOCK,
    TAKE,
    Flip,
    Give,
    Peek,
    Snap,
    Swap,
    Trade,
)
from kortbord.games.golf.phases import GolfPhase, Power
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import card_points, count_lines, matches_in
from kortbord.games.golf.view import Slots

_PROBABLY = 0.7
"""The share of play-outs in which a knock must win before a hint says that it probably will."""
_PLAY_OUTS = 120
_PROBABLY_LOWER = 2.5
"""Points between two guesses, from which the lower is right about two times in three."""
_SMALL_SAVING = 3

_USES_OF_POWERS = {
    Power.PEEK_OWN: Text("you may then peek at one of your own cards"),
    Power.PEEK_OTHER: Text("you may then peek at another player's card"),
    Power.TRADE: Text("you may then trade a card with another player"),
    Power.PEEK_AND_TRADE: Text("you may then peek at another player's card and trade for it"),
}


def explain(adviser: Adviser, move: Move) -> Text:
    if isinstance(move, Flip):
        return _flip(adviser, move.slot)
    if isinstance(move, Swap):
        return _swap(adviser, move.slot)
    if isinstance(move, Peek):
        return _peek(adviser, move)
    if isinstance(move, Trade):
        return _trade(adviser, move)
    if isinstance(move, Snap):
        return _snap(adviser, move)
    if isinstance(move, Give):
        return _give(adviser, move.slot)
    if move is LET_GO:
        return Text("Let it go: you have seen no card that is worth snapping.")
    bare: dict[Move, Callable[[Adviser], Text]] = {
        DRAW: _draw,
        TAKE: _take,
        DISCARD: _discard,
        KNOCK: _knock,
    }
    return bare.get(move, _skip)(adviser)


def _flip(adviser: Adviser, slot: int) -> Text:
    evaluator, place = adviser.evaluator, _own(adviser, slot)
    if evaluator.counter.lines and not evaluator.shown_mates(adviser.hand.shown, slot):
        return Text(
            "Turn up your {slot} card: its column shows nothing yet, so you get a card to match.",
            slot=place,
        )
    return Text("Turn up your {slot} card: then you know whether to replace it.", slot=place)


def _draw(adviser: Adviser) -> Text:
    top = adviser.view.pile[-1]
    points = card_points(adviser.view.rules, top)
    if points > round(adviser.evaluator.mean):
        return Text(
            "Draw: {card} on the pile is {points}, and an unseen card averages about {mean}.",
            card=card_text(top),
            points=points_text(points),
            mean=round(adviser.evaluator.mean),
        )
    return Text(
        "Draw: you would have to keep {card} from the pile, but a drawn card can be discarded.",
        card=card_text(top),
    )


def _take(adviser: Adviser) -> Text:
    """It names the card to replace only if the next hint will name the same one."""
    top, slots = adviser.view.pile[-1], adviser.view.filled_slots(adviser.seat)
    worths = {slot: adviser.policy.swap_worth(slot, adviser.position.top) for slot in slots}
    slot = max(slots, key=lambda each: worths[each])
    if not any(0 < worths[slot] - worth < CLEAR for worth in worths.values()):
        return Text(
            "Take {card} for your {slot} card: {reason}.",
            card=card_text(top),
            slot=_own(adviser, slot),
            reason=_why_there(adviser, top, slot),
        )
    points, mean = card_points(adviser.view.rules, top), round(adviser.evaluator.mean)
    if points >= mean:
        return Text("Take {card}: it should gain you more than a draw would.", card=card_text(top))
    return Text(
        "Take {card}: it is {points}, and an unseen card averages about {mean}.",
        card=card_text(top),
        points=points_text(points),
        mean=mean,
    )


def _swap(adviser: Adviser, slot: int) -> Text:
    card = adviser.view.drawn
    assert card is not None
    return Text(
        "Swap {card} for your {slot} card: {reason}.",
        card=card_text(card),
        slot=_own(adviser, slot),
        reason=_why_there(adviser, card, slot),
    )


def _why_there(adviser: Adviser, card: Card, slot: int) -> Text:
    rules, before = adviser.view.rules, adviser.view.known[adviser.seat]
    after = _with(before, slot, card)
    if not rules.is_face_down and None not in after and adviser.view.ender is None:
        return _why_end(rules, _score(rules, after))
    makes_match = _is_matched(rules, after, slot) and not _is_matched(rules, before, slot)
    if makes_match and not rules.is_face_down:
        return Text("it makes a match, and matched cards score nothing")
    old = before[slot]
    if old is None:
        return _why_for_unknown(adviser, card, slot)
    if rules.snap != "off" and adviser.policy.snap_after_swap(slot, kind_of(card)) > 0:
        return Text("the card that you throw sets up a snap for you")
    saved = _saving(adviser, card, slot)
    if saved <= 0:
        return _why_without_saving(adviser, card, slot)
    if not rules.is_face_down:
        return Text("that saves you {points}", points=points_text(saved))
    if card_points(rules, card) < card_points(rules, old):
        return Text("it scores less than the card you saw there")
    return Text("with the cards that you have seen, it lowers your count")


def _why_end(rules: GolfRules, count: int) -> Text:
    if rules.knock_matters:
        return Text("you are then first with every card face up, at a count of {n}", n=count)
    if rules.last_lap:
        return Text("that starts the last lap, with {points} for you", points=points_text(count))
    return Text("that ends the hole, with {points} for you", points=points_text(count))


def _why_for_unknown(adviser: Adviser, card: Card, slot: int) -> Text:
    points, mean = card_points(adviser.view.rules, card), round(adviser.hand.estimate[slot])
    if points >= mean:
        return _why_without_saving(adviser, card, slot)
    return Text(
        "it is {points}, and a card you have not seen there averages about {mean}",
        points=points_text(points),
        mean=mean,
    )


def _why_without_saving(adviser: Adviser, card: Card, slot: int) -> Text:
    view = adviser.view
    if view.rules.is_face_down or view.ender is not None:
        return Text("that is where it is likely to cost you least")
    if _has_like_in_line(adviser, card, slot):
        return Text("it lines up with a card of its rank, towards a match")
    if _matches_next_player(adviser, card):
        return Text("on the pile it would give the next player a match")
    if view.known[adviser.seat][slot] is None:
        return Text("it brings the end of the hole one card nearer")
    return Text("your face-down cards stay down, so the hole goes on")


def _discard(adviser: Adviser) -> Text:
    card = adviser.view.drawn
    assert card is not None
    return Text("Discard {card}: {reason}.", card=card_text(card), reason=_why_not(adviser, card))


def _why_not(adviser: Adviser, card: Card) -> Text:
    view, mine = adviser.view, adviser.view.known[adviser.seat]
    if adviser.policy.snap_after_discard(kind_of(card)) > 0:
        return Text("you have seen a card of its rank, which you can then snap")
    if view.discard_power is not None and _will_use(adviser, view.discard_power):
        return _USES_OF_POWERS[view.discard_power]
    if (slot := _most_saving_slot(adviser, card)) is not None:
        return _why_not_there(adviser, card, slot)
    points = card_points(view.rules, card)
    if points > adviser.evaluator.mean:
        return Text("at {points} it is worse than an average card", points=points_text(points))
    if not view.rules.is_face_down and view.ender is None and mine.count(None) == 1:
        return Text("your last card stays face down, so the hole goes on")
    return Text("no swap is likely to gain you enough")


def _most_saving_slot(adviser: Adviser, card: Card) -> int | None:
    """The known card that this one would save most by replacing, if it would save anything."""
    known = adviser.view.known[adviser.seat]
    slots = [slot for slot, old in enumerate(known) if old is not None]
    saving = [slot for slot in slots if _saving(adviser, card, slot) > 0]
    return max(saving, key=lambda slot: _saving(adviser, card, slot), default=None)


def _why_not_there(adviser: Adviser, card: Card, slot: int) -> Text:
    """Against the swap that the player is likely to have in mind."""
    gift, saving = adviser.policy.gift, _saving(adviser, card, slot)
    if gift(adviser.hand.shown[slot]) > gift(kind_of(card)):
        return Text("the card that it would replace is of more use to the next player")
    if saving <= _SMALL_SAVING and not adviser.view.rules.is_face_down:
        return Text("a swap would save only {points} for now", points=points_text(saving))
    return Text("no swap is likely to gain you enough")


def _will_use(adviser: Adviser, power: Power) -> bool:
    """Whether the next hint is sure to use the power rather than skip it."""
    worth = adviser.policy.power_worth(adviser.position.held)
    return worth > (0.0 if power in (Power.PEEK_OWN, Power.PEEK_OTHER) else CLEAR)


def _knock(adviser: Adviser) -> Text:
    if chance_of_lowest(adviser) >= _PROBABLY:
        reason = Text("you will probably have the lowest score, even after the last lap")
    else:
        reason = Text("more turns are unlikely to help you more than they help the others")
    if call := adviser.view.rules.call:
        return Text("Call {call}: {reason}.", call=call, reason=reason)
    return Text("Knock: {reason}.", reason=reason)


def chance_of_lowest(adviser: Adviser) -> float:
    """How often nobody counts less than the seat, when a knock is played out."""
    simulation, unbeaten = GolfSimulation(adviser, Dice(0)), 0
    for _ in range(_PLAY_OUTS):
        simulation.resample()
        end = simulation.play_out(KNOCK)
        counts = [end.count(hand) for hand in end.hands]
        unbeaten += counts[adviser.seat] == min(counts)
    return unbeaten / _PLAY_OUTS


def _snap(adviser: Adviser, move: Snap) -> Text:
    slot, card = adviser.view.place_text(move.seat, move.slot), adviser.view.pile[-1]
    if move.seat == adviser.seat:
        return Text(
            "Snap your {slot} card: if it matches {card}, you are rid of it.",
            slot=slot,
            card=card_text(card),
        )
    return Text(
        "Snap the {slot} card of {player}: if it matches {card}, you give them one of yours.",
        slot=slot,
        player=_player(adviser, move.seat),
        card=card_text(card),
    )


def _give(adviser: Adviser, slot: int) -> Text:
    if adviser.hand.is_known_to(adviser.seat, slot):
        reason = Text("from what you have seen, it is the one to be rid of")
    else:
        reason = Text("a card that you have not seen may well be high")
    return Text("Give your {slot} card: {reason}.", slot=_own(adviser, slot), reason=reason)


def _peek(adviser: Adviser, move: Peek) -> Text:
    slot, reason = adviser.view.place_text(move.seat, move.slot), _why_peek(adviser, move)
    if move.seat == adviser.seat:
        return Text("Peek at your {slot} card: {reason}.", slot=slot, reason=reason)
    return Text(
        "Peek at the {slot} card of {player}: {reason}.",
        slot=slot,
        player=_player(adviser, move.seat),
        reason=reason,
    )


def _why_peek(adviser: Adviser, move: Peek) -> Text:
    view = adviser.view
    if view.power is Power.PEEK_AND_TRADE:
        return Text("if it is low, you can trade for it")
    if view.ender is not None:
        return Text("it costs nothing, though you have no more turns")
    if move.seat == adviser.seat:
        return Text("then you are sure what you have there")
    return Text("then you know whether it is worth a trade")


def _trade(adviser: Adviser, move: Trade) -> Text:
    seat, rival = adviser.seat, adviser.position.hands[move.seat]
    gain = adviser.hand.guess(seat, move.own) - rival.guess(seat, move.slot)
    is_seen = rival.is_known_to(seat, move.slot) and adviser.hand.is_known_to(seat, move.own)
    if is_seen and gain > 0:
        reason = Text("you have seen that theirs is lower")
    elif gain >= _PROBABLY_LOWER:
        reason = Text("theirs is probably lower")
    elif rival.is_known_to(move.seat, move.slot) > adviser.hand.is_known_to(move.seat, move.own):
        reason = Text("they lose a card that they know, and get one that they do not")
    else:
        reason = Text("it looks better than leaving their cards as they are")
    return Text(
        "Trade your {own} card for the {slot} card of {player}: {reason}.",
        own=_own(adviser, move.own),
        slot=adviser.view.place_text(move.seat, move.slot),
        player=_player(adviser, move.seat),
        reason=reason,
    )


def _skip(adviser: Adviser) -> Text:
    if adviser.view.phase is GolfPhase.FLIP:
        return Text("Skip: your face-down cards stay down, so the hole goes on.")
    if len(adviser.view.legal_moves) == 1:
        return Text("Skip: no card is within reach of this power.")
    if adviser.view.power in (Power.TRADE, Power.TRADE_PEEKED):
        return Text("Skip: no trade is likely to gain you anything.")
    return Text("Skip: a peek is unlikely to tell you anything you can use.")


def _with(layout: Slots, slot: int, card: Card) -> Slots:
    return (*layout[:slot], card, *layout[slot + 1 :])


def _score(rules: GolfRules, layout: Slots) -> int:
    return total(count_lines(rules, layout))


def _saving(adviser: Adviser, card: Card, slot: int) -> int:
    rules, known = adviser.view.rules, adviser.view.known[adviser.seat]
    return _score(rules, known) - _score(rules, _with(known, slot, card))


def _is_matched(rules: GolfRules, layout: Slots, slot: int) -> bool:
    return any(slot in group for group in matches_in(rules, layout))


def _has_like_in_line(adviser: Adviser, card: Card, slot: int) -> bool:
    lines = [line for line in adviser.evaluator.counter.lines if line.mask >> slot & 1]
    return any(
        other != slot and line.mask >> other & 1 and rank_of(mate) == rank_of(card)
        for other, mate in enumerate(adviser.view.known[adviser.seat])
        if mate is not None
        for line in lines
    )


def _matches_next_player(adviser: Adviser, card: Card) -> bool:
    """Whether the card, which the seat could discard or leave, completes one of their matches."""
    view, layout = adviser.view, adviser.view.layouts[adviser.position.next_seat()]
    could_leave_it = view.drawn is None or DISCARD in view.legal_moves
    matches = len(matches_in(view.rules, layout))
    return could_leave_it and any(
        len(matches_in(view.rules, _with(layout, slot, card))) > matches
        for slot in range(len(layout))
    )


def _own(adviser: Adviser, slot: int) -> Text:
    return adviser.view.place_text(adviser.seat, slot)


def _player(adviser: Adviser, seat: int) -> Text:
    players = adviser.view.players
    steps = (seat - adviser.seat) % players
    if players == 2:
        return Text("your opponent")
    if steps == 1:
        return Text("the player after you")
    if steps == players - 1:
        return Text("the player before you")
    return Text("the player {steps} seats after you", steps=steps)
