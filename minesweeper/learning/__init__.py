"""Lessons, drills and a player's own mistakes: puzzles that are played by the real rules."""
