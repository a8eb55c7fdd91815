"""The Golf model, made to follow a deal of the engine's."""

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.golf.model import position as model
from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import KINDS, UNKNOWN, kind_of
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.core.cards import parse_card
from kortbord.core.state import NO_SEAT
from kortbord.games.golf.layout import ALL_SEATS, NEAR_SLOTS

MODEL = "kortbord.bots.golf.model.position"
SABOTAGE = {
    "last lap": (MODEL, "self.is_over = not self.has_last_lap", "self.is_over = True"),
    "peek": (MODEL, "hand.knowers[slot] | 1 << self.turn", "hand.knowers[slot]"),
    "trade": (MODEL, "other.put(slot, kind, knowers,", "other.put(slot, kind, 0,"),
    "wrong snap": (MODEL, "owner.show(slot, ALL_SEATS)", "pass"),
}


def kind(text):
    return UNKNOWN if text is None else kind_of(parse_card(text))


class Follower:
    """`owed` is what the model has the seat on turn do before the turn ends."""

    def __init__(self, deal):
        evaluator = Evaluator(deal.rules, [1 / KINDS] * KINDS, Weights())
        self.position = position = model.Position(deal.rules, deal.players, evaluator)
        for hand, cards in zip(position.hands, deal.dealt.hands, strict=True):
            for slot, card in enumerate(cards):
                is_seen = deal.rules.is_face_down and slot in NEAR_SLOTS
                hand.put(slot, kind_of(card), is_seen << hand.seat, 0.0)
        position.top = kind_of(deal.dealt.pile[-1])
        position.turn = deal.number % deal.players
        self.owed = self.gap = None

    def follow(self, deal, seat, move):
        position, hands, verb = self.position, self.position.hands, move.text.split()[0]
        owed, self.owed = self.owed, None
        if verb in ("draw", "take"):
            self.stack(kind(deal.face_up()["drawn"]))
            getattr(position, verb)()
            return
        if verb == "snap":
            self.snap(deal, hands[seat], hands[move.seat], move.slot)
            return
        if verb == "give":
            position.give(hands[seat], move.slot, *self.gap)
            return
        if verb == "flip":
            hands[seat].show(move.slot, ALL_SEATS)
        elif verb == "swap":
            position.swap(move.slot)
        elif verb == "discard":
            position.discard()
            self.owed = "flip" if position.flip_follows() else model.POWERS[self.power()]
        elif verb == "peek":
            position.peek(hands[move.seat], move.slot)
            self.owed = "trade_peeked" if self.power() == model.PEEK_AND_TRADE else None
        elif verb == "trade":
            position.trade(move.own, hands[move.seat], move.slot)
        elif verb == "knock":
            position.knock()
        is_opening_flip = verb == "flip" and owed is None
        if self.owed is None and not is_opening_flip:
            position.end_turn()

    def power(self):
        return self.position.powers[self.position.top]

    def stack(self, card):
        """The model has no reshuffles, so it is handed each card as it leaves the stock."""
        self.position.deck, self.position.next_card = vec[i64]([card]), 0

    def snap(self, deal, hand, owner, slot):
        penalty_slot = deal.view().snaps[-1].penalty_slot
        if penalty_slot is not None:
            self.stack(kind(deal.face_up()["hands"][hand.seat][penalty_slot]))
        self.position.snap(hand, owner, slot)
        self.gap = owner, slot

    def facts(self, deal):
        position, hands, view = self.position, self.position.hands, deal.view()
        cards = [
            {slot: kind(card) for slot, card in enumerate(layout) if card}
            for layout in deal.face_up()["hands"]
        ]
        facts = {
            "cards": (cards, [{slot: hand.kinds[slot] for slot in hand.slots} for hand in hands]),
            "is_over": (deal.is_over, position.is_over),
            "ender": (NO_SEAT if view.ender is None else view.ender, position.ender),
        }
        if deal.is_over:
            return facts | {"scores": (deal.scores, [position.score(hand) for hand in hands])}
        facts["turn"] = view.turn, position.turn
        facts["owed"] = "flip" if view.phase == "flip" else view.power, self.owed
        if view.phase != "place":
            facts["top"] = kind_of(view.pile[-1]), position.top
        return facts | self.private_facts(deal, deal.view(len(deal.events) % deal.players))

    def private_facts(self, deal, view):
        """What one seat knows and can reach. The seats take it in turns to be looked at."""
        position, hands = self.position, self.position.hands
        own, places = hands[view.seat], [(hand, slot) for hand in hands for slot in hand.slots]
        facts = {
            "known": (
                [view.known[hand.seat][slot] is not None for hand, slot in places],
                [hand.is_known_to(view.seat, slot) for hand, slot in places],
            )
        }
        if view.stock_size + len(view.pile) >= 3:
            facts["snaps"] = (
                [move.text for move in view.legal_moves if move.is_call],
                [
                    f"snap {hand.seat}.{slot}"
                    for hand, slot in places
                    if position.can_snap(own) and position.can_reach(own, hand)
                ],
            )
        if view.power in ("peek_other", "trade", "peek_and_trade"):
            facts["targets"] = (
                {move.seat for move in deal.legal_moves(view.turn) if move != "skip"},
                {hand.seat for hand in hands if position.is_target(hand)},
            )
        return facts
