"""From a file's bytes to a filled score pad."""

from dataclasses import dataclass

from kortbord.core.errors import BadNotation, InvalidRules
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.games import rules as named_rules
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.house_rules import LONGEST_TITLE
from kortbord.scorepad.lines import PadLine
from kortbord.scorepad.pad import Scorepad
from kortbord.scorepad.sheets import delimited
from kortbord.scorepad.sheets.cells import Cell, Row
from kortbord.scorepad.sheets.columns import sort_columns
from kortbord.scorepad.sheets.contracts import ContractReader
from kortbord.scorepad.sheets.counting import ScoreReader, SheetReader, start_pad
from kortbord.scorepad.sheets.layout import find_grid, has_scores, is_contract_heading
from kortbord.scorepad.sheets.rows import Body, sort_rows
from kortbord.scorepad.sheets.words import Meaning, meaning_of

MAX_BYTES = 1_000_000
RULES_MARK = "Kortbord"


@dataclass(frozen=True)
class Sheet:
    """A pad as a file holds it.

    `uncounted` lines come after the end of the match, which a correction has moved earlier.
    `title` names a set of house rules. `notes` say what was doubtful or left out in reading.
    """

    pad: Scorepad
    uncounted: tuple[PadLine, ...] = ()
    first_dealer: int | None = None
    title: str = ""
    notes: tuple[Text, ...] = ()


def read_sheet(
    data: bytes,
    rules: Rules,
    *,
    running_totals: bool = False,
    sheet_name: str | None = None,
    prefer_own_rules: bool = False,
) -> Sheet:
    """Read a CSV or XLSX file whole, or raise BadNotation with the row, column and cause.

    An export names its rules. With `prefer_own_rules` they replace `rules`.
    """
    rows = _rows(data, sheet_name)
    own_rules = _own_rules(rows)
    if own_rules and prefer_own_rules:
        rules = own_rules
    body = sort_rows(find_grid(rows))
    reader = _reader(rules, body, running_totals)
    reader.count()
    if own_rules and own_rules != rules:
        body.notes.append(Text("The sheet was kept under other rules than those it is read by."))
    dealer, _ = _footnote(rows, Meaning.FIRST_DEALER)
    _, title = _footnote(rows, Meaning.RULES)
    return Sheet(
        reader.pad,
        tuple(reader.uncounted),
        first_dealer=dealer.number - 1 if dealer.number else None,
        title=title.text[:LONGEST_TITLE] if own_rules == rules else "",
        notes=tuple(body.notes),
    )


def _rows(data: bytes, sheet_name: str | None) -> list[Row]:
    if len(data) > MAX_BYTES:
        cause = Text(
            "This file is too large for a score sheet: the limit is {size} MB.",
            size=MAX_BYTES // 1_000_000,
        )
        raise BadNotation("sheet_too_large", cause)
    if not data.startswith(b"PK\x03\x04"):
        return delimited.read_rows(data)
    from kortbord.scorepad.sheets import workbook  # openpyxl takes longer to load than all the rest

    sheets = workbook.read_sheets(data)
    if sheet_name in sheets:
        return sheets[sheet_name]
    scored = [name for name, rows in sheets.items() if has_scores(rows)]
    if sheet_name or len(scored) > 1:
        cause = Text(
            "Say which of the workbook's sheets to read (--sheet): {names}.",
            names=", ".join(map(excerpt, (scored or list(sheets))[:20])),
        )
        raise BadNotation("which_sheet", cause)
    return sheets[scored[0]] if scored else next(iter(sheets.values()), [])


def _reader(rules: Rules, body: Body, running_totals: bool) -> SheetReader:
    if is_contract_heading(body.headings):
        if not isinstance(rules, FiveHundredRules):
            cause = Text(
                "This is a sheet of Five Hundred contracts, and {game} has no bidding.",
                game=rules.standard().title,
            )
            raise body.headings[0].error("wrong_game", cause)
        return ContractReader(rules, body, running_totals)
    others = [index for index in range(len(body.headings)) if index != body.number_column]
    columns = sort_columns(body, others)
    pad = start_pad(rules, list(columns.players), body.headings[0])
    return ScoreReader(pad, body, columns, running_totals)


def _footnote(rows: list[Row], meaning: Meaning) -> tuple[Cell, Cell]:
    """The two cells beside a label under the table, empty if there are none."""
    found = next((row for row in rows[1:] if meaning_of(row[0]) is meaning), [])
    first, second, *_ = *found[1:], Cell(0, 0), Cell(0, 0)
    return first, second


def _own_rules(rows: list[Row]) -> Rules | None:
    """The rules as an export spells them. Anyone else's line about rules is only a remark."""
    cell, _ = _footnote(rows, Meaning.RULES)
    if not cell.text.startswith(RULES_MARK + " "):
        return None
    _, preset, *settings = cell.text.split()
    try:
        rules: Rules = named_rules(preset)
        pairs = (setting.partition("=") for setting in settings)
        return rules.replace(**{name: rules.option(name).parse(text) for name, _, text in pairs})
    except InvalidRules as error:
        raise cell.error(error.code, error.text) from None
