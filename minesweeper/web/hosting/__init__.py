"""What only a server needs. None of it is sent to the browser."""
