"""What every request needs, whatever its feature."""
