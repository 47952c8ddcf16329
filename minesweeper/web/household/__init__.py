"""The daily results of other people, which come in links."""
