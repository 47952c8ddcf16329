"""The rules of a turn: whether it may be played, what it does, and what a game counts as."""
