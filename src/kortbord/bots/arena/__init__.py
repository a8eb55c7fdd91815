"""Bots against each other on duplicate deals; docs/command-line.md has the method."""
