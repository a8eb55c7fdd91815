"""Writing a sheet's deals on a pad one by one, and checking its totals against the pad's."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from kortbord.core.errors import BadNotation, InvalidRules
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.scorepad.lines import MAX_SCORE, Attendance, PadLine
from kortbord.scorepad.pad import Scorepad
from kortbord.scorepad.sheets.cells import Cell
from kortbord.scorepad.sheets.choices import ChoiceNeeded
from kortbord.scorepad.sheets.columns import Columns
from kortbord.scorepad.sheets.rows import Body, SortedRow
from kortbord.scorepad.sheets.words import Meaning


class SheetReader(ABC):
    """Reads the rows of one table onto `pad`. Subclasses know what a deal's row looks like."""

    def __init__(self, pad: Scorepad, body: Body, columns: Columns, running_totals: bool) -> None:
        self.pad = pad
        self.body = body
        self.columns = columns
        self.running_totals = running_totals
        self.uncounted: list[PadLine] = []
        self._totals_at_last_check = pad.totals
        self._missed: dict[int, list[Cell]] = {}

    @abstractmethod
    def is_played(self, row: SortedRow) -> bool:
        """Whether the row holds a deal, and not just a number, a date or a note."""

    @abstractmethod
    def line(self, row: SortedRow) -> PadLine: ...

    def count(self) -> None:
        rows = [row for row in self.body.rows if row.kind or self.is_played(row)]
        deals = [at for at, row in enumerate(rows) if not row.is_total] or [0]
        numbers = {row.number for row in rows if row.number is not None}
        # A total above all the deals is their total too, so it is checked last.
        for at in [*range(deals[0], len(rows)), *range(deals[0])]:
            row = rows[at]
            if row.is_total:
                self._check_total(row, is_between_deals=deals[0] < at < deals[-1])
            elif row.kind in (Meaning.JOINS, Meaning.LEAVES):
                self._attend(row)
            elif row.kind is Meaning.UNCOUNTED and self.pad.is_over:
                self.uncounted.append(self.line(row))
            elif numbers and row.number is None:
                self._take_unnumbered(row, numbers)
            else:
                self._add(row)
        self._note_missed_deals()

    def score_cells(self, row: SortedRow) -> list[Cell]:
        return [row.cells[index] for index in self.columns.players.values()]

    def written_line(self, row: SortedRow) -> PadLine:
        """The scores as they stand in the players' columns. A blank is a deal not played."""
        cells = self.score_cells(row)
        is_played = not all(cell.is_blank for cell in cells)
        before = self.pad.totals if self.running_totals else [0] * len(cells)
        return PadLine(
            tuple(
                None if cell.is_blank and is_played else read_score(cell, name) - total
                for cell, name, total in zip(cells, self.pad.names, before, strict=True)
            )
        )

    def _add(self, row: SortedRow) -> None:
        line = self.line(row)
        if self.pad.is_over:
            raise row.first.error("match_over", self._why_over())
        with row.first.at_fault():
            self.pad.check_present(line)
        self.pad.add_line(line)
        for side, cell in enumerate(self.score_cells(row)):
            score = line.scores[side]
            if score is None and side in self.pad.present:
                self._missed.setdefault(side, []).append(cell)
            elif score is not None and (doubt := self.pad.scorer.doubt(score)):
                self.body.notes.append(cell.remark(doubt, self.pad.names[side]))
        for index in self.columns.sums:
            self._check_sum(row.cells[index], self.body.headings[index], line)

    def _attend(self, row: SortedRow) -> None:
        """A newcomer's cell has the starting total. Any mark will do for someone who leaves."""
        for side, cell in enumerate(self.score_cells(row)):
            if cell.is_blank:
                continue
            if row.kind is Meaning.JOINS:
                change = Attendance("join", side, read_score(cell, self.pad.names[side]))
            else:
                change = Attendance("leave", side)
            with cell.at_fault():
                self.pad.check(change, even_if_over=True)
            self.pad.attend(change)

    def _note_missed_deals(self) -> None:
        for side, cells in self._missed.items():
            name = self.pad.names[side]
            cause = Text.plural(
                "{name} has no score in {n} deal, which was read as not played.",
                "{name} has no score in {n} deals, which were read as not played.",
                len(cells),
                name=name,
            )
            if side in self.pad.barred:
                cause = Text.join([cause, Text("So {name} cannot win.", name=name)], " ")
            self.body.notes.append(cells[0].remark(cause, name))

    def _why_over(self) -> Text:
        return Text(
            "The match ended with deal {number}, but the sheet goes on. Check the rules for when "
            "it ends, whether the numbers are running totals, and whether the sheet has several "
            "matches.",
            number=len(self.pad.lines),
        )

    def _is_the_totals(self, row: SortedRow) -> bool:
        return [cell.number for cell in self.score_cells(row)] == self.pad.totals

    def _take_unnumbered(self, row: SortedRow, numbers: set[int]) -> None:
        """Among numbered deals, a row without a number fills a gap or repeats the totals."""
        number = len(self.pad.lines) + 1
        if number not in numbers and number < max(numbers):
            self._add(row)
        elif not self._is_the_totals(row):
            cause = Text(
                "This row has no deal number, and it is not the totals ({totals}). Number it, or "
                "remove it.",
                totals=", ".join(map(str, self.pad.totals)),
            )
            raise row.first.error("ambiguous_row", cause)

    def _check_total(self, row: SortedRow, *, is_between_deals: bool) -> None:
        """A total is of all deals so far, or of those since the last total, like Golf's "In"."""
        totals = self.pad.totals
        recent = [now - then for now, then in zip(totals, self._totals_at_last_check, strict=True)]
        self._totals_at_last_check = totals
        written = [
            (side, cell, read_score(cell, self.pad.names[side]))
            for side, cell in enumerate(self._total_cells(row))
            if not cell.is_blank and not cell.is_formula
        ]
        may_be_partial = row.kind is Meaning.SUBTOTAL or is_between_deals
        if may_be_partial and all(number == recent[side] for side, _, number in written):
            return
        for side, cell, number in written:
            if number != totals[side]:
                raise self._wrong_total(side, cell, number)

    def _total_cells(self, row: SortedRow) -> list[Cell]:
        """The players' cells of a total row, even where its label displaces them."""
        cells = self.score_cells(row)
        numbers = [cell for cell in row.cells if cell.is_numeric]
        if cells and row.first not in cells:
            return cells
        if len(numbers) == len(self.pad.names):
            return numbers
        if cells and len(numbers) == len(cells) - 1:
            return [cell if cell.is_numeric else Cell(cell.row, cell.column) for cell in cells]
        if cells and numbers:
            cause = Text("A total row needs one total for each player, beside its label.")
            raise row.first.error("ambiguous_row", cause)
        if numbers:
            self.body.notes.append(row.first.remark(Text("This total could not be checked.")))
        return []

    def _wrong_total(self, side: int, cell: Cell, written: int) -> BadNotation:
        name = self.pad.names[side]
        cause = Text(
            "The total for {name} is written as {written}, but the deals add up to {total}.",
            name=name,
            written=written,
            total=self.pad.totals[side],
        )
        last = self.pad.lines[-1].scores[side] if self.pad.lines else None
        if written == last and not self.running_totals:
            advice = Text("If the rows are running totals, import them as such.")
            text = cell.remark(Text.join([cause, advice], " "), name)
            return ChoiceNeeded("wrong_total", text, "running_totals")
        return cell.error("wrong_total", cause, name)

    def _check_sum(self, cell: Cell, heading: Cell, line: PadLine) -> None:
        """Beside the players' columns, a number is someone's running total or the row's sum."""
        sums = {*self.pad.totals, sum(filter(None, line.scores)), sum(self.pad.totals)}
        if not cell.is_numeric or cell.is_formula or cell.number in sums:
            return
        cause = Text(
            "{number} is neither a running total nor the sum of its row. If this column is a "
            "player's, put the name above it, with an apostrophe first if it reads like “Total”.",
            number=excerpt(cell.text),
        )
        raise cell.error("ambiguous_column", cause, heading.text)


