"""A pad as its club is told of it."""

from kortbord.match.report import MatchReport, SideReport
from kortbord.scorepad.shared.document import SharedPad


def report_of(pad_id: str, shared: SharedPad) -> MatchReport:
    pad = shared.sheet().pad
    best = min if pad.scorer.family.lowest_wins else max
    sides = []
    for side, name in enumerate(pad.names):
        scores = [score for line in pad.lines if (score := line.scores[side]) is not None]
        sides.append(
            SideReport((name,), pad.totals[side], side in pad.winners, best(scores, default=None))
        )
    return MatchReport(
        kind="pad",
        id=pad_id,
        version=shared.version,
        status="over" if pad.is_over else "playing",
        preset=pad.rules.preset,
        title=shared.title,
        deals=len(pad.lines),
        sides=tuple(sides),
    )
