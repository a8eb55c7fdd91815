"""What a seat remembers and infers."""
