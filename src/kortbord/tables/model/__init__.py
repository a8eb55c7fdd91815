"""The rules of a table: seats, lobby, moves, dealing and what is due next. Nothing here waits."""
