"""Fit the weights of the Five Hundred bots by self-play."""
