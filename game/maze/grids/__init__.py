"""Where rooms lie and which of them touch. Nothing outside this package knows a room's shape."""
