"""Words that the terminal, the hints and the pad share."""

from kortbord.core.text import Text
from kortbord.games.golf.rules import GolfRules

_ROWS = [Text.within("row", "top"), Text.within("row", "middle"), Text.within("row", "bottom")]
_COLUMNS = [
    Text.within("column", "left"),
    Text.within("column", "centre"),
    Text.within("column", "right"),
]


def slot_text(rules: GolfRules, slot: int) -> Text:
    """Where a card lies, in words: "top left"."""
    row, column = divmod(slot, rules.columns)
    level = _ROWS[-1 if row == rules.rows - 1 else row]
    if rules.columns > 3:
        return Text("{row} no. {number}", row=level, number=column + 1)
    side = _COLUMNS[-1 if column == rules.columns - 1 else column]
    return Text.within("slot", "{row} {column}", row=level, column=side)
