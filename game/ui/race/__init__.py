"""A race on screen: who is in it, the board that they share or its parts, and the standings."""
