"""Keeping score for games with real cards; see docs/score-pad.md."""

from kortbord.scorepad.pad import Scorepad

__all__ = ["Scorepad"]
