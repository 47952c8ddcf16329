"""Measurements of speed. docs/performance.md gives the figures and the method."""
