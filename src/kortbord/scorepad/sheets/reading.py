"""From a file's bytes to a filled score pad."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from kortbord.core.errors import BadNotation
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.games import rules_from_dict
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.house_rules import LONGEST_TITLE
from kortbord.scorepad.lines import PadLine
from kortbord.scorepad.pad import Scorepad
from kortbord.scorepad.sheets import delimited
from kortbord.scorepad.sheets.cells import Cell, Row, locked
from kortbord.scorepad.sheets.choices import ChoiceNeeded, Choices, Offer
from kortbord.scorepad.sheets.columns import sort_columns
from kortbord.scorepad.sheets.contracts import ContractReader
from kortbord.scorepad.sheets.counting import ScoreReader, SheetReader, start_pad
from kortbord.scorepad.sheets.layout import (
    Grid,
    find_grid,
    has_scores,
    is_contract_heading,
    no_scores,
)
from kortbord.scorepad.sheets.matches import split_at_breaks, split_matches
from kortbord.scorepad.sheets.rows import Body, sort_rows
from kortbord.scorepad.sheets.sums import mark_sums
from kortbord.scorepad.sheets.words import Meaning, deal_number, meaning_of

MAX_BYTES = 1_000_000
RULES_MARK = "Kortbord"

_OFFICE_FILE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Sheet:
    """A pad as a file holds it.

    `uncounted` lines come after the end of the match, which a correction has moved earlier.
    `first_dealer` dealt after `dealer_since` deals.
    `title` names a set of house rules. `notes` say what was doubtful or left out in reading.
    """

    pad: Scorepad
    uncounted: tuple[PadLine, ...] = ()
    first_dealer: int | None = None
    dealer_since: int = 0
    title: str = ""
    notes: tuple[Text, ...] = ()


def read_sheet(
    data: bytes,
    rules: Rules,
    choices: Choices | None = None,
    offer: Offer | None = None,
    *,
    prefer_own_rules: bool = False,
) -> Sheet:
    """Read a CSV or XLSX file whole, or raise BadNotation with the row, column and cause.

    An export names its rules. With `prefer_own_rules` they replace `rules`.
    """
    choices, offer = choices or Choices(), offer or Offer()
    rows = _rows(data, choices.sheet, offer)
    if prefer_own_rules:
        rules = _own_rules(rows) or rules
    matches = _matches(rows, rules, choices)
    return _read_match(_one_match(matches, choices.match, offer), rules, choices, offer)


def _matches(rows: list[Row], rules: Rules, choices: Choices) -> list[list[Row]]:
    """A mere break parts two matches only if the first ends there, and the deals go on."""
    matches = split_matches(rows)
    if len(matches) > 1 or len(parts := split_at_breaks(rows)) == 1:
        return matches
    try:
        _read_match(rows, rules, choices, Offer())
    except BadNotation as error:
        with suppress(BadNotation):
            if (
                error.code == "match_over"
                and _read_match(parts[0], rules, choices, Offer()).pad.is_over
            ):
                return parts
    return matches


def _read_match(rows: list[Row], rules: Rules, choices: Choices, offer: Offer) -> Sheet:
    own_rules = _own_rules(rows)
    grid = _as_ticked(find_grid(rows), choices.columns, offer)
    body = sort_rows(grid, is_export=own_rules is not None)
    reader = _reader(rules, body, choices.running_totals, offer)
    reader.count()
    body.notes += _unwon(reader.pad)
    if own_rules and own_rules != rules:
        body.notes.append(Text("The sheet was kept under other rules than those it is read by."))
    dealer, since = _footnote(rows, Meaning.FIRST_DEALER)
    _, title = _footnote(rows, Meaning.RULES)
    return Sheet(
        reader.pad,
        tuple(reader.uncounted),
        first_dealer=dealer.number - 1 if dealer.number else None,
        dealer_since=max((deal_number(since) or 1) - 1, 0),
        title=title.text[:LONGEST_TITLE] if own_rules == rules else "",
        notes=tuple(body.notes),
    )


def _rows(data: bytes, sheet_name: str | None, offer: Offer) -> list[Row]:
    if len(data) > MAX_BYTES:
        cause = Text(
            "This file is too large for a score sheet: the limit is {size} MB.",
            size=MAX_BYTES // 1_000_000,
        )
        raise BadNotation("sheet_too_large", cause)
    if data.startswith(_OFFICE_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise locked()
    if not data.startswith(b"PK\x03\x04"):
        return delimited.read_rows(data)
    from kortbord.scorepad.sheets import workbook  # openpyxl takes longer to load than all the rest

    sheets = workbook.read_sheets(data)
    scored = [name for name, rows in sheets.items() if has_scores(rows)]
    offer.sheets = scored or list(sheets)
    if sheet_name in sheets:
        return sheets[sheet_name]
    if sheet_name or len(scored) > 1:
        cause = Text(
            "Choose which of the workbook's sheets to read: {names}.",
            names=", ".join(map(excerpt, offer.sheets[:20])),
        )
        raise ChoiceNeeded("which_sheet", cause, "sheet")
    return sheets[scored[0]] if scored else next(iter(sheets.values()), [])


def _one_match(matches: list[list[Row]], number: int | None, offer: Offer) -> list[Row]:
    offer.matches = [
        Text(
            "Match {number}, rows {first}–{last}",
            number=at,
            first=match[min(1, len(match) - 1)][0].row,
            last=match[-1][0].row,
        )
        for at, match in enumerate(matches, 1)
    ]
    if number in range(1, len(matches) + 1) or (number is None and len(matches) == 1):
        return matches[(number or 1) - 1]
    cause = Text.plural(
        "This sheet holds only {n} match.",
        "This sheet holds {n} matches. Choose which of them to read.",
        len(matches),
    )
    raise ChoiceNeeded("which_match", cause, "match")


def _as_ticked(grid: Grid, ticks: Mapping[str, bool], offer: Offer) -> Grid:
    """The grid without the unticked columns, and with the headings of ticked ones as names."""
    for at, heading in enumerate(grid.headings):
        could_be_player = heading.text and grid.meanings[at] in (None, Meaning.ASIDE)
        if could_be_player and any(cell.is_numeric for cell in grid.column(at)):
            offer.columns[heading.text] = ticks.get(heading.text, grid.meanings[at] is None)
    headings = [heading.text for heading in grid.headings]
    if unknown := [name for name in ticks if name not in headings]:
        cause = Text("The sheet has no column “{name}”.", name=excerpt(unknown[0]))
        raise BadNotation("unknown_column", cause)
    kept = [at for at, heading in enumerate(headings) if ticks.get(heading, True)]
    if not kept:
        raise no_scores()
    marked = [replace(c, is_literal=True) if c.text in ticks else c for c in grid.headings]
    top, *below = ([row[at] for at in kept] for row in (marked, *grid.rows))
    return Grid(top, below, grid.is_turned)


def _reader(rules: Rules, body: Body, running_totals: bool, offer: Offer) -> SheetReader:
    if is_contract_heading(body.headings):
        offer.columns = {}
        if not isinstance(rules, FiveHundredRules):
            cause = Text(
                "This is a sheet of Five Hundred contracts, and {game} has no bidding.",
                game=rules.standard().title,
            )
            raise body.headings[0].error("wrong_game", cause)
        return ContractReader(rules, body, running_totals)
    if not any(cell.is_numeric for row in body.rows for cell in row.cells):
        if not any(meaning_of(heading) is Meaning.DEAL for heading in body.headings):
            raise no_scores()
        body.notes.append(Text("The sheet has names, but no scores yet."))
    others = [index for index in range(len(body.headings)) if index != body.number_column]
    columns = sort_columns(body, others)
    players = list(columns.players.values())
    read = {body.headings[at].text for at in players}
    offer.columns = {heading: heading in read for heading in offer.columns}
    _check_players(body, players)
    joins = [row for row in body.rows if row.kind is Meaning.JOINS]
    late = [
        side for side, at in enumerate(players) if any(not row.cells[at].is_blank for row in joins)
    ]
    pad = start_pad(rules, list(columns.players), body.headings[0], late)
    if not running_totals:
        form = pad.scorer.form()
        mark_sums(body, players, form.target or form.score_limit)
    return ScoreReader(pad, body, columns, running_totals)


def _check_players(body: Body, players: list[int]) -> None:
    """Refuse a table whose numbers are not each under a player's name."""
    if not players:
        raise no_scores()
    headings = [body.headings[at] for at in players]
    if any(heading.is_literal for heading in headings):
        return
    if not body.rows and any(map(meaning_of, headings)):
        raise no_scores()
    if body.number_column is None and all(map(deal_number, headings)):
        cause = Text("These are the deals, but the players' names were not found beside them.")
        raise headings[0].error("no_names", cause)
    grid = Grid(body.headings, [row.cells for row in body.rows])
    who = grid.find(Meaning.PLAYER)
    names = set() if who is None else set(grid.names_in(who))
    if len(names) > 1 and names.isdisjoint(heading.word for heading in headings):
        cause = Text(
            "The players have a row each, but “{text}” does not say which deal these scores are "
            "from. Head the columns like “Deal 1”.",
            text=excerpt(headings[0].text),
        )
        raise headings[0].error("no_deal_numbers", cause)


def _unwon(pad: Scorepad) -> list[Text]:
    form = pad.scorer.form()
    if pad.is_over or not (form.must_bid_to_win and form.target and max(pad.totals) >= form.target):
        return []
    why = Text(
        "Nobody has won at {points}, since under these rules only a made bid wins.",
        points=form.target,
    )
    return [why]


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
    with cell.at_fault():
        standard = rules_from_dict({"preset": preset})
        pairs = (setting.partition("=") for setting in settings)
        changed = {name: standard.option(name).parse(text) for name, _, text in pairs}
        return standard.replace(**changed)
