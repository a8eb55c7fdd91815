"""Finding the rows that keep a tally between the deals, though no label says so."""

from dataclasses import replace

from kortbord.core.text import Text
from kortbord.scorepad.sheets.rows import Body, SortedRow
from kortbord.scorepad.sheets.words import Meaning


def mark_sums(body: Body, players: list[int], goal: int | None) -> None:
    """Mark running sums as totals, and drop the rows of what is left to the goal.

    Among unnumbered deals one such sum could be chance, so it takes two.
    """
    totals, deals = [0] * len(players), 0
    sums: list[int] = []
    kept: list[SortedRow] = []
    is_numbered = any(row.number is not None for row in body.rows)
    has_tally = not is_numbered and any(_is_tally(body, at) for at in players)
    for row in body.rows:
        numbers = [row.cells[at].number or 0 for at in players]
        # Whoever sat a deal out may have nothing written in the tally after it.
        written = [
            (number, total)
            for at, number, total in zip(players, numbers, totals, strict=True)
            if not row.cells[at].is_blank
        ]
        may_be_tally = row.kind is None and row.number is None and len(written) > 1
        if may_be_tally and goal and _is_what_is_left(written, goal):
            cause = Text(
                "This row was read as the points left to {goal}, not as a deal.", goal=goal
            )
            body.notes.append(row.first.remark(cause))
            continue
        is_due = len(sums) > 1 and sums[-1] - sums[-2] == len(kept) - sums[-1] == 2
        is_due |= has_tally and len(kept) > 0 and len(kept) % 2 == 0
        agrees = all(number == total for number, total in written)
        is_sum = is_due or (agrees and (is_numbered or deals > 1 or _alternates(body, players)))
        if may_be_tally and is_sum and any(numbers):
            sums += [len(kept)] * (not is_numbered)
        elif row.kind is None and any(numbers):
            totals, deals = [sum(pair) for pair in zip(totals, numbers, strict=True)], deals + 1
        kept.append(row)
    if len(sums) == 1:
        cause = Text(
            "This row is the sum of those above it. Label it “Total”, or number the deals if it "
            "is one of them."
        )
        raise kept[sums[0]].first.error("ambiguous_row", cause)
    if sums:
        cause = Text("This row and others like it were read as running totals, not as deals.")
        body.notes.append(kept[sums[0]].first.remark(cause))
    for at in sums:
        kept[at] = replace(kept[at], kind=Meaning.TOTAL)
    body.rows = kept


def _is_what_is_left(written: list[tuple[int, int]], goal: int) -> bool:
    return all(
        number in (goal - total, total - goal, max(goal - total, 0)) for number, total in written
    )


def _is_tally(body: Body, column: int) -> bool:
    """Whether every other number is the sum of the two above it, to the end.

    Then the others' are sums too, and one that is wrong must not make them all pass for deals.
    """
    numbers = [row.cells[column].number for row in body.rows if row.kind is None]
    triples = list(zip(numbers[::2], numbers[1::2], numbers[2::2], strict=False))
    return len(triples) > 1 and all(
        was and now and was + now == total for was, now, total in triples
    )


def _alternates(body: Body, players: list[int]) -> bool:
    """Whether the first deal is followed by its own sum: the fourth row is the first and third."""
    rows = [[row.cells[at].number or 0 for at in players] for row in body.rows[:4]]
    return len(rows) == 4 and [sum(pair) for pair in zip(rows[0], rows[2], strict=True)] == rows[3]
