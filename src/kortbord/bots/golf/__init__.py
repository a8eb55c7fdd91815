"""Bots for Golf, Cambio and Cabo."""
