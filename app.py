"""The entry point that `flask run` looks for."""

from minesweeper.web import create_app

app = create_app()
