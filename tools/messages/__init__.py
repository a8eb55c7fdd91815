"""Keeps the Swedish and Danish catalogues in step with the source; see docs/translating.md."""
