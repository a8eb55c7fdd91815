"""The HTTP API, the live sockets and the pages."""
