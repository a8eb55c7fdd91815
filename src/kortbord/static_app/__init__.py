"""The app that needs no server: `build` writes it, and `runtime` runs in its browser."""
