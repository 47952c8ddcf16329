"""Hints, odds, proofs and comments on moves, as sentences and as marks on the board."""
