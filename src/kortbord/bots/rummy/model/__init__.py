"""The fast copy of the rules that search runs on."""
