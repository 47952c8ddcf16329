"""Lessons, drills and mistakes."""
