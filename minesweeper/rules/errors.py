"""The root of the project's exceptions."""


class MinesweeperError(Exception):
    """Its text names the cause, in words fit to show to the player."""


class InvalidInputError(MinesweeperError):
    """A field, a file or a code is malformed or out of range."""
