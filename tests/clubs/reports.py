"""Made-up word from pads."""

from kortbord.match.report import MatchReport, SideReport

NEW_YEAR_2024 = 1_704_067_200
DAY = 24 * 60 * 60


def report(pad, totals, *, day=0, preset="femhundra", version=1, status="over", deals=4):
    """The first of `totals` wins, and a side's best deal is half its total."""
    sides = (
        SideReport((name,), total, status == "over" and side == 0, total // 2)
        for side, (name, total) in enumerate(totals.items())
    )
    return MatchReport(
        kind="pad",
        id=str(pad),
        version=version,
        status=status,
        preset=preset,
        title="",
        deals=deals,
        sides=tuple(sides),
        ended_at=NEW_YEAR_2024 + day * DAY if status == "over" else None,
    )
