"""How the pages present each family."""
