"""The record of a carving or a search, which the window and a GIF play back, and its lessons."""
