"""Golf as actions and numbers. An agent is told all that its seat has seen, so it never forgets."""

from itertools import product

from kortbord.core.moves import Move
from kortbord.games.golf import moves
from kortbord.games.golf.phases import Power
from kortbord.games.golf.view import GolfView
from kortbord.pettingzoo.encoding import Encoding, Parts, Path, counts, joined, one_hot


class GolfEncoding(Encoding[GolfView]):
    def actions(self, view: GolfView) -> list[str]:
        seats, slots = range(view.players), range(view.rules.cards)
        listed: list[Move] = [moves.DRAW, moves.TAKE, moves.DISCARD, moves.KNOCK, moves.SKIP]
        listed += [*map(moves.Flip, slots), *map(moves.Swap, slots)]
        if view.rules.is_face_down:
            listed += [moves.Peek(*place) for place in product(seats, slots)]
            listed += [moves.Trade(*places) for places in product(slots, seats, slots)]
        return [move.text for move in listed]

    def parts(self, view: GolfView, begun: Path) -> Parts:
        seats = range(view.players)
        return {
            "phase": one_hot(view.phase, ("opening", "draw", "place", "flip", "power")),
            "turn": one_hot(view.turn, seats),
            "known": joined(counts([card]) for slots in view.known for card in slots),
            "face_up": [int(card is not None) for slots in view.layouts for card in slots],
            "drawn": counts([view.drawn]),
            "pile_top": counts(view.pile[-1:]),
            "pile": counts(view.pile),
            "stock_size": [view.stock_size],
            "rounds_left": [view.turns_left // view.players],
            "flips_owed": list(view.flips_owed),
            "ender": one_hot(view.ender, seats),
            "power": one_hot(view.power, Power),
        }


ENCODING = GolfEncoding()
