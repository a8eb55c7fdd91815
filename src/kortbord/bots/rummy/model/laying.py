"""Laying cards from a hand, on trial or for good, by one of a few plans."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import (
    ACES,
    JOKER_BIT,
    NONE,
    beside,
    count,
    dearest,
    lowest,
)
from kortbord.bots.rummy.model.melds import LaidJoker, LaidMeld, LaidMelds, stood_for
from kortbord.bots.rummy.model.position import Duty, Position, ends_deal
from kortbord.bots.rummy.model.shapes import is_set, meld_around, meldable, melded, next_meld
from kortbord.games.rummy.melds import LARGEST_SET

# The plans. Each one first does what the duty asks.
EVERYTHING: Final = 0
STAY_IN: Final = 1
"""Everything, but for the two cards that it takes not to go out."""
SAVE_SPARE_JOKERS: Final = 2
"""Jokers go only where they complete a pair."""
SAVE_JOKERS: Final = 3
SAVE_A_MELD: Final = 4
"""The jokers and the cheapest meld stay, as a key to the pile."""
NOTHING: Final = 5


@final
class Laying:
    """Works on copies of the mover's hand and duty; only `commit` changes the position."""

    def __init__(self, rules: CompiledRules) -> None:
        self.rules: Final = rules
        self.hand: Final = CardBag()
        self.duty: Final = Duty()
        self.table = LaidMelds([], [])
        self.score: i64 = 0
        self.may_lay = True
        self.seat: i64 = 0
        self._older_melds: i64 = 0
        self._unseen: i64 = 0
        self._reserve: i64 = 0

    def begin(self, position: Position, unseen: i64) -> None:
        """Start afresh. Where there is a choice, no joker will stand for an `unseen` card."""
        self.hand.become(position.mover().hand)
        self.duty.become(position.duty)
        self.table = position.table
        self.score = position.mover().score
        self.may_lay = position.mover().may_lay
        self.seat = position.turn
        self._older_melds = position.older_melds
        self._unseen = unseen
        self._reserve = 0

    def commit(self, position: Position) -> None:
        mover = position.mover()
        mover.hand.become(self.hand)
        mover.shown &= self.hand.cards
        mover.score = self.score
        position.duty.become(self.duty)
        position.table = self.table

    def goes_out(self) -> bool:
        """Whether the deal ends with this turn, if nothing more is laid."""
        if self.hand.size == 1:
            return ends_deal(self.rules, self.table, self.hand.cards or JOKER_BIT)
        return self.hand.size == 0 and not self.rules.must_discard_last

    def follow(self, plan: i64) -> None:
        self.meet_duty()
        if plan == NOTHING or not self.may_lay:
            return
        self._reserve = 2 if plan == STAY_IN else 0
        saved = self._set_meld_aside() if plan == SAVE_A_MELD else NONE
        self._lay_melds()
        self._lay_off()
        if self.hand.jokers > 0 and plan <= SAVE_SPARE_JOKERS:
            self._lay_jokers(plan != SAVE_SPARE_JOKERS)
        while saved:
            self.hand.add(lowest(saved))
            saved &= saved - 1

    def meet_duty(self) -> None:
        """Lay the least that pays the duty, if that can be found."""
        duty, hand = self.duty, self.hand
        if not duty.is_open() or not self.may_lay:
            return
        faces = next_meld(self.rules, hand)
        if faces and (duty.cards == 0 or faces & hand.cards & duty.cards):
            self._meld(faces)
            return
        self._meld_one_of(duty.cards, 0)
        if duty.cards and not duty.needs_new_meld:
            self._bridge_to(duty.cards)
        for jokers in range(1, min(hand.jokers, 2) + 1):
            self._meld_one_of(hand.cards if duty.cards & JOKER_BIT else duty.cards, jokers)

    def lay_meld(self, faces: i64, real: i64, copies: i64, jokers: i64) -> None:
        """Start a meld of the `real` cards, the `copies` of them in a set, and some jokers."""
        is_run = not is_set(faces)
        size = self._put_down(real, faces) + self._put_down(copies, faces) + jokers
        meld = LaidMeld(self.rules, faces if is_run else real, size, self.seat, is_run)
        place = len(self.table.melds)
        self.table = self.table.with_meld(place, meld)
        missing = faces & ~real
        for _ in range(jokers):
            self._put_down_joker(lowest(missing) if is_run else faces, place, True)
            if is_run:
                missing &= missing - 1

    def lay_off(self, card: i64, face: i64, place: i64) -> None:
        """Add one card to a meld. `face` is the card itself, or what a joker stands for."""
        meld = self.table.melds[place]
        is_new = place >= self._older_melds
        shown = face if meld.is_run or card != JOKER_BIT else NONE
        self.table = self.table.with_meld(place, meld.grown(self.rules, shown))
        if card == JOKER_BIT:
            self._put_down_joker(stood_for(face, meld.is_run), place, is_new)
        else:
            self._score(card, meld.faces if meld.is_run else NONE, is_new)

    def lay_off_anywhere(self, card: i64) -> None:
        """Add a card that fits somewhere."""
        wants = self._wants()
        self._add(card, lowest(wants & ~self._unseen or wants) if card == JOKER_BIT else card)

    def _wants(self) -> i64:
        return self.table.wants_from(self.rules, self.seat)

    def _may_spare(self, cards: i64) -> bool:
        return self.hand.size - cards >= self._reserve

    def _may_lay_off(self) -> bool:
        """The last card is kept where only discarding it goes out, and any card will do."""
        rules = self.rules
        is_last_needed = rules.must_discard_last and not rules.last_must_not_fit
        if is_last_needed and self.hand.size == 1 and not self.duty.is_open():
            return False
        return self._may_spare(1)

    def _set_meld_aside(self) -> i64:
        hand = self.hand
        cards = melded(self.rules, hand.cards)
        if cards == 0:
            return 0
        saved = hand.cards & meld_around(self.rules, hand, lowest(cards & ~ACES or cards), 0)
        cards = saved
        while cards:
            hand.remove(lowest(cards))
            cards &= cards - 1
        return saved

    def _lay_melds(self) -> None:
        faces = next_meld(self.rules, self.hand)
        while faces and self._may_spare(3):
            self._meld(faces)
            faces = next_meld(self.rules, self.hand)

    def _lay_off(self) -> None:
        cards = self.hand.cards & self._wants()
        while cards and self._may_lay_off():
            self.lay_off_anywhere(dearest(cards))
            cards = self.hand.cards & self._wants()

    def _lay_jokers(self, spends_all: bool) -> None:
        hand = self.hand
        while hand.jokers > 0:
            jokers = hand.jokers
            if self._may_spare(3):
                self._meld_one_of(hand.cards, 1)
            if hand.jokers == jokers and spends_all:
                self._spend_spare_joker()
            if hand.jokers == jokers:
                return
            self._lay_off()

    def _spend_spare_joker(self) -> None:
        wants = self._wants()
        bridges = wants & beside(self.hand.cards)
        if not bridges and self.hand.jokers >= 2 and self.hand.cards and self._may_spare(3):
            self._meld_one_of(self.hand.cards, 2)
        elif wants and self._may_lay_off():
            self._add(JOKER_BIT, lowest(bridges or wants & ~self._unseen or wants))

    def _bridge_to(self, goal: i64) -> None:
        """Lay off a card of `goal`, and before it those that lie between it and a run."""
        if goal & JOKER_BIT and self._wants():
            self.lay_off_anywhere(JOKER_BIT)
            return
        path = goal & self.hand.cards
        while beside(path) & self.hand.cards & ~path and not path & self._wants():
            path |= beside(path) & self.hand.cards
        while self.duty.cards and path & self.hand.cards & self._wants():
            self.lay_off_anywhere(lowest(path & self.hand.cards & self._wants()))

    def _meld_one_of(self, cards: i64, jokers: i64) -> None:
        hand = self.hand
        card = dearest(cards & meldable(self.rules, hand.cards, hand.seconds, jokers))
        if card:
            self._meld(meld_around(self.rules, hand, card, self._unseen))

    def _meld(self, faces: i64) -> None:
        real = self.hand.cards & faces
        size = count(real)
        copies: i64 = 0
        spare = self.hand.seconds & self.rules.repeatable & faces if is_set(faces) else NONE
        while spare and size < 3:
            copies |= lowest(spare)
            spare &= spare - 1
            size += 1
        if size == LARGEST_SET and self.hand.size - size < max(self._reserve, 1):
            real &= real - 1  # the fourth may be needed as a discard
        self.lay_meld(faces, real, copies, max(3 - size, 0))

    def _add(self, card: i64, face: i64) -> None:
        self.lay_off(card, face, self.table.place_for(self.rules, self.seat, face))

    def _put_down(self, cards: i64, faces: i64) -> i64:
        size: i64 = 0
        while cards:
            self._score(lowest(cards), faces, True)
            cards &= cards - 1
            size += 1
        return size

    def _put_down_joker(self, stands_for: i64, place: i64, is_in_new_meld: bool) -> None:
        self._score(JOKER_BIT, 0, is_in_new_meld)
        if self.rules.swaps_jokers:
            self.table = self.table.with_joker(LaidJoker(stands_for, place, self.seat))

    def _score(self, card: i64, run: i64, is_in_new_meld: bool) -> None:
        self.score += self.rules.value_in(card, run)
        self.hand.remove(card)
        self.duty.pay(card, is_in_new_meld)
