"""A pad as a sheet that people can read, and that `read_sheet` reads back as the same pad."""

from collections.abc import Sequence
from gettext import NullTranslations
from itertools import count

from kortbord.core.rules import Rules
from kortbord.core.text import ENGLISH, Text
from kortbord.scorepad.lines import PadLine
from kortbord.scorepad.pad import Scorepad
from kortbord.scorepad.sheets import delimited
from kortbord.scorepad.sheets.cells import Cell
from kortbord.scorepad.sheets.reading import RULES_MARK, Sheet
from kortbord.scorepad.sheets.words import could_be_mistaken

Rows = list[list[Cell | int]]

_BLANK = Cell(0, 0)
_ATTENDANCE = {
    "join": Text.within("sheet heading", "Joins"),
    "leave": Text.within("sheet heading", "Leaves"),
}
_DEAL_HEADINGS = {
    "deal": Text.within("sheet heading", "Deal"),
    "hole": Text.within("sheet heading", "Hole"),
    "round": Text.within("sheet heading", "Round"),
}


def write_csv(sheet: Sheet, words: NullTranslations = ENGLISH, separator: str = ",") -> bytes:
    return delimited.write_rows(_rows(sheet, words), separator)


def write_xlsx(sheet: Sheet, words: NullTranslations = ENGLISH) -> bytes:
    from kortbord.scorepad.sheets import workbook  # openpyxl takes longer to load than all the rest

    total_row = len(sheet.pad.in_order()) + 2
    return workbook.write_sheets({"Kortbord": _rows(sheet, words)}, bold_rows=(1, total_row))


def deal_heading(pad: Scorepad) -> Text:
    return _DEAL_HEADINGS[pad.scorer.form().deal_word]


def score_rows(pad: Scorepad, words: NullTranslations, bidding: Sequence[Text] = ()) -> Rows:
    """The headings, each deal, joining and leaving, and the totals."""
    headings = [_label(text, words) for text in (deal_heading(pad), *bidding)]
    rows: Rows = [[*headings, *map(name_cell, pad.names)]]
    numbers = count(1)
    for row in pad.in_order():
        if isinstance(row, PadLine):
            rows.append([next(numbers), *_cells(row, pad, len(bidding))])
        else:
            total = row.total if row.kind == "join" else pad.totals[row.side]
            rows.append([_label(_ATTENDANCE[row.kind], words), *[_BLANK] * row.side, total])
    total_label = _label(Text.within("sheet heading", "Total"), words)
    return [*rows, [total_label, *[_BLANK] * len(bidding), *pad.totals]]


def _rows(sheet: Sheet, words: NullTranslations) -> Rows:
    """The scores, and under them what else it takes to restore the pad."""
    pad, bidding = sheet.pad, _bidding_headings(sheet)
    rows = score_rows(pad, words, bidding)
    for line in sheet.uncounted:
        rows.append([_label(Text("Not counted"), words), *_cells(line, pad, len(bidding))])
    rules = _label(Text.within("sheet heading", "Rules"), words)
    rows += [[], [rules, text_cell(_spelled(pad.rules))]]
    if sheet.title:
        rows[-1].append(name_cell(sheet.title))
    if sheet.first_dealer is not None:
        rows.append([_label(Text("First dealer"), words), sheet.first_dealer + 1])
        if sheet.dealer_since:
            since = Text.join([deal_heading(pad), str(sheet.dealer_since + 1)], " ")
            rows[-1].append(_label(since, words))
    return rows


def _cells(line: PadLine, pad: Scorepad, bidding_columns: int) -> list[Cell | int]:
    bidding = [*_bidding(line, pad), *[_BLANK] * bidding_columns][:bidding_columns]
    return [*bidding, *(_BLANK if score is None else score for score in line.scores)]


def _label(text: Text, words: NullTranslations) -> Cell:
    return text_cell(text.render(words))


def _bidding_headings(sheet: Sheet) -> list[Text]:
    pad = sheet.pad
    if all(not line.contract and line.maker is None for line in (*pad.lines, *sheet.uncounted)):
        return []
    partner = [Text.within("sheet heading", "Partner")] * pad.scorer.form().has_partner
    tricks = [Text("Tricks: {name}", name=name) for name in pad.names]
    return [Text("Bidder"), Text.within("sheet heading", "Bid"), *tricks, *partner]


def _bidding(line: PadLine, pad: Scorepad) -> list[Cell | int]:
    def named(side: int | None) -> Cell:
        return _BLANK if side is None else name_cell(pad.names[side])

    if (contract := line.contract) is None:
        return [named(line.maker)]
    tricks = [_BLANK if taken is None else taken for taken in contract.tricks]
    return [named(contract.side), text_cell(contract.bid), *tricks, named(contract.partner)]


def _spelled(rules: Rules) -> str:
    settings = [f"{name}={str(value).lower()}" for name, value in rules.differences().items()]
    return " ".join([RULES_MARK, rules.preset, *settings])


def text_cell(text: str) -> Cell:
    return Cell(0, 0, text)


def name_cell(name: str) -> Cell:
    """Someone's own words, marked where a spreadsheet or an import would take them for more."""
    is_plain = not name or (name[0].isalpha() and not could_be_mistaken(text_cell(name)))
    return Cell(0, 0, name, is_literal=not is_plain)
