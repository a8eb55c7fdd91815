"""Tables: seats, pacing, undo and bots' turns, with no knowledge of HTTP, SQL or any one game."""
