"""A Minesweeper that you run yourself. docs/architecture.md is the map."""