class ScoreReader(SheetReader):
    """Reads a sheet with a score for each player in each deal."""

    def is_played(self, row: SortedRow) -> bool:
        cells = self.score_cells(row)
        is_numbered = self.body.number_column is not None and row.number is not None
        texts = sum(not cell.is_blank for cell in cells)
        return any(cell.is_numeric for cell in cells) or texts > (0 if is_numbered else 1)

    def line(self, row: SortedRow) -> PadLine:
        return self.written_line(row)


def start_pad(
    rules: Rules, names: list[str], heading: Cell, latecomers: Collection[int] = ()
) -> Scorepad:
    """An empty pad. If the game is not for that many, the error lists the names that were found."""
    try:
        return Scorepad.awaiting(rules, names, latecomers)
    except InvalidRules as error:
        found = Text("The names found are: {names}.", names=", ".join(names[:13]) or "–")
        raise heading.error(error.code, Text.join([error.text, found], " ")) from None


def read_score(cell: Cell, heading: str) -> int:
    if not cell.text:
        raise cell.error("empty_cell", Text("The cell is empty. Write 0 for none."), heading)
    if cell.is_formula:
        cause = Text(
            "The formula “{text}” was saved without its result. Write the number instead.",
            text=excerpt(cell.text),
        )
        raise cell.error("unreadable_cell", cause, heading)
    if cell.number is None:
        cause = Text("“{text}” cannot be read as a whole number.", text=excerpt(cell.text))
        raise cell.error("unreadable_cell", cause, heading)
    if abs(cell.number) > MAX_SCORE:
        cause = Text("“{text}” is too large for a score.", text=excerpt(cell.text))
        raise cell.error("unreadable_cell", cause, heading)
    return cell.number
