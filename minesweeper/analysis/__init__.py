"""Where a finished game's time and clicks went, and what is most worth working on."""
