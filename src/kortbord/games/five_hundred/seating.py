"""Who plays with whom."""

from kortbord.core.state import NO_SEAT


def side_count(players: int) -> int:
    return 2 if players == 4 else players


def side_of(seat: int, players: int) -> int:
    return seat % side_count(players)


def partner_of(seat: int, players: int) -> int:
    """The seat's partner, or NO_SEAT where each plays alone."""
    sides = side_count(players)
    return NO_SEAT if sides == players else (seat + sides) % players
