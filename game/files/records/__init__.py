"""Finished runs, Rush scores, chosen algorithms and unfinished runs. docs/dev/formats.md gives the format."""
