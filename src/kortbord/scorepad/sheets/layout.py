"""Finding the table on a sheet: its heading row, and which way the deals run."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text
from kortbord.scorepad.sheets.cells import MAX_CELLS, Cell, Row, too_many_cells
from kortbord.scorepad.sheets.words import Meaning, deal_number, may_name_a_match, meaning_of

_NOT_NAMES = (Meaning.POINTS, Meaning.TOTAL, Meaning.TRICKS, Meaning.PLAYER, Meaning.ASIDE)


@dataclass(frozen=True)
class Grid:
    """Headings and the rows under them, with deals running down. Cells keep their true places."""

    headings: Row
    rows: list[Row]
    is_turned: bool = False

    @cached_property
    def meanings(self) -> list[Meaning | None]:
        return [meaning_of(heading) for heading in self.headings]

    @cached_property
    def name_and_score(self) -> tuple[int, int] | None:
        """The two columns, if each row names one player and gives one score.

        Under unknown headings, it takes a lone column of numbers and names that come again.
        """
        who = self.find(Meaning.PLAYER)
        if who is not None and self.meanings.count(Meaning.POINTS) == 1:
            is_named = _are_names(self.column(who))
            return (who, self.meanings.index(Meaning.POINTS)) if is_named else None
        unclear = (None, Meaning.PLAYER, Meaning.BIDDER, Meaning.POINTS, Meaning.TOTAL)
        columns = [at for at, meaning in enumerate(self.meanings) if meaning in unclear]
        scores = [at for at in columns if any(cell.is_numeric for cell in self.column(at))]
        texts = [at for at in columns if at not in scores and self.names_in(at)]
        if len(scores) == len(texts) == 1 and not is_contract_heading(self.headings):
            names = self.names_in(texts[0])
            return (texts[0], scores[0]) if 1 < len(set(names)) < len(names) else None
        return None

    def names_in(self, index: int) -> list[str]:
        """A column's cells that could be names, folded."""
        cells = [cell for cell in self.column(index) if not cell.is_blank and not cell.is_numeric]
        return [cell.word for cell in cells if not meaning_of(cell) and deal_number(cell) is None]

    def deal_column(self) -> int | None:
        """The column headed like "Deal". "Game" counts only if there is no plainer one."""
        titled = [at for at, meaning in enumerate(self.meanings) if meaning is Meaning.DEAL]
        return min(titled, key=lambda at: may_name_a_match(self.headings[at]), default=None)

    def column(self, index: int) -> list[Cell]:
        return [row[index] for row in self.rows]

    def find(self, meaning: Meaning) -> int | None:
        """The first column whose heading has this meaning."""
        return self.meanings.index(meaning) if meaning in self.meanings else None


def has_scores(rows: list[Row]) -> bool:
    """Whether a sheet looks like a score sheet, and not like a page of notes beside one."""
    return any(_is_scores(row) or is_contract_heading(row) for row in rows)


def is_contract_heading(row: Row) -> bool:
    meanings = {meaning_of(cell) for cell in row}
    return Meaning.BID in meanings and bool(meanings & {Meaning.BIDDER, Meaning.TRICKS})


def find_grid(rows: list[Row]) -> Grid:
    """The grid under any titles, with a column for each player however the sheet has them."""
    index, name_column = find_headings(rows)
    if name_column is not None:
        return _transposed(rows[index:], name_column)
    grid = _under(rows, index)
    return _pivoted(grid, *grid.name_and_score) if grid.name_and_score else grid


def find_headings(rows: list[Row]) -> tuple[int, int | None]:
    """Which row has the headings and, where each player has a row, which column the names."""
    if not rows:
        raise BadNotation("empty_sheet", Text("The sheet is empty."))
    heading: int | None = None
    for index, row in enumerate(rows):
        if is_contract_heading(row):
            return index, None
        column = _name_column(rows, index, [] if heading is None else rows[heading])
        if column is not None:
            return index, column
        if is_heading(row) and (heading is None or _replaces(rows, index, rows[heading])):
            heading = index
        elif _is_scores(row) and heading is not None:
            break
        elif all(cell.number is not None for cell in row if cell.text) and _is_scores(row):
            raise _no_names(row)
    if heading is None:
        scored = next(filter(_is_scores, rows), None)
        raise _no_names(scored) if scored else no_scores()
    return heading, None


def no_scores() -> BadNotation:
    cause = Text(
        "No scores were found. A score sheet has the players' names in a row, with a row of "
        "numbers under it for each deal."
    )
    return BadNotation("no_scores", cause)


def _no_names(row: Row) -> BadNotation:
    cause = Text(
        "The players' names were not found. Write them in a row above the scores, one to a column."
    )
    return next(cell for cell in row if cell.text).error("no_names", cause)


def _is_scores(row: Row) -> bool:
    return sum(cell.is_numeric for cell in row) >= 2


def is_heading(row: Row) -> bool:
    """Whether a row could hold the names. A number is a name only beside a word such as "Deal"."""
    filled = [cell for cell in row if cell.is_literal or not cell.is_blank]
    if len(filled) > 2 and meaning_of(filled[0]) is Meaning.DEAL:
        return True
    plain = [cell for cell in filled if not cell.is_literal]
    return (
        len(filled) >= 2
        and all(cell.number is None for cell in plain)
        and sum(cell.is_numeric for cell in plain) < 2
    )


