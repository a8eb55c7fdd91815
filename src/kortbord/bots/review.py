"""A player's costliest decisions in a deal, judged only by what that player could know."""

from collections.abc import Iterator
from dataclasses import dataclass

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.levels import check_budget
from kortbord.bots.search import best_move, lead_of
from kortbord.bots.strategy import strategy_for
from kortbord.core.errors import InvalidRules
from kortbord.core.moves import Move
from kortbord.core.text import Text, excerpt
from kortbord.core.view import View
from kortbord.games.deal import Deal

MOST_MISTAKES = 5
USUAL_THINK = 3.0
_BEYOND_NOISE = 3.0
"""Standard errors. A deal has dozens of decisions, so two would often accuse a good one."""
_FEWEST_SAMPLES = 12


@dataclass(frozen=True)
class Mistake:
    """`index` counts the deal's moves from 0. `points_lost` is an estimate, always positive.

    `played` and `better` are move texts, where "pass" also stands for letting a call go. `text` is
    `why` in any language.
    """

    index: int
    played: str
    better: str
    points_lost: float
    text: Text

    @property
    def why(self) -> str:
        return str(self.text)


def review(
    deal: Deal, seat: int, think: float | None = None, iterations: int | None = None, seed: int = 0
) -> list[Mistake]:
    """The seat's worst moves, costliest first. `think` is seconds for the whole deal."""
    if not isinstance(deal, Deal):
        text = Text("“{value}” is not a deal; a match has them in deals.", value=excerpt(deal))
        raise InvalidRules("not_a_deal", text)
    check_budget(think, iterations)
    deal.view(seat)  # refuses a seat that does not exist
    decisions = list(_decisions(deal, seat))
    seconds = (USUAL_THINK if think is None else think) / max(len(decisions), 1) / 2
    dice = Dice(seed)
    found = [_judge(view, played, dice, seconds, iterations) for view, played in decisions]
    mistakes = [mistake for mistake in found if mistake is not None]
    return sorted(mistakes, key=lambda mistake: -mistake.points_lost)[:MOST_MISTAKES]


def _decisions(deal: Deal, seat: int) -> Iterator[tuple[View, Move]]:
    replay = deal.rewound(0)
    for event in deal.events:
        if event.seat == seat and len(replay.legal_moves(seat)) > 1:
            yield replay.view(seat), event.move
        replay.play(event.seat, event.move)


def _judge(
    view: View, played: Move, dice: Dice, seconds: float, iterations: int | None
) -> Mistake | None:
    strategy = strategy_for(view)
    budget = Budget(seconds, iterations)
    simulation = strategy.simulation(view, dice)
    better = best_move(simulation, budget)
    if better == played:
        return None
    # A mistake is worse by the expert's own measure, and costs points too.
    for measure in dict.fromkeys([simulation, simulation.in_points()]):
        lead = lead_of(measure, better, played, Budget(seconds, iterations))
        is_clear = lead.samples >= _FEWEST_SAMPLES and lead.exceeds(_BEYOND_NOISE)
        if not is_clear or lead.mean < strategy.smallest_mistake:
            return None
    why = strategy.explain(view, better)
    return Mistake(len(view.log), played.text, better.text, round(lead.mean, 1), why)
