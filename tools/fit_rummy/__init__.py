"""Fitting the rummy bots' weights."""
