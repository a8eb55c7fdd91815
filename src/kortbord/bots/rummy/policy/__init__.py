"""Rules of thumb, and their fitted weights."""
