"""Bots for Femhundra, Danish 500 and 500 Rum."""
