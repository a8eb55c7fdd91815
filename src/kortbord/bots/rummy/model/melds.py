"""The melds on the table, as far as they matter to what can be laid next.

Nothing here changes once made, so that trying out a turn needs no copy of the table.
"""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import beside, mask_of, ranks_of
from kortbord.games.rummy.melds import LARGEST_SET, Meld
from kortbord.games.rummy.pieces import face_of, is_joker


@final
class LaidMeld:
    """`faces` has the cards of a run, jokers included, or the real cards of a set.

    `wants` masks the cards that can be added, and `admits` those that could replace a joker.
    """

    def __init__(
        self, rules: CompiledRules, faces: i64, size: i64, owner: i64, is_run: bool
    ) -> None:
        self.faces: Final = faces
        self.size: Final = size
        self.owner: Final = owner
        self.is_run: Final = is_run
        self.admits: Final = faces if is_run else ranks_of(faces) & (rules.repeatable | ~faces)
        wants: i64 = 0
        if is_run:
            wants = beside(faces & rules.middles) & ~faces
        elif size < LARGEST_SET:
            wants = self.admits
        self.wants: Final = wants

    def grown(self, rules: CompiledRules, face: i64) -> "LaidMeld":
        return LaidMeld(rules, self.faces | face, self.size + 1, self.owner, self.is_run)


@final
class LaidJoker:
    """A joker in the meld at `place`, which `seat` scores for until a real card replaces it."""

    def __init__(self, stands_for: i64, place: i64, seat: i64) -> None:
        self.stands_for: Final = stands_for
        self.place: Final = place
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
            wins |= joker.stands_for & melds[joker.place].admits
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

    def has_meld_of(self, seat: i64) -> bool:
        return any(meld.owner == seat for meld in self.melds)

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

    def joker_won_by(self, card: i64, place: i64) -> LaidJoker:
        """The first joker that the card wins in that meld or, if `place` is negative, in any."""
        return next(
            joker
            for joker in self.jokers
            if joker.stands_for & self.melds[joker.place].admits & card
            and (place < 0 or place == joker.place)
        )

    def swapped(self, rules: CompiledRules, won: LaidJoker, card: i64) -> "LaidMelds":
        melds, old = self.melds.copy(), self.melds[won.place]
        melds[won.place] = LaidMeld(rules, old.faces | card, old.size, old.owner, old.is_run)
        return LaidMelds(melds, [joker for joker in self.jokers if joker is not won])


def laid_melds(rules: CompiledRules, melds: tuple[Meld, ...]) -> LaidMelds:
    laid = [
        LaidMeld(
            rules, faces_of(meld.pieces, meld.is_run), len(meld.pieces), meld.owner, meld.is_run
        )
        for meld in melds
    ]
    jokers = [
        LaidJoker(stood_for(1 << face_of(piece), meld.is_run), place, meld.seats[at])
        for place, meld in enumerate(melds)
        for at, piece in enumerate(meld.pieces)
        if rules.swaps_jokers and is_joker(piece)
    ]
    return LaidMelds(laid, jokers)


def faces_of(pieces: list[int], is_run: bool) -> i64:
    """The pieces as `LaidMeld.faces` has them."""
    return mask_of([face_of(piece) for piece in pieces if is_run or not is_joker(piece)])


def stood_for(face: i64, is_run: bool) -> i64:
    return face if is_run else ranks_of(face)