def _replaces(rows: list[Row], index: int, above: Row) -> bool:
    """Whether a possible heading makes an earlier one a mere title, and is no remark under it."""
    row, scores = rows[index], next(filter(_is_scores, rows[index + 1 : index + 10]), [])
    last = max((at for at, cell in enumerate(scores) if cell.is_numeric), default=0)
    has_deal = any(meaning_of(cell) is Meaning.DEAL for cell in above)
    is_remark = has_deal and bool(above[last].text) and not row[last].text
    return not is_remark and not _is_second_heading(row, above)


def _filled(row: Row) -> int:
    return sum(bool(cell.text) for cell in row)


def _is_second_heading(row: Row, above: Row) -> bool:
    """Whether a row says what the names above it hold, as in "Points" or "Score, Total"."""
    has_names = sum(bool(cell.text) and meaning_of(cell) is None for cell in above) >= 2
    return has_names and all(
        meaning_of(cell) in (*_NOT_NAMES, Meaning.DEAL) or cell.word in ("", "-") for cell in row
    )


def _under(rows: list[Row], index: int) -> Grid:
    """The table with this heading row. Gaps in it are filled from a second heading row."""
    headings, body = rows[index], rows[index + 1 :]
    if body and _is_second_heading(body[0], headings):
        headings = [
            first if first.text else second
            for first, second in zip(headings, body.pop(0), strict=True)
        ]
    texts = [cell.text for cell in headings]
    return Grid(headings, [row for row in body if [cell.text for cell in row] != texts])


def _name_column(rows: list[Row], index: int, above: Row) -> int | None:
    """Where the names are on a card whose deals, or holes, are numbered across this row.

    Without a word such as "Hole", the numbers must count from 1 and outnumber what is `above`.
    """
    row = rows[index]
    numbers = sorted(number for cell in row if (number := deal_number(cell)) is not None)
    others = sum(bool(cell.text) and meaning_of(cell) is None for cell in row) - len(numbers)
    if not numbers or others > len(numbers) or numbers[-1] - numbers[0] > 2 * len(numbers):
        return None
    is_counting = numbers == [*range(1, len(numbers) + 1)] and len(numbers) > max(1, _filled(above))
    corners = sorted(enumerate(row), key=lambda each: meaning_of(each[1]) is not Meaning.PLAYER)
    for column, corner in corners:
        meaning = meaning_of(corner)
        is_corner = meaning in (Meaning.DEAL, Meaning.PLAYER) or (
            is_counting and meaning is not Meaning.ASIDE
        )
        under = [below[column] for below in rows[index + 1 : index + 40]]
        if is_corner and deal_number(corner) is None and _are_names(under):
            return column
    return None


def _are_names(cells: list[Cell]) -> bool:
    names = [cell for cell in cells if cell.text and meaning_of(cell) is None]
    words = [cell for cell in names if deal_number(cell) is None]
    return len(words) * 2 >= max(1, len(names))


def _transposed(rows: list[Row], name_column: int) -> Grid:
    """Rows become columns. A row of text alone, such as a line about the winner, is left out."""
    top, *below = rows
    players = [row for row in below if any(cell.is_numeric for cell in row)] or below
    columns = [list(cells) for cells in zip(top, *players, strict=True)]
    headings = columns.pop(name_column)
    headings[0] = Cell(headings[0].row, headings[0].column, "#")
    return Grid(headings, columns, is_turned=True)


def _pivoted(grid: Grid, who: int, points: int) -> Grid:
    """Rows of one score each, gathered by deal. Without numbers, they are in order."""
    numbers = grid.deal_column()
    names: dict[str, Cell] = {}
    labels: dict[int | str, Cell] = {}
    scores: dict[tuple[int | str, str], Cell] = {}
    written: Counter[str] = Counter()
    label = Cell(0, 0)
    for row in grid.rows:
        name = row[who]
        is_empty = not row[points].text or (row[points].is_blank and name.is_blank)
        if is_empty or meaning_of(name) in (Meaning.TOTAL, Meaning.SUBTOTAL):
            continue
        if not name.text:
            raise name.error("no_name", Text("This score has no name beside it."))
        names.setdefault(name.word, replace(name, is_literal=True))
        written[name.word] += 1
        if numbers is None:
            label = Cell(name.row, name.column, str(written[name.word]))
        elif row[numbers].text:
            label = row[numbers]
        deal = deal_number(label) or label.word
        labels.setdefault(deal, label)
        if (deal, name.word) in scores:
            cause = Text("{name} has two scores for this deal.", name=name.text)
            raise name.error("repeated_deal", cause)
        scores[deal, name.word] = row[points]
    if len(labels) * len(names) > MAX_CELLS:
        raise too_many_cells()
    corner = replace(grid.headings[numbers or 0], text="#")
    blank = {deal: Cell(label.row, grid.headings[points].column) for deal, label in labels.items()}
    rows = [
        [label, *(scores.get((deal, name), blank[deal]) for name in names)]
        for deal, label in labels.items()
    ]
    return Grid([corner, *names.values()], rows)
