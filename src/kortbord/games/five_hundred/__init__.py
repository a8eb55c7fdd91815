"""The trick-taking Five Hundred, for four in pairs or for three."""
