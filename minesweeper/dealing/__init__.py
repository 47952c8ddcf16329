"""Placing the mines: at random, so that no guess is needed, or from a date."""
