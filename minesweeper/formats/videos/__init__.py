"""Other programs' recordings. A *video* is a layout, and all that the mouse did on it."""
