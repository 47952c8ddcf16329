"""A game as the templates show it: plain values and finished sentences, with no HTTP."""
