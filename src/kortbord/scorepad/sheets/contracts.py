"""Five Hundred sheets that give the bidder, the bid and the tricks of each deal."""

from dataclasses import replace

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text, excerpt
from kortbord.games.five_hundred.moves import parse_bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import trick_points
from kortbord.games.five_hundred.tricks import HAND_SIZE
from kortbord.scorepad.lines import ALL_PASS, PadLine, WrittenContract
from kortbord.scorepad.sheets.bids import read_bid
from kortbord.scorepad.sheets.cells import Cell
from kortbord.scorepad.sheets.columns import Columns, names_in, sort_columns
from kortbord.scorepad.sheets.counting import SheetReader, read_score, start_pad
from kortbord.scorepad.sheets.layout import Grid
from kortbord.scorepad.sheets.rows import Body, SortedRow
from kortbord.scorepad.sheets.words import Meaning, meaning_of, owner_of, usual_sides


class ContractReader(SheetReader):
    """Scores each contract. Where the sheet also has scores, they are checked against that.

    Tricks stand in one column, which holds the bidder's, or in a column for each side.
    """

    def __init__(self, rules: FiveHundredRules, body: Body, running_totals: bool) -> None:
        table = Grid(body.headings, [])
        self._rules = rules
        self._bid = _required(table, Meaning.BID)
        self._bidder = _bidder_column(table)
        self._partner = table.find(Meaning.PARTNER)
        self._trumps = table.find(Meaning.TRUMPS)
        self._tricks = table.find(Meaning.TRICKS)
        self._side_tricks = _tricks_by_side(body)
        bidders = [
            row.cells[self._bidder]
            for row in body.rows
            if not row.is_total and row.cells[self._bidder].text and self._read_bid(row) != ALL_PASS
            if row.cells[self._bid].text
        ]
        columns = self._score_columns(body, bidders)
        if self._tricks is None and not self._side_tricks:
            self._side_tricks, columns = columns.players, Columns()
            if not self._side_tricks:
                _required(table, Meaning.TRICKS)
        names = list(columns.players or self._side_tricks) or _sides(bidders)
        pad = start_pad(rules, names, body.headings[self._bidder])
        super().__init__(pad, body, columns, running_totals)

    def is_played(self, row: SortedRow) -> bool:
        numbers = [self._tricks, *self._side_tricks.values(), *self.columns.players.values()]
        return bool(row.cells[self._bid].text or row.cells[self._bidder].text) or any(
            row.cells[index].is_numeric for index in numbers if index is not None
        )

    def line(self, row: SortedRow) -> PadLine:
        bid = self._read_bid(row)
        if bid is None and not row.cells[self._bid].text and self.columns.players:
            return self._plain_line(row)
        if bid is None:
            cause = Text(
                "“{text}” is not a bid. Write bids like 7H, 8 spades, 6NT, misère or pass.",
                text=excerpt(row.cells[self._bid].text),
            )
            raise self._error(row, self._bid, "bad_bid", cause)
        side = None if bid == ALL_PASS else self._side(row, self._bidder)
        partner = None
        if self._partner is not None and not row.cells[self._partner].is_blank:
            partner = self._side(row, self._partner)
        contract = WrittenContract(side, bid, self._read_tricks(row, side, bid), partner)
        try:
            line = self.pad.scorer.contract_line(contract, self.pad.totals)
        except BadNotation as error:
            at_fault = {"bad_bid": self._bid, "bad_partner": self._partner}.get(error.code)
            column = self._trick_columns()[0] if at_fault is None else at_fault
            raise self._error(row, column, error.code, error.text) from None
        self._check_scores(row, line)
        return line

    def _plain_line(self, row: SortedRow) -> PadLine:
        """A deal without its bid. A bidder who is named, and has scored, made it."""
        line = self.written_line(row)
        if row.cells[self._bidder].is_blank:
            return line
        side = self._side(row, self._bidder)
        return replace(line, maker=side if (line.scores[side] or 0) > 0 else None)

    def _score_columns(self, body: Body, bidders: list[Cell]) -> Columns:
        """The sides' own columns, if the sheet has any: then a bidder's name heads one of them."""
        others = [
            index
            for index, heading in enumerate(body.headings)
            if index != body.number_column and index not in self._side_tricks.values()
            if meaning_of(heading) in (None, Meaning.TOTAL)
        ]
        known = {cell.word for cell in bidders} | set(map(_key, self._side_tricks))
        headings = [body.headings[index] for index in others]
        names = [owner_of(cell, Meaning.POINTS) or cell.text for cell in headings]
        if known & set(map(_key, names)) or (len(others) > 1 and not known):
            return sort_columns(body, others)
        return Columns()

    def _read_bid(self, row: SortedRow) -> str | None:
        text = row.cells[self._bid].text
        if not text:
            bidder = row.cells[self._bidder].text
            is_passed = bidder not in self._side_tricks and read_bid(bidder) == ALL_PASS
            return ALL_PASS if is_passed else None
        trumps = "" if self._trumps is None else row.cells[self._trumps].text
        return read_bid(text) or read_bid(f"{text} {trumps}")

    def _side(self, row: SortedRow, column: int) -> int:
        cell, names = row.cells[column], self.pad.names
        if cell.text in names:
            return names.index(cell.text)
        keys = [_key(name) for name in names]
        if cell.text and cell.word in keys:
            return keys.index(cell.word)
        cause = Text(
            "“{text}” is not one of the sides: {names}.",
            text=excerpt(cell.text),
            names=", ".join(names),
        )
        raise self._error(row, column, "unknown_side", cause)

    def _trick_columns(self) -> list[int]:
        return [*self._side_tricks.values(), *([] if self._tricks is None else [self._tricks])]

    def _read_tricks(self, row: SortedRow, side: int | None, bid: str) -> tuple[int | None, ...]:
        """Each side's tricks. Those that score nothing, as against a misère, need not be given."""
        sides = len(self.pad.names)
        if side is None and not any(row.cells[index].number for index in self._trick_columns()):
            return (0,) * sides
        do_others_score = side is None or trick_points(self._rules, parse_bid(bid)) > 0
        by_name = {_key(name): index for name, index in self._side_tricks.items()}
        if by_name.keys() == set(map(_key, self.pad.names)):
            columns = [self._side_tricks.get(n, by_name[_key(n)]) for n in self.pad.names]
            return tuple(
                self._number(row, column)
                if at == side or do_others_score or not row.cells[column].is_blank
                else None
                for at, column in enumerate(columns)
            )
        column = self._trick_columns()[-1]
        taken = self._number(row, column)
        is_split_unknown = sides > 2 and do_others_score and 0 <= taken < HAND_SIZE
        if side is None or self._tricks is None or is_split_unknown:
            cause = Text(
                "Each of {names} scores its own tricks here. Give each a column, headed like "
                "“Tricks: {name}”.",
                names=", ".join(self.pad.names),
                name=self.pad.names[0],
            )
            raise self._error(row, column, "ambiguous_tricks", cause)
        rest = HAND_SIZE - taken if do_others_score else None
        return tuple(taken if at == side else rest for at in range(sides))

    def _number(self, row: SortedRow, column: int) -> int:
        return read_score(row.cells[column], self.body.headings[column].text)

    def _check_scores(self, row: SortedRow, line: PadLine) -> None:
        """A side's column may hold its score for the deal or its running total."""
        for side, cell in enumerate(self.score_cells(row)):
            name, score = self.pad.names[side], line.scores[side] or 0
            allowed = (score, self.pad.totals[side] + score)
            if cell.is_numeric and read_score(cell, name) not in allowed:
                cause = Text(
                    "The sheet gives {name} {written}, but the bid and tricks score {score}.",
                    name=name,
                    written=excerpt(cell.text),
                    score=score,
                )
                raise cell.error("wrong_score", cause, name)

    def _error(self, row: SortedRow, column: int, code: str, cause: Text) -> BadNotation:
        return row.cells[column].error(code, cause, self.body.headings[column].text)


