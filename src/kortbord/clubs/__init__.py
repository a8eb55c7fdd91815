"""A family or a circle of friends, and who of them has won; see docs/clubs.md."""
