"""Computer players. Each decides from one seat's view, and from nothing else."""

from kortbord.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
