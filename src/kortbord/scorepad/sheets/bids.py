"""Five Hundred bids as people write them: "8H", "7 spades", "hjärter åtta", "6 sans"."""

import re

from kortbord.scorepad.lines import ALL_PASS
from kortbord.scorepad.sheets.cells import fold

_LEVELS = {
    "6": "6 six sex seks",
    "7": "7 seven sju syv",
    "8": "8 eight åtta otte",
    "9": "9 nine nio ni",
    "10": "10 ten tio ti",
}
_STRAINS = {
    "S": "s sp spade spades spader spar ♠ ♤",
    "C": "c cl club clubs k kl klöver klør ♣ ♧",
    "D": "d di diamond diamonds r ru ruter ruder ♦ ♢",
    "H": "h hj heart hearts hjärter hjerter ♥ ♡ ❤",
    "NT": """nt n notrump notrumps notrumpers sang sans sa ut utantrumf udentrumf ingentrumf
        trumflöst""",
}
_MISERE = "(misere|misère|misére|misär|misær|mis|nullo|nolo|noll|nul)"
_OPEN = "(open|öppen|åben|ouvert|ouverte|laydown)"
_DOUBLE = "(double|dubbel|dobbelt)"
_PASSED = "(all|alla|alle)?(pass|passed|passade|passar|pas|passede)(out)?|redeal|omgiv"


def read_bid(text: str) -> str | None:
    """The bid in the engine's notation, or `ALL_PASS`, or None if it cannot be read."""
    letters = re.sub(r"\b(of|i|in)\b|[-\s._/'\ufe0e\ufe0f]", "", fold(text[:60]))
    if re.fullmatch(f"{_OPEN}{_MISERE}|{_MISERE}{_OPEN}", letters):
        return "open-misere"
    if re.fullmatch(f"{_DOUBLE}{_MISERE}", letters):
        return "double-misere"
    if re.fullmatch(f"(closed)?{_MISERE}", letters):
        return "misere"
    return ALL_PASS if re.fullmatch(_PASSED, letters) else _SPELLINGS.get(letters)


_SPELLINGS = {
    spelling: level + strain
    for level, level_words in _LEVELS.items()
    for strain, strain_words in _STRAINS.items()
    for number in level_words.split()
    for suit in strain_words.split()
    for spelling in (number + suit, suit + number)
}
