"""Why a move is worth making, in one sentence that names no face-down card."""

from collections.abc import Callable

from kortbord.bots.golf.reading import Reading
from kortbord.core.cards import Card, rank_of
from kortbord.core.moves import Move
from kortbord.core.names import card_text
from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.games.golf.moves import DISCARD, DRAW, KNOCK, TAKE, Flip, Peek, Swap, Trade
from kortbord.games.golf.phases import Power
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import card_points, count_lines, matches_in
from kortbord.games.golf.view import Slots
from kortbord.games.golf.words import slot_text

_USES_OF_POWERS = {
    Power.PEEK_OWN: Text("you may then peek at one of your own cards"),
    Power.PEEK_OTHER: Text("you may then peek at another player's card"),
    Power.TRADE: Text("you may then trade a card with another player"),
    Power.PEEK_AND_TRADE: Text("you may then peek at another player's card and trade for it"),
}


def explain(reading: Reading, move: Move) -> Text:
    if isinstance(move, Flip):
        return _flip(reading, move.slot)
    if isinstance(move, Swap):
        return _swap(reading, move.slot)
    if isinstance(move, Peek):
        return _peek(reading, move)
    if isinstance(move, Trade):
        return _trade(reading, move)
    bare: dict[Move, Callable[[Reading], Text]] = {
        DRAW: _draw,
        TAKE: _take,
        DISCARD: _discard,
        KNOCK: _knock,
    }
    return bare.get(move, _skip)(reading)


def _flip(reading: Reading, slot: int) -> Text:
    prospects, place = reading.prospects, slot_text(reading.view.rules, slot, 8)
    if prospects.counter.lines and not prospects.shown_mates(reading.hand.shown, slot):
        return Text(
            "Turn up your {slot} card: its column shows nothing yet, so you get a card to match.",
            slot=place,
        )
    return Text("Turn up your {slot} card: then you know whether to replace it.", slot=place)


def _draw(reading: Reading) -> Text:
    top = reading.view.pile[-1]
    points = card_points(reading.view.rules, top)
    if points > round(reading.prospects.mean):
        return Text(
            "Draw: {card} on the pile is {points}, and an unseen card averages about {mean}.",
            card=card_text(top),
            points=_points(points),
            mean=round(reading.prospects.mean),
        )
    return Text(
        "Draw: you would have to keep {card} from the pile, but a drawn card can be discarded.",
        card=card_text(top),
    )


def _take(reading: Reading) -> Text:
    top = reading.view.pile[-1]
    slot = reading.policy.best_slot_for(reading.position.top)
    return Text(
        "Take {card} for your {slot} card: {reason}.",
        card=card_text(top),
        slot=slot_text(reading.view.rules, slot, 8),
        reason=_why_there(reading, top, slot),
    )


def _swap(reading: Reading, slot: int) -> Text:
    card = reading.view.drawn
    assert card is not None
    return Text(
        "Swap {card} for your {slot} card: {reason}.",
        card=card_text(card),
        slot=slot_text(reading.view.rules, slot, 8),
        reason=_why_there(reading, card, slot),
    )


def _why_there(reading: Reading, card: Card, slot: int) -> Text:
    rules, before = reading.view.rules, reading.view.known[reading.seat]
    after = _with(before, slot, card)
    if not rules.is_face_down and None not in after and reading.view.ender is None:
        points = _points(_score(rules, after))
        if rules.last_lap:
            return Text("that starts the last lap, with {points} for you", points=points)
        return Text("that ends the hole, with {points} for you", points=points)
    if not rules.is_face_down and _is_matched(rules, after, slot) > _is_matched(
        rules, before, slot
    ):
        return Text("it makes a match, and matched cards score nothing")
    if before[slot] is None:
        return _why_for_unknown(reading, card, slot)
    saved = _score(rules, before) - _score(rules, after)
    if saved > 0 and rules.is_face_down:
        return Text("it scores less than the card you saw there")
    if saved > 0:
        return Text("that saves you {points}", points=_points(saved))
    return _why_without_saving(reading, card, slot)


def _why_for_unknown(reading: Reading, card: Card, slot: int) -> Text:
    points, mean = card_points(reading.view.rules, card), round(reading.hand.repute[slot])
    if points >= mean:
        return _why_without_saving(reading, card, slot)
    if reading.history.layouts[reading.seat][slot].is_known_to(reading.seat):
        return Text(
            "it is only {points}, unless you remember a lower card there", points=_points(points)
        )
    return Text(
        "it is {points}, and a card you have not seen there averages about {mean}",
        points=_points(points),
        mean=mean,
    )


def _why_without_saving(reading: Reading, card: Card, slot: int) -> Text:
    view = reading.view
    if view.rules.is_face_down or view.ender is not None:
        return Text("that is where it is likely to cost you least")
    if _has_like_in_line(reading, card, slot):
        return Text("it lines up with a card of its rank, towards a match")
    if _matches_next_player(reading, card):
        return Text("on the pile it would give the next player a match")
    if view.known[reading.seat][slot] is None:
        return Text("it brings the end of the hole one card nearer")
    return Text("your face-down cards stay down, so the hole goes on")


