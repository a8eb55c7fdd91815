"""Parting a sheet that holds several matches, one under another or side by side."""

from collections.abc import Hashable
from itertools import groupby, pairwise

from kortbord.scorepad.sheets.cells import Row
from kortbord.scorepad.sheets.layout import Grid, find_headings, is_heading
from kortbord.scorepad.sheets.words import (
    Meaning,
    deal_number,
    is_match_title,
    label_meaning,
    may_name_a_match,
    meaning_of,
)


def split_matches(rows: list[Row]) -> list[list[Row]]:
    """Each match's rows, its headings first. A sheet of one match is left as it is."""
    index, name_column = find_headings(rows)
    blocks = _under_own_headings(rows[index:])
    if name_column is None:
        blocks = [part for block in blocks for part in _side_by_side(block)]
        blocks = [part for block in blocks for part in _under_titles(block)]
    matches = [match for block in blocks for match in _runs(Grid(block[0], block[1:]), name_column)]
    return matches if len(matches) > 1 else [rows]


def split_at_breaks(rows: list[Row]) -> list[list[Row]]:
    """The rows, parted at each empty row or new date. A match may well go on across those."""
    index, name_column = find_headings(rows)
    if name_column is not None:
        return [rows]
    headings, *below = rows[index:]
    dates = [at for at, heading in enumerate(headings) if heading.word in ("date", "datum", "dato")]
    blocks, date = [[headings]], ""
    for above, row in pairwise([headings, *below]):
        now = next((row[at].word.split()[0] for at in dates if row[at].word), date)
        is_break = now != date or row[0].row > above[0].row + 1
        if is_break and _is_deal(row) and any(map(_is_deal, blocks[-1][1:])):
            blocks.append([headings])
        blocks[-1].append(row)
        date = now
    return blocks


def _under_titles(rows: list[Row]) -> list[list[Row]]:
    """The rows, parted at lines such as "Match 2", unless "Game 2" is what a deal is called."""
    blocks = [[rows[0]]]
    for row in rows[1:]:
        first, *others = (cell for cell in row if cell.text)
        if not is_match_title(first):
            blocks[-1].append(row)
        elif any(cell.is_numeric for cell in others):
            return [rows]
        else:
            blocks.append([rows[0]])
    deals = [sum(map(_is_deal, block[1:])) for block in blocks]
    played = [block for block, count in zip(blocks, deals, strict=True) if count]
    return played if len(played) > 1 and max(deals) > 1 else [rows]


def _under_own_headings(rows: list[Row]) -> list[list[Row]]:
    blocks = [[rows[0]]]
    for row, below in pairwise([*rows[1:], []]):
        block = blocks[-1]
        if _has_numbers(below) and _heads_anew(row, block) and any(map(_has_numbers, block[1:])):
            blocks.append([row])
        else:
            block.append(row)
    return blocks


def _heads_anew(row: Row, block: list[Row]) -> bool:
    """Whether a row heads another match. The same headings may also just start a new page."""
    words, before = ([cell.word for cell in each if cell.text] for each in (row, block[0]))
    first = next(cell for cell in row if cell.text)
    if meaning_of(first) not in (None, Meaning.DEAL, Meaning.PLAYER):
        return False
    if any(map(deal_number, block[0])):
        return words[:2] == before[:2]
    if not is_heading(row) or _has_numbers(row):
        return False
    above = block[-1]
    is_set_apart = first.row > above[0].row + 1 or not _has_numbers(above) or _is_total(above)
    if words == before:
        return is_set_apart and Grid(row, []).deal_column() is None
    shared = set(words) & set(before)
    is_aligned = [bool(cell.text) for cell in row] == [bool(cell.text) for cell in block[0]]
    return len(shared) > 1 or words[0] == before[0] or (is_set_apart and is_aligned)


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """The columns in groups, where the same names head each group."""
    grid = Grid(rows[0], rows[1:])
    named = [at for at, cell in enumerate(grid.headings) if cell.text and not grid.meanings[at]]
    names = [grid.headings[at].word for at in named]
    size = len(set(names))
    if size < 2 or size == len(names) or names != names[:size] * (len(names) // size):
        return [rows]
    starts = [at - (at > 0 and grid.meanings[at - 1] is Meaning.DEAL) for at in named[::size]]
    groups = [
        [row[: starts[0]] + row[start:end] for row in rows]
        for start, end in pairwise([*starts, len(grid.headings)])
    ]
    return [[row for row in group if any(cell.text for cell in row)] for group in groups]


def _runs(grid: Grid, name_column: int | None) -> list[list[Row]]:
    """The rows, parted where the match's number changes or the deals or players start over."""
    is_card = name_column is not None
    numbers = None if is_card else grid.deal_column()
    if numbers is None and not is_card and not grid.headings[0].text:
        numbers = 0
    if grid.name_and_score and numbers is not None:
        name_column, _ = grid.name_and_score
    match_column = _match_column(grid, besides=numbers if name_column is not None else None)
    if numbers == match_column:
        numbers = None
    runs: list[list[Row]] = [[grid.headings]]
    seen: dict[Hashable, None] = {}
    match, last = "", None
    for row in grid.rows:
        if sum(cell.is_numeric for at, cell in enumerate(row) if at not in (numbers, match_column)):
            number = None if numbers is None else deal_number(row[numbers])
            name = None if name_column is None or _is_total(row) else row[name_column].word
            now = (
                match if match_column is None or _is_total(row) else row[match_column].word or match
            )
            key = (number, name)
            goes_on = last is not None and number == last + 1
            starts_over = len(seen) > 1 and key in seen and (is_card or key == next(iter(seen)))
            if starts_over or (match and now != match and not goes_on):
                runs.append([grid.headings])
                seen = {}
            if number is not None or (is_card and name):
                seen[key] = None
            match, last = now, last if number is None else number
        runs[-1].append(row)
    return runs


def _match_column(grid: Grid, besides: int | None) -> int | None:
    """A column headed like "Match", in which each value lasts for a stretch of rows."""
    rows = [row for row in grid.rows if _is_deal(row)]
    for at, heading in enumerate(grid.headings):
        if at != besides and may_name_a_match(heading):
            stretches = [word for word, _ in groupby(row[at].word for row in rows if row[at].text)]
            if len(set(stretches)) == len(stretches) < len(rows):
                return at
    return None


def _has_numbers(row: Row) -> bool:
    return any(cell.is_numeric for cell in row)


def _is_deal(row: Row) -> bool:
    return _has_numbers(row) and not _is_total(row)


def _is_total(row: Row) -> bool:
    first = next(cell for cell in row if cell.text)
    return label_meaning(first) in (Meaning.TOTAL, Meaning.SUBTOTAL, Meaning.ASIDE)
