"""What several commands share: the project and its games, and output for a terminal."""
