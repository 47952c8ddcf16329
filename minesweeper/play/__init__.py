"""The rules of a turn: which game it is for, whether it may be played, and what it does."""
