"""A finished game under review: its summary, its timeline, and one step of it."""
