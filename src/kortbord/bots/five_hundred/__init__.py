"""Bots for the trick-taking Five Hundred."""
