"""What a seat remembers and infers, and the hidden cards that it imagines."""
