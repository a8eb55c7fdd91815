"""Deals that a view cannot tell from the real one."""

from random import Random

from kortbord.core.view import View
from kortbord.games import family_of
from kortbord.games.deal import Deal


def sample(view: View, seed: object) -> Deal:
    """Draw a past that fits the view, and play it, so that the deal is as whole as any other."""
    random = Random(None if seed is None else str(seed))
    past = family_of(view.rules).sample_past(view, random)
    deal = Deal(
        view.rules,
        view.players,
        random.getrandbits(128),
        number=view.deal_number,
        totals=view.totals,
        dealt=past.dealt,
        reshuffles=past.reshuffles,
    )
    for seat, move in past.moves:
        deal.play(seat, move)
    return deal
