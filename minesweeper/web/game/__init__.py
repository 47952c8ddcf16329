"""The game's screen: its routes, its answers, and all that its templates show."""
