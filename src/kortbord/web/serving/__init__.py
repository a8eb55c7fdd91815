"""Being a server: the port, its addresses, the static files and the process."""
