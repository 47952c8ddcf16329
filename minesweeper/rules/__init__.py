"""The rules of the game. Of our other packages, it imports only `translations`."""
