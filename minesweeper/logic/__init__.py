"""Reasoning about a position: proofs, odds, hints and reviews."""
