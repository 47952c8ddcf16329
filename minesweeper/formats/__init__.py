"""Bytes in, checked values out. docs/formats.md describes each format."""
