"""What every feature shows of a board: its cells, its name and its messages."""
