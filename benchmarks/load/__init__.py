"""Real games against a real server on loopback. docs/load.md has the method."""
