"""Fitting the Golf bots' weights."""