def _required(table: Grid, meaning: Meaning) -> int:
    index = table.find(meaning)
    if index is None:
        cause = Text("A sheet of contracts needs the columns Bidder, Bid and Tricks.")
        raise table.headings[0].error("missing_column", cause)
    return index


def _bidder_column(table: Grid) -> int:
    """The column headed "Bidder", or "Team", or else the only one with an unknown heading."""
    for meaning in (Meaning.BIDDER, Meaning.PLAYER, None):
        found = [at for at, each in enumerate(table.meanings) if each is meaning]
        if len(found) == 1:
            return found[0]
    return _required(table, Meaning.BIDDER)


def _tricks_by_side(body: Body) -> dict[str, int]:
    """The columns with headings such as "Tricks: Ann", by that name."""
    owned = {
        index: owner
        for index, heading in enumerate(body.headings)
        if (owner := owner_of(heading, Meaning.TRICKS))
        if heading.text[: -len(owner)].endswith(": ") or meaning_of(heading) is None
    }
    names = names_in([body.headings[index] for index in owned], list(owned.values()))
    return dict(zip(names, owned, strict=True))


def _sides(bidders: list[Cell]) -> list[str]:
    """The bidders in order of appearance, and an opponent for one who did all the bidding."""
    spellings: dict[str, list[Cell]] = {}
    for cell in bidders:
        spellings.setdefault(cell.word, []).append(cell)
    cells = [min(each, key=_oddness) for each in spellings.values()]
    names = names_in(cells, [cell.text for cell in cells])
    if len(names) > 1:
        return names
    name = names[0] if names else "We"
    return usual_sides(name) or [name, "They"]


def _oddness(cell: Cell) -> tuple[bool, bool]:
    """Of "We.", "WE" and "We", the last is the name."""
    return cell.text.casefold() != cell.word, not cell.text.istitle()


def _key(name: str) -> str:
    return Cell(0, 0, name).word
