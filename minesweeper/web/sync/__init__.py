"""The server's side of docs/protocol.md: the cookies, and which game a post is played on."""
