"""The daily's home, as a link to a day's results opens it."""
