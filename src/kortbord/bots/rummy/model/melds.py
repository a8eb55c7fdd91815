"""The melds on the table, as far as they matter to what can be laid next.

Nothing here changes once made, so that trying out a turn needs no copy of the table.
"""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import beside, mask_of, ranks_of
from kortbord.core.cards import card_of
from kortbord.games.rummy.melds import LARGEST_SET, Meld
from kortbord.games.rummy.pieces import face_of, is_joker, rank_of_piece


@final
class LaidMeld:
    """`faces` has the cards of a run, jokers included, or the real cards of a set."""

    def __init__(
        self, rules: CompiledRules, faces: i64, size: i64, owner: i64, is_run: bool
    ) -> None:
        self.faces: Final = faces
        self.size: Final = size
        self.owner: Final = owner
        self.is_run: Final = is_run
        wants: i64 = 0
        if is_run:
            wants = beside(faces & rules.middles) & ~faces
        elif size < LARGEST_SET:
            wants = ranks_of(faces) & (rules.repeatable | ~faces)
        self.wants: Final = wants

    def grown(self, rules: CompiledRules, face: i64) -> "LaidMeld":
        return LaidMeld(rules, self.faces | face, self.size + 1, self.owner, self.is_run)


@final
class LaidJoker:
    """A joker that `seat` scores for, until it is swapped for one of the cards in `won_by`."""

    def __init__(self, won_by: i64, seat: i64) -> None:
        self.won_by: Final = won_by
        self.seat: Final = seat


@final
class LaidMelds:
    """`wants` masks the cards that fit some meld, and `wins` those that win a joker."""

    def __init__(self, melds: list[LaidMeld], jokers: list[LaidJoker]) -> None:
        self.melds: Final = melds
        self.jokers: Final = jokers
        wants: i64 = 0
        for meld in melds:
            wants |= meld.wants
        wins: i64 = 0
        for joker in jokers:
            wins |= joker.won_by
        self.wants: Final = wants
        self.wins: Final = wins

    def wants_from(self, rules: CompiledRules, seat: i64) -> i64:
        """The cards that this seat may lay off."""
        if rules.lays_off_anywhere:
            return self.wants
        wants: i64 = 0
        for meld in self.melds:
            if meld.owner == seat:
                wants |= self.wants if rules.lays_off_after_meld else meld.wants
        return wants

    def place_for(self, rules: CompiledRules, seat: i64, face: i64) -> i64:
        """The meld on which the seat lays off a card that it may lay off; a run if possible."""
        place: i64 = -1
        is_free = rules.lays_off_anywhere or rules.lays_off_after_meld
        for index in range(i64(len(self.melds))):
            meld = self.melds[index]
            if meld.wants & face and (is_free or meld.owner == seat):
                place = index
                if meld.is_run:
                    break
        return place

    def with_meld(self, place: i64, meld: LaidMeld) -> "LaidMelds":
        """The table with a meld replaced or, at the place after the last, added."""
        melds = self.melds.copy()
        if place == len(melds):
            melds.append(meld)
        else:
            melds[place] = meld
        return LaidMelds(melds, self.jokers)

    def with_joker(self, joker: LaidJoker) -> "LaidMelds":
        return LaidMelds(self.melds, [*self.jokers, joker])

    def joker_won_by(self, card: i64) -> LaidJoker:
        return next(joker for joker in self.jokers if joker.won_by & card)

    def without_joker(self, won: LaidJoker) -> "LaidMelds":
        return LaidMelds(self.melds, [joker for joker in self.jokers if joker is not won])


def laid_melds(rules: CompiledRules, melds: tuple[Meld, ...]) -> LaidMelds:
    laid = [
        LaidMeld(
            rules, faces_of(meld.pieces, meld.is_run), len(meld.pieces), meld.owner, meld.is_run
        )
        for meld in melds
    ]
    jokers = [
        LaidJoker(_won_by(meld, piece), meld.seats[at])
        for meld in melds
        for at, piece in enumerate(meld.pieces)
        if rules.swaps_jokers and is_joker(piece)
    ]
    return LaidMelds(laid, jokers)


def faces_of(pieces: list[int], is_run: bool) -> i64:
    """The pieces as `LaidMeld.faces` has them."""
    return mask_of([face_of(piece) for piece in pieces if is_run or not is_joker(piece)])


def _won_by(meld: Meld, joker: int) -> i64:
    cards = [card_of(rank_of_piece(joker), suit) for suit in range(4)]
    return mask_of([card for card in cards if meld.joker_won_by(card) >= 0])
