"""Playing without the server: the files that a browser fetches, and the app that it runs."""
