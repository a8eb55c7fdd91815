"""The trick-taking Five Hundred, for two to six players."""
