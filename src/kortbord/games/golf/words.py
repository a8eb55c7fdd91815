"""Words that the terminal, the hints and the pad share."""

from kortbord.core.text import Text
from kortbord.games.golf.rules import GolfRules

_ROWS = [Text.within("row", "top"), Text.within("row", "middle"), Text.within("row", "bottom")]
_COLUMNS = [
    Text.within("column", "left"),
    Text.within("column", "centre"),
    Text.within("column", "right"),
]


def grid_of(rules: GolfRules, size: int) -> list[list[int]]:
    """The slots of each row of a layout. Those that snaps add make new columns on the right."""
    return [
        [
            *range(row * rules.columns, (row + 1) * rules.columns),
            *range(rules.cards + row, size, rules.rows),
        ]
        for row in range(rules.rows)
    ]


def slot_text(rules: GolfRules, slot: int, size: int) -> Text:
    """Where a card lies in a layout of `size` slots, in words: "top left"."""
    grid = grid_of(rules, size)
    row = next(number for number, slots in enumerate(grid) if slot in slots)
    column, width = grid[row].index(slot), len(grid[0])
    level = _ROWS[-1 if row == rules.rows - 1 else row]
    if width > 3:
        return Text("{row} no. {number}", row=level, number=column + 1)
    side = _COLUMNS[-1 if column == width - 1 else column]
    return Text.within("slot", "{row} {column}", row=level, column=side)


def knock_label(rules: GolfRules) -> Text:
    return Text.join([f"{rules.call}!"]) if rules.call else Text("Knock")


def knocked(rules: GolfRules, name: str) -> Text:
    if rules.call:
        return Text(
            "{name} called {call}: everyone else has one more turn.", name=name, call=rules.call
        )
    return Text("{name} knocked: everyone else has one more turn.", name=name)
