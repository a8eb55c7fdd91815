"""What a deal of Golf is waiting for."""

from enum import StrEnum


class GolfPhase(StrEnum):
    OPENING = "opening"
    DRAW = "draw"
    PLACE = "place"
    FLIP = "flip"
    POWER = "power"
    GIVE = "give"
    OVER = "over"


class Power(StrEnum):
    PEEK_OWN = "peek_own"
    PEEK_OTHER = "peek_other"
    TRADE = "trade"
    PEEK_AND_TRADE = "peek_and_trade"
    TRADE_PEEKED = "trade_peeked"  # the second half of a black king's power
