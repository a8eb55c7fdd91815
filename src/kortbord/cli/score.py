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
from kortbord.core.errors import BadNotation
from kortbord.core.text import Text
from kortbord.language import from_environment, translations


def score(
    source: RulesArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV or XLSX score sheet.")],
    running_totals: Annotated[
        bool, typer.Option("--running-totals", help="Each row holds the totals so far.")
    ] = False,
    sheet_name: Annotated[
        str | None, typer.Option("--sheet", metavar="NAME", help="The workbook's sheet to read.")
    ] = None,
    match: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Which of the sheet's matches to read.")
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="HEADING", help="A column that is a player's."),
    ] = None,
    left_out: Annotated[
        list[str] | None,
        typer.Option("--leave-out", metavar="HEADING", help="A column that is not."),
    ] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Total a score sheet. What is doubtful or left out is noted on standard error."""
    from kortbord.scorepad.sheets import MAX_BYTES, ChoiceNeeded, Choices, read_sheet, score_rows

    rules = rules_from(source, settings)
    data = read_file(file, MAX_BYTES)
    columns = dict.fromkeys(players or (), True) | dict.fromkeys(left_out or (), False)
    try:
        sheet = read_sheet(data, rules, Choices(running_totals, sheet_name, match, columns))
    except ChoiceNeeded as error:
        flag = f"(--{error.choice.replace('_', '-')})"
        raise BadNotation(error.code, Text.join([error.text, flag], " ")) from None
    pad = sheet.pad
    winners = [pad.names[side] for side in pad.winners]
    for note in sheet.notes:
        print(words(note), file=sys.stderr)
    if as_json:
        print_json(
            {"players": pad.names, "deals": pad.deals, "totals": pad.totals, "winners": winners}
        )
        return
    rows = score_rows(pad, translations(from_environment()))
    texts = ([cell if isinstance(cell, int) else cell.text for cell in row] for row in rows)
    print_columns([[str(label), *scores] for label, *scores in texts])
    print()
    if winners:
        say(
            Text.plural(
                "Winner: {names}", "Winners: {names}", len(winners), names=", ".join(winners)
            )
        )
    else:
        say(Text("Nobody won.") if pad.is_over else Text("The match is not over."))
