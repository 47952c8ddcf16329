"""Passing a board on, and loading one."""
