"""A first lesson in each game: a deal with arranged cards, and one sentence for each step."""
