"""Femhundra, Danish 500, 500 Rum, Five Hundred and Golf, by anyone's house rules.

The names below are the public interface; docs/library.md describes them. Submodules are internal,
except for `kortbord.pettingzoo`.
"""

from kortbord.bots import bot
from kortbord.bots.arena import arena
from kortbord.bots.hints import hint
from kortbord.bots.review import review
from kortbord.core.errors import BadNotation, BadRecord, IllegalMove, InvalidRules, KortbordError
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.view import View
from kortbord.games import count, presets, rules
from kortbord.games.arrange import arrange
from kortbord.games.deal import Deal
from kortbord.match import Match
from kortbord.scorepad import Scorepad

__version__ = "0.1.0"

__all__ = [
    "BadNotation",
    "BadRecord",
    "Deal",
    "IllegalMove",
    "InvalidRules",
    "KortbordError",
    "Match",
    "Move",
    "Rules",
    "Scorepad",
    "View",
    "arena",
    "arrange",
    "bot",
    "count",
    "hint",
    "presets",
    "review",
    "rules",
]