def _discard(reading: Reading) -> Text:
    card = reading.view.drawn
    assert card is not None
    return Text("Discard {card}: {reason}.", card=card_text(card), reason=_why_not(reading, card))


def _why_not(reading: Reading, card: Card) -> Text:
    view, mine = reading.view, reading.view.known[reading.seat]
    if view.discard_power is not None and reading.policy.discard_worth(reading.position.held) > 0:
        return _USES_OF_POWERS[view.discard_power]
    points = card_points(view.rules, card)
    if points > reading.prospects.mean:
        return Text("at {points} it is worse than an average card", points=_points(points))
    if not view.rules.is_face_down and view.ender is None and mine.count(None) == 1:
        return Text("your last card stays face down, so the hole goes on")
    return Text("no swap is likely to gain you enough")


def _knock(reading: Reading) -> Text:
    totals = [hand.guess_total(reading.seat) for hand in reading.position.hands]
    mine = totals.pop(reading.seat)
    lead = round(min(totals) - mine)
    if lead > 0:
        return Text(
            "Knock: you are probably about {points} ahead, and the others get only one more turn.",
            points=_points(lead),
        )
    return Text("Knock: more turns are unlikely to help you more than they help the others.")


def _peek(reading: Reading, move: Peek) -> Text:
    slot = slot_text(reading.view.rules, move.slot, 8)
    if move.seat == reading.seat:
        return Text("Peek at your {slot} card: then you are sure what you have there.", slot=slot)
    player = _player(reading, move.seat)
    if reading.view.power == Power.PEEK_AND_TRADE:
        return Text(
            "Peek at the {slot} card of {player}: if it is low, you can trade for it.",
            slot=slot,
            player=player,
        )
    return Text(
        "Peek at the {slot} card of {player}: then you know whether it is worth a trade.",
        slot=slot,
        player=player,
    )


def _trade(reading: Reading, move: Trade) -> Text:
    seat, rival = reading.seat, reading.position.hands[move.seat]
    if rival.guess(seat, move.slot) >= reading.hand.guess(seat, move.own):
        reason = Text("it looks better than leaving their cards as they are")
    elif rival.is_known_to(seat, move.slot) and reading.hand.is_known_to(seat, move.own):
        reason = Text("you have seen that theirs is lower")
    else:
        reason = Text("theirs is probably lower")
    return Text(
        "Trade your {own} card for the {slot} card of {player}: {reason}.",
        own=slot_text(reading.view.rules, move.own, 8),
        slot=slot_text(reading.view.rules, move.slot, 8),
        player=_player(reading, move.seat),
        reason=reason,
    )


def _skip(reading: Reading) -> Text:
    if len(reading.view.legal_moves) == 1:
        return Text("Skip: powers cannot reach the knocker's cards.")
    if reading.view.power in (Power.TRADE, Power.TRADE_PEEKED):
        return Text("Skip: no trade is likely to gain you anything.")
    return Text("Skip: a peek is unlikely to tell you anything you can use.")


def _with(layout: Slots, slot: int, card: Card) -> Slots:
    return (*layout[:slot], card, *layout[slot + 1 :])


def _score(rules: GolfRules, layout: Slots) -> int:
    return total(count_lines(rules, layout))


def _is_matched(rules: GolfRules, layout: Slots, slot: int) -> bool:
    return any(slot in group for group in matches_in(rules, layout))


def _has_like_in_line(reading: Reading, card: Card, slot: int) -> bool:
    lines = [line for line in reading.prospects.counter.lines if line.mask >> slot & 1]
    return any(
        other != slot and line.mask >> other & 1 and rank_of(mate) == rank_of(card)
        for other, mate in enumerate(reading.view.known[reading.seat])
        if mate is not None
        for line in lines
    )


def _matches_next_player(reading: Reading, card: Card) -> bool:
    """Whether the card, which the seat could discard or leave, completes one of their matches."""
    view, layout = reading.view, reading.view.layouts[reading.position.next_seat()]
    could_leave_it = view.drawn is None or DISCARD in view.legal_moves
    matches = len(matches_in(view.rules, layout))
    return could_leave_it and any(
        len(matches_in(view.rules, _with(layout, slot, card))) > matches
        for slot in range(len(layout))
    )


def _points(points: int) -> Text:
    return Text.plural("{n} point", "{n} points", points)


def _player(reading: Reading, seat: int) -> Text:
    players = reading.view.players
    steps = (seat - reading.seat) % players
    if players == 2:
        return Text("your opponent")
    if steps == 1:
        return Text("the player after you")
    if steps == players - 1:
        return Text("the player before you")
    return Text("the player {steps} seats after you", steps=steps)
