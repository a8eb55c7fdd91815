"""What happens at a table: deals, moves, and what falls due when."""
