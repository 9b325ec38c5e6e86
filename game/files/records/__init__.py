"""Finished runs, Rush scores, chosen algorithms and unfinished runs. docs/storage.md gives the format."""
