"""`kortbord score`: the totals and winner of a score sheet."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.arguments import (
    JsonOption,
    RulesArgument,
    SetOption,
    print_columns,
    print_json,
    read_file,
    rules_from,
    say,
    words,
)
from kortbord.core.text import Text


def score(
    source: RulesArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV or XLSX score sheet.")],
    running_totals: Annotated[
        bool, typer.Option("--running-totals", help="Each row holds the totals so far.")
    ] = False,
    sheet_name: Annotated[
        str | None, typer.Option("--sheet", metavar="NAME", help="The workbook's sheet to read.")
    ] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Total a score sheet. What is doubtful or left out is noted on standard error."""
    from kortbord.scorepad.sheets import MAX_BYTES, deal_heading, read_sheet

    rules = rules_from(source, settings)
    data = read_file(file, MAX_BYTES)
    sheet = read_sheet(data, rules, running_totals=running_totals, sheet_name=sheet_name)
    pad = sheet.pad
    winners = [pad.names[side] for side in pad.winners]
    for note in sheet.notes:
        print(words(note), file=sys.stderr)
    if as_json:
        print_json(
            {"players": pad.names, "deals": pad.deals, "totals": pad.totals, "winners": winners}
        )
        return
    print_columns(
        [
            [words(deal_heading(pad)), *pad.names],
            *([str(number), *scores] for number, scores in enumerate(pad.deals, 1)),
            [words(Text.within("sheet heading", "Total")), *pad.totals],
        ]
    )
    print()
    if winners:
        say(
            Text.plural(
                "Winner: {names}", "Winners: {names}", len(winners), names=", ".join(winners)
            )
        )
    else:
        say(Text("The match is not over."))
