"""Whose deal it is, as people come and go."""

from dataclasses import dataclass

from kortbord.scorepad.names import people_in
from kortbord.scorepad.pad import Scorepad


@dataclass(frozen=True)
class Dealer:
    name: str
    side: int


def dealers(pad: Scorepad) -> list[Dealer]:
    """Who deals, in turn. Partners who are named like "Ann & Bo" take turns too."""
    teams = [people_in(name) for name in pad.names]
    if not pad.scorer.has_fixed_sides or len(set(map(len, teams))) > 1:
        teams = [[name] for name in pad.names]
    laps = zip(*teams, strict=True)
    return [Dealer(name, side) for lap in laps for side, name in enumerate(lap)]


def first_dealer(pad: Scorepad, chosen: int | None) -> int:
    """Unless another is chosen, the last of those who were there from the start."""
    late = {change.side for deals, change in pad.attendance if deals and change.kind == "join"}
    ring = dealers(pad)
    usual = max(place for place, dealer in enumerate(ring) if dealer.side not in late)
    return usual if chosen is None else chosen % len(ring)


def next_dealer(pad: Scorepad, chosen: int | None, since: int) -> int:
    """The place in `dealers` of whoever deals now, if `chosen` did after `since` deals."""
    ring = dealers(pad)

    def first_among(sides: list[int], start: int) -> int:
        places = (place % len(ring) for place in range(start, start + len(ring)))
        return next(place for place in places if ring[place].side in sides)

    turn = first_dealer(pad, chosen)
    for line in pad.lines[since:]:
        played = [side for side, score in enumerate(line.scores) if score is not None]
        turn = first_among(played, turn) + 1
    seated = [place for place, dealer in enumerate(ring) if dealer.side in pad.present]
    taken_back = max(0, since - len(pad.lines))
    return seated[(seated.index(first_among(pad.present, turn)) - taken_back) % len(seated)]
