"""A pad as a sheet that people can read, and that `read_sheet` reads back as the same pad."""

from gettext import NullTranslations

from kortbord.core.rules import Rules
from kortbord.core.text import ENGLISH, Text
from kortbord.scorepad.lines import PadLine
from kortbord.scorepad.pad import Scorepad
from kortbord.scorepad.sheets import delimited
from kortbord.scorepad.sheets.cells import Cell
from kortbord.scorepad.sheets.reading import RULES_MARK, Sheet
from kortbord.scorepad.sheets.words import could_be_mistaken

Rows = list[list[Cell | int]]


def write_csv(sheet: Sheet, words: NullTranslations = ENGLISH, separator: str = ",") -> bytes:
    return delimited.write_rows(_rows(sheet, words), separator)


def write_xlsx(sheet: Sheet, words: NullTranslations = ENGLISH) -> bytes:
    from kortbord.scorepad.sheets import workbook  # openpyxl takes longer to load than all the rest

    return workbook.write_rows(_rows(sheet, words), bold_rows=(1, len(sheet.pad.lines) + 2))


def deal_heading(pad: Scorepad) -> Text:
    if pad.scorer.form().deal_word == "hole":
        return Text.within("sheet heading", "Hole")
    return Text.within("sheet heading", "Deal")


def _rows(sheet: Sheet, words: NullTranslations) -> Rows:
    """Headings, deals and totals, and under them what else it takes to restore the pad."""

    def label(text: Text) -> Cell:
        return _text(text.render(words))

    pad = sheet.pad
    has_contracts = any(line.contract for line in (*pad.lines, *sheet.uncounted))
    bidding = [Text("Bidder"), Text.within("sheet heading", "Bid")] if has_contracts else []
    bidding += [Text("Tricks: {name}", name=name) for name in pad.names if has_contracts]
    blanks = [_text("")] * len(bidding)

    def cells(line: PadLine) -> list[Cell | int]:
        if not line.contract:
            return [*blanks, *line.scores]
        side, bid, tricks = line.contract.side, line.contract.bid, line.contract.tricks
        return [_name("" if side is None else pad.names[side]), _text(bid), *tricks, *line.scores]

    rows: Rows = [[label(deal_heading(pad)), *map(label, bidding), *map(_name, pad.names)]]
    rows += [[number, *cells(line)] for number, line in enumerate(pad.lines, 1)]
    rows += [[label(Text.within("sheet heading", "Total")), *blanks, *pad.totals]]
    rows += [[label(Text("Not counted")), *cells(line)] for line in sheet.uncounted]
    rows += [[], [label(Text.within("sheet heading", "Rules")), _text(_spelled(pad.rules))]]
    if sheet.title:
        rows[-1].append(_name(sheet.title))
    if sheet.first_dealer is not None:
        rows += [[label(Text("First dealer")), sheet.first_dealer + 1]]
    return rows


def _spelled(rules: Rules) -> str:
    settings = [f"{name}={str(value).lower()}" for name, value in rules.differences().items()]
    return " ".join([RULES_MARK, rules.preset, *settings])


def _text(text: str) -> Cell:
    return Cell(0, 0, text)


def _name(name: str) -> Cell:
    """Someone's own words, marked where a spreadsheet or an import would take them for more."""
    is_plain = not name or (name[0].isalpha() and not could_be_mistaken(_text(name)))
    return Cell(0, 0, name, is_literal=not is_plain)
