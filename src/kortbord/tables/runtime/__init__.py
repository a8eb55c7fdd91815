"""What keeps tables running: locks, the store, timers and bots."""
