"""`kortbord count`: one player's score, from the cards."""

from typing import Annotated

import typer

from kortbord import games
from kortbord.cli.arguments import (
    JsonOption,
    RulesArgument,
    SetOption,
    print_columns,
    print_json,
    rules_from,
    words,
)
from kortbord.core.errors import BadNotation
from kortbord.core.scores import total
from kortbord.core.text import Text


def count(
    source: RulesArgument,
    table: Annotated[
        str | None, typer.Option(help='Melds and lay-offs, parted by commas: "QS QH QD, 9S".')
    ] = None,
    hand: Annotated[str | None, typer.Option(help='Cards left in hand: "4C KD".')] = None,
    layout: Annotated[str | None, typer.Option(help='A Golf layout: "7 K 5 / 7 4 3".')] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Count a rummy player's cards or a Golf layout, line by line."""
    lines = games.itemise(rules_from(source, settings), table or "", hand or "", layout or "")
    if table is None and hand is None and layout is None:
        raise BadNotation("no_cards", Text("Give the cards to count with --table and --hand."))
    if as_json:
        items = [
            {"kind": x.kind, "label": words(x.label), "cards": x.cards, "points": x.points}
            for x in lines
        ]
        print_json({"score": total(lines), "lines": items})
        return
    rows = [[words(line.label), " ".join(line.cards), line.points] for line in lines]
    print_columns([*rows, [words(Text.within("sheet heading", "Total")), "", total(lines)]])
