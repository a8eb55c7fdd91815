"""A pad that several people write on: what is stored, what they are told, and the service."""
