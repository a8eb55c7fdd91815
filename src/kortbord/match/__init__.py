"""Deals in a row: the running score, the match, and its record."""

from kortbord.match.match import Match

__all__ = ["Match"]
