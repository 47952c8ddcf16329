"""The rules of the game. This package imports nothing else of ours."""
