"""What every game is made of: cards, options, moves, events, views and errors."""
