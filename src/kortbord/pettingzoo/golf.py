"""Golf as actions and numbers. An agent is told all that its seat has seen, so it never forgets."""

import re
from itertools import product

from kortbord.core.moves import Move
from kortbord.games.golf import moves
from kortbord.games.golf.phases import GolfPhase, Power
from kortbord.games.golf.view import GolfView
from kortbord.pettingzoo.encoding import Encoding, Parts, Path, Seats, counts, joined, one_hot

_PHASES = (GolfPhase.OPENING, GolfPhase.DRAW, GolfPhase.PLACE, GolfPhase.FLIP, GolfPhase.POWER)


class GolfEncoding(Encoding[GolfView]):
    def actions(self, view: GolfView) -> list[str]:
        seats, slots = range(view.players), range(view.rules.most_cards)
        listed: list[Move] = [moves.DRAW, moves.TAKE, moves.DISCARD, moves.KNOCK, moves.SKIP]
        listed += [*map(moves.Flip, slots), *map(moves.Swap, slots)]
        if view.rules.is_face_down:
            listed += [moves.Peek(*place) for place in product(seats, slots)]
            listed += [moves.Trade(*places) for places in product(slots, seats, slots)]
        if view.rules.snap != "off":
            listed += [moves.Snap(*place) for place in product(seats, slots)]
            listed += map(moves.Give, slots)
        return [move.text for move in listed]

    def path(self, move: Move, seats: Seats) -> Path:
        """A seat is named by its place among `seats`, as in the observation."""
        return (re.sub(r"\d+(?=\.)", lambda seat: str(seats.index(int(seat[0]))), move.text),)

    def parts(self, view: GolfView, begun: Path, seats: Seats) -> Parts:
        slots = range(view.rules.most_cards)
        places = list(product(seats, slots))
        parts: Parts = {
            "phase": one_hot(view.phase, _PHASES),
            "turn": one_hot(view.turn, seats),
            "known": joined(counts(view.known[seat][slot : slot + 1]) for seat, slot in places),
            "face_up": [sum(counts(view.layouts[seat][slot : slot + 1])) for seat, slot in places],
            "drawn": counts([view.drawn]),
            "pile_top": counts(view.pile[-1:]),
            "pile": counts(view.pile),
            "stock_size": [view.stock_size],
            "rounds_left": [view.turns_left // view.players],
            "flips_owed": [view.flips_owed[seat] for seat in seats],
            "ender": one_hot(view.ender, seats),
            "power": one_hot(view.power, Power),
        }
        if view.rules.snap != "off":
            parts["filled"] = [int(slot in view.filled_slots(seat)) for seat, slot in places]
            parts["snaps_open"] = [int(view.calls_open)]
            parts["gap"] = one_hot(view.gap, places)
        return parts


ENCODING = GolfEncoding()
