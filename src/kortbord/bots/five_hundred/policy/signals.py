"""An auction so far, and what each seat has revealed in it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import Form
from kortbord.bots.five_hundred.policy.appraisal import HAND_FEATURES, MISERE_STRAIN, STRAIN_COUNT
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.tricks import NO_SUIT


def strain_of(bid: Bid) -> i64:
    return MISERE_STRAIN if bid.is_misere else bid.trumps


@final
class Signals:
    """It never changes: `after` gives the auction one call later."""

    def __init__(self, form: Form, auction: Auction, speaker: i64) -> None:
        self.form: Final = form
        self.auction: Final = auction
        self.speaker: Final = speaker
        self.strains = vec[i64]([0] * 6)  # per seat, a bit for each strain it has bid
        self.opened = vec[i64]([0] * 6)  # those that no partner had bid before
        self.levels = vec[i64]([0] * 6)  # its highest bid, or -1 if it only passed

    def is_partner(self, seat: i64) -> bool:
        """Whether a seat is the speaker's partner."""
        return seat >= 0 and seat != self.speaker and (seat - self.speaker) % self.form.sides == 0

    def by_partners(self, strains: vec[i64]) -> i64:
        found: i64 = 0
        for seat in range(self.form.players):
            if self.is_partner(seat):
                found |= strains[seat]
        return found

    def after(self, bid: Bid | None) -> "Signals":
        speaker, auction = self.speaker, self.auction.copy()
        if bid is None:
            auction.pass_(speaker)
        else:
            auction.bid(speaker, bid)
        next_speaker: i64 = speaker if auction.is_finished() else auction.next_speaker(speaker)
        later = Signals(self.form, auction, next_speaker)
        for seat in range(self.form.players):
            later.strains[seat] = self.strains[seat]
            later.opened[seat] = self.opened[seat]
            later.levels[seat] = self.levels[seat]
        if bid is not None:
            later.strains[speaker] |= 1 << strain_of(bid)
            later.opened[speaker] |= 1 << strain_of(bid) & ~self.by_partners(self.strains)
            later.levels[speaker] = bid.tricks
        elif not self.strains[speaker]:
            later.levels[speaker] = -1
        return later

    def describe(self, strain: i64, features: vec[i64]) -> None:
        """Write what the speaker has heard about a strain after the hand's features."""
        theirs: i64 = 0
        bidders: i64 = 0
        passers: i64 = 0
        our_level: i64 = 0
        our_passers: i64 = 0
        for seat in range(self.form.players):
            level = self.levels[seat]
            if self.is_partner(seat):
                our_level = max(our_level, level * (self.strains[seat] >> strain & 1))
                our_passers += 1 if level < 0 else 0
            elif seat != self.speaker:
                theirs |= self.strains[seat]
                bidders += 1 if level > 0 else 0
                passers += 1 if level < 0 else 0
        ours, opened = self.by_partners(self.strains), self.by_partners(self.opened)
        same_colour: i64 = 3 - strain if strain < NO_SUIT else STRAIN_COUNT
        at: i64 = HAND_FEATURES
        features[at] = opened >> strain & 1
        features[at + 1] = max(our_level - 6, 0)
        features[at + 2] = (ours & ~opened) >> strain & 1
        features[at + 3] = 1 if ours & 15 and not ours >> strain & 1 else 0
        features[at + 4] = ours >> NO_SUIT & 1 if strain != NO_SUIT else 0
        features[at + 5] = ours >> same_colour & 1
        features[at + 6] = our_passers
        features[at + 7] = theirs >> strain & 1
        features[at + 8] = theirs >> same_colour & 1
        features[at + 9] = bidders
        features[at + 10] = passers
