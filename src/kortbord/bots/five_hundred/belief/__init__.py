"""What a seat remembers, and infers about the hidden cards."""
