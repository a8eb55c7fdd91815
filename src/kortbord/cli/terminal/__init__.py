"""Cards in a terminal: the screen, a match against bots, and one presenter for each family."""
